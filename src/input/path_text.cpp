#include "input/path_text.h"

#include <fmt/format.h>

#include "base/text.h"
#include "input/printed_points.h"

namespace pathproof::inline input {
namespace {

bool is_json_path(std::string_view text) {
  std::string opening(text.substr(0, 4096));
  std::erase_if(opening, [](char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; });
  if (opening.starts_with("[[")) {
    // NumPy prints no commas, and may print a type around each number.
    const std::string first_point = opening.substr(0, opening.find(']'));
    return first_point.find(',') != std::string::npos && first_point.find('(') == std::string::npos;
  }
  return opening.starts_with("[{") || opening.starts_with('{') || opening.starts_with('/') || opening == "[]" ||
         opening == "null";
}

/// From the first line that is not blank, a comment or a Markdown fence.
std::string_view after_path_comments(std::string_view text) {
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const std::string_view line = trimmed(take_line(rest));
    if (!line.empty() && !line.starts_with('#') && !line.starts_with("```")) break;
  }
  return text;
}

/// Without a label such as `Path:` or `shortest_path =`, if a list or None follows it on its line.
std::string_view after_path_label(std::string_view text) {
  const std::size_t sign = text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_* \t");
  if (sign == std::string_view::npos || (text[sign] != ':' && text[sign] != '=')) return text;
  const std::string label = lower_case(trimmed(text.substr(0, sign)));
  if (!label.ends_with("path") && !label.ends_with("route") && label != "path found") return text;
  const std::string_view value = trimmed(first_line_of(text.substr(sign + 1)));
  return opens_printed_points(value) || value == "None" ? text.substr(sign + 1) : text;
}

/// Python's lists of lists look like JSON, but may have `1.` or a comma at the end.
Answer read_json_or_python(const Source& source, const PathReaders& readers) {
  try {
    return readers.json();
  } catch (const InputError& refusal) {
    if (source.text().find_first_of("{\"") != std::string_view::npos) throw;
    try {
      return {Status::found, readers.printed(source.text())};
    } catch (const InputError&) {
      throw refusal;
    }
  }
}

}  // namespace

Answer read_path_text(const Source& source, const PathReaders& readers) {
  if (is_json_path(source.text())) return read_json_or_python(source, readers);
  const std::string_view text = after_path_label(after_path_comments(source.text()));
  std::string_view rest = text;
  const std::string_view line = take_line(rest);
  const std::string_view first = trimmed(line.substr(0, line.find('#')));
  if ((first == "None" || first == "null") && after_path_comments(rest).empty()) return {Status::no_path};
  // A header may have brackets too, as in (x, y).
  const bool is_header = first.find_first_of("xX") != std::string_view::npos &&
                         first.find_first_of("0123456789") == std::string_view::npos;
  if (opens_printed_points(first) && !is_header) return {Status::found, readers.printed(text)};
  Path path = readers.table();
  // A failed export must not pass for "no path".
  if (path.empty()) {
    throw source.error(source.end(), "the file holds no path",
                       fmt::format("write one {} on each line, or null if none was found", readers.columns));
  }
  return {Status::found, std::move(path)};
}

}  // namespace pathproof::input
