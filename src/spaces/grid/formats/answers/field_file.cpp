#include "spaces/grid/formats/answers/field_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "input/columns.h"
#include "input/fixture_parts.h"
#include "input/values.h"
#include "spaces/grid/formats/json/json_parts.h"
#include "spaces/grid/formats/text/ascii_settings.h"
#include "spaces/grid/formats/text/cell_table.h"

namespace pathproof::grid {
namespace {

/// A wall's arrow is never judged, so it may be anything. It is kept, since the rows may turn out to be flipped.
Cell arrow_of(double x, double y, bool is_in_a_wall) {
  const std::optional<Cell> offset = offset_of_arrow({x, y});
  if (offset || is_in_a_wall) return offset.value_or(Cell{});
  throw BadValue(fmt::format("({}, {}) points at no cell", x, y),
                 "give the offset to the next cell, or one of the eight directions as a unit vector");
}

Cell read_arrow(const JsonValue& value, bool is_in_a_wall) {
  const std::vector<JsonValue> parts = value.is_array() ? value.items() : std::vector<JsonValue>();
  if (value.is_null() || (is_in_a_wall && (parts.size() != 2 || !parts[0].is_number() || !parts[1].is_number())))
    return {};
  if (parts.size() != 2) throw value.error({"this is not an arrow", "write [dx, dy] with y running down, or null"});
  return value.parse_here([&] { return arrow_of(parts[0].number(), parts[1].number(), is_in_a_wall); });
}

Field read_json_field(const Source& source, const Grid& grid) {
  const JsonDocument document(source);
  const JsonValue root = document.root();
  if (!root.is_object())
    throw root.error({"a bare list does not say what it holds", R"(write {"arrows": ...} or {"distances": ...})"});
  require_format_one(root);
  allow_only(root, {"format", "file", "space", "width", "height", "open_cells", "origin", "frame", "rules", "kind",
                    "goals", "max_distance", "distances", "arrows"});
  if (const auto kind = root.find("kind"); kind && kind->string() != kFieldKindNames[Field::Kind::to_goal])
    throw kind->error({"only a field that leads to goals can be verified", "make it with --goal"});
  Field field;
  if (const auto goals = root.find("goals")) {
    for (const JsonValue& goal : goals->items()) field.sources.push_back(read_cell(goal));
  }
  if (const auto rows = root.find("distances"))
    read_per_cell(*rows, grid, [&](Cell, const JsonValue& item) {
      field.distances.push_back(item.is_null() ? kNoLimit : stated_distance(item.number()));
    });
  if (const auto rows = root.find("arrows"))
    read_per_cell(*rows, grid, [&](Cell cell, const JsonValue& item) {
      field.arrows.push_back(read_arrow(item, !grid.is_open(cell)));
    });
  if (field.arrows.empty() && field.distances.empty())
    throw root.error(
        {R"(the field has neither "arrows" nor "distances")", "give one or both, as a list per row of the map"});
  return field;
}

class CsvField {
 public:
  CsvField(const Source& source, const Grid& grid, std::vector<std::string>& warnings)
      : source_(source), table_(source, kTableOfCells), grid_(grid), warnings_(warnings), seen_(grid.costs().size()) {}

  Field read() {
    for (std::string_view text = table_.body(); !text.empty();) {
      const std::string_view line = take_line(text);
      if (Table::is_empty_row(line)) continue;
      if (columns_.count() == 0) {
        read_heading(line);
      } else if (!is_comment(line)) {
        source_.parse_at(line, [&] { read_row(table_.fields_of(line)); });
      }
    }
    if (columns_.count() == 0) throw source_.error(source_.text(), "the file holds no field", kHeaderFix);
    return std::move(field_);
  }

 private:
  static constexpr std::string_view kHeaderFix =
      "begin with the line x,y,distance,dx,dy; either distance, or dx and dy, may be left out";

  static constexpr std::string_view kSettingAdvice = "give rules as flags or in the map, and remove this line";

  bool is_comment(std::string_view line) const {
    if (!trimmed(line).starts_with(';') || table_.separator() == ';') return false;
    refuse_setting(source_, line, kSettingAdvice);
    return true;
  }

  /// The header, or a title above it.
  void read_heading(std::string_view line) {
    // numpy.savetxt writes its header as a comment.
    if (line.starts_with('#')) line.remove_prefix(1);
    table_.take_separator_from(line);
    const std::vector<std::string_view>& fields = table_.fields_of(line);
    const auto has = [&](const std::string& name) { return std::ranges::count(fields, name, lower_case) > 0; };
    const auto is_cell = [](std::string_view field) { return field.empty() || to_number(field); };
    if (table_.separator() == ' ' ? has("x") && has("y") && (has("distance") || has("dx")) : has("x") || has("y"))
      return read_header(line);
    if (fields.size() > 2 && !fields[0].empty() && is_cell(fields[0]) && is_cell(fields[1]))
      throw source_.error(line, "no header says what these columns are", kHeaderFix);
    refuse_setting(source_, line, kSettingAdvice);
    warnings_.push_back(table_.skipped(line));
  }

  void read_header(std::string_view line) {
    columns_ = Columns(source_, table_.fields_of(line), {"x", "y", "distance", "dx", "dy"}, warnings_);
    const bool has_arrows = columns_.has("dx") && columns_.has("dy");
    if (!columns_.has("x") || !columns_.has("y") || columns_.has("dx") != columns_.has("dy") ||
        !(has_arrows || columns_.has("distance")))
      throw source_.error(line, "a column is missing", kHeaderFix);
    if (has_arrows) field_.arrows.resize(seen_.size());
    if (columns_.has("distance")) field_.distances.resize(seen_.size(), kNoLimit);
  }

  void read_row(const std::vector<std::string_view>& values) {
    const auto text = [&](const char* name) { return columns_.in(values, name); };
    const auto number = [&](const char* name, double if_blank) {
      const std::string word = lower_case(text(name));
      if (word.empty() || word == "inf" || word == "infinity") return if_blank;
      const std::optional<double> value = table_.decimal_in(word);
      return value ? *value : parse_number(word, name, -kNoLimit, kNoLimit);
    };
    const auto coordinate = [&](const char* name, int size) {
      const std::optional<double> value = table_.decimal_in(text(name));
      return static_cast<int>(parse_whole(value ? fmt::to_string(*value) : std::string(text(name)), name, 0, size - 1));
    };
    columns_.check_width(values);
    const Cell cell{coordinate("x", grid_.width()), coordinate("y", grid_.height())};
    if (seen_[grid_.index(cell)]) throw BadValue(to_string(cell) + " is given twice", "keep one of the two lines");
    seen_[grid_.index(cell)] = true;
    if (!field_.distances.empty()) field_.distances[grid_.index(cell)] = stated_distance(number("distance", kNoLimit));
    if (field_.arrows.empty()) return;
    const auto part = [&](const char* name) {
      return grid_.is_open(cell) ? number(name, 0) : table_.decimal_in(text(name)).value_or(0);
    };
    field_.arrows[grid_.index(cell)] = arrow_of(part("dx"), part("dy"), !grid_.is_open(cell));
  }

  const Source& source_;
  Table table_;
  const Grid& grid_;
  std::vector<std::string>& warnings_;
  Columns columns_;
  std::vector<bool> seen_;
  Field field_;
};

}  // namespace

Field read_field_file(const Source& source, const Grid& grid, std::vector<std::string>& warnings) {
  return source.opens_with("{[/") ? read_json_field(source, grid) : CsvField(source, grid, warnings).read();
}

}  // namespace pathproof::grid
