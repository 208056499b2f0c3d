#include "spaces/grid/formats/answers/path_file.h"

#include <set>

#include "input/path_text.h"
#include "input/printed_points.h"
#include "input/recorded_answer.h"

namespace pathproof::grid {
namespace {

Point read_json_point(const JsonValue& value) {
  if (value.is_object()) return {value.at("x").number(), value.at("y").number()};
  const std::vector<JsonValue> parts = value.items();
  if (parts.size() != 2) throw value.error({"this is not a point", "write [x, y]"});
  return {parts[0].number(), parts[1].number()};
}

/// A constant z is the depth of a 2D game. One that changes may be the second axis of the ground, as in Unity.
Answer read_json_path(const Source& source, std::vector<std::string>& warnings) {
  std::set<double> depths;
  bool has_pairs = false;
  const auto read_point = [&](const JsonValue& value) {
    has_pairs = has_pairs || value.is_array();
    if (const auto z = value.is_object() ? value.find_filled("z") : std::nullopt;
        z && z->is_number() && depths.size() < 2)
      depths.insert(z->number());
    return read_json_point(value);
  };
  Answer answer = read_json_answer(source, JsonDocument(source).root(), read_point, warnings);
  if (has_pairs) warn_of_swapped_axes(source, source.text(), warnings);
  if (depths.size() > 1)
    warnings.push_back(source.name() +
                       ": took 'x' and 'y' for each point, and left out 'z', which changes along the path");
  return answer;
}

Path read_python_points(const Source& source, std::string_view text, std::vector<std::string>& warnings) {
  Path path;
  bool has_bare_pair = false;
  read_printed_points(source, text, 2, [&](const PrintedPoint& point) {
    has_bare_pair = has_bare_pair || !point.names_its_axes;
    path.push_back({point.numbers[0], point.numbers[1]});
  });
  if (has_bare_pair) warn_of_swapped_axes(source, source.text(), warnings);
  return path;
}

}  // namespace

Answer read_path_file(const Source& source, std::vector<std::string>& warnings) {
  return read_path_text(source,
                        {.json = [&] { return read_json_path(source, warnings); },
                         .printed = [&](std::string_view text) { return read_python_points(source, text, warnings); },
                         .table = [&] { return read_path_table(source, warnings); },
                         .columns = "x,y"});
}

}  // namespace pathproof::grid
