#include "formats/path_file.h"

#include <algorithm>

#include "formats/json_document.h"
#include "formats/values.h"
#include "grid/text.h"

namespace pathproof {
namespace {

Point read_json_point(const JsonValue& value) {
  if (value.is_object()) return {value.at("x").number(), value.at("y").number()};
  const std::vector<JsonValue> parts = value.items();
  if (parts.size() != 2) throw value.error({"this is not a point", "write [x, y]"});
  return {parts[0].number(), parts[1].number()};
}

Answer read_json_path(const Source& source) {
  const JsonDocument document(source);
  const JsonValue root = document.root();
  if (const auto error = root.is_object() ? root.find("error") : std::nullopt;
      error && !error->is_null() && !error->scalar_text().empty() && error->scalar_text() != "false") {
    return {.breakdown = Breakdown{Verdict::crash, "the port reported: " + in_quotes(error->scalar_text())}};
  }
  const JsonValue path = root.is_object() ? root.at("path") : root;
  if (path.is_null()) return {Status::no_path};
  Answer answer{Status::found};
  for (const JsonValue& point : path.items()) answer.path.push_back(read_json_point(point));
  if (const auto cost = root.is_object() ? root.find("cost") : std::nullopt; cost && !cost->is_null())
    answer.claimed_cost = cost->number();
  return answer;
}

/// The fields of a line, however they are separated, quoted or bracketed.
std::vector<std::string_view> fields_of(std::string_view line) {
  constexpr std::string_view kBetween = " \t,;()[]\"";
  std::vector<std::string_view> fields;
  for (std::size_t begin = line.find_first_not_of(kBetween); begin != std::string_view::npos;
       begin = line.find_first_not_of(kBetween)) {
    line.remove_prefix(begin);
    fields.push_back(line.substr(0, line.find_first_of(kBetween)));
    line.remove_prefix(fields.back().size());
  }
  return fields;
}

Answer read_lines(const Source& source) {
  Answer answer{Status::found};
  bool y_first = false;
  for (std::string_view rest = source.text(); !rest.empty();) {
    const std::string_view line = trimmed(take_line(rest));
    const std::vector<std::string_view> fields = fields_of(line);
    if (fields.empty() || line.starts_with('#') || line.starts_with("sep=") || line.starts_with("```")) continue;
    const std::string names = fields.size() == 2 ? lower_case(fields[0]) + lower_case(fields[1]) : "";
    if (answer.path.empty() && (names == "xy" || names == "yx")) {
      y_first = names == "yx";
      continue;
    }
    const bool decimal_comma = line.find(',') != std::string_view::npos && line.find(';') != std::string_view::npos;
    if (fields.size() != 2 || !to_number(fields[0]) || !to_number(fields[1]) || decimal_comma) {
      throw source.error(line, "this is not a point", "write one x,y on each line, and start comments with #");
    }
    answer.path.push_back({*to_number(fields[y_first ? 1 : 0]), *to_number(fields[y_first ? 0 : 1])});
  }
  // A failed export must not pass for "no path".
  if (answer.path.empty())
    throw source.error(source.end(), "the file holds no path", "write one x,y on each line, or null if none was found");
  return answer;
}

}  // namespace

Answer read_path_file(const Source& source) {
  std::string opening;
  for (const char letter : source.text().substr(0, 4096)) {
    if (letter != ' ' && letter != '\t' && letter != '\n') opening += letter;
  }
  const bool json = opening.starts_with("[[") || opening.starts_with("[{") || opening.starts_with('{') ||
                    opening.starts_with('/') || opening == "[]" || opening == "null";
  return json ? read_json_path(source) : read_lines(source);
}

}  // namespace pathproof
