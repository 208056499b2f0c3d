#include "spaces/mesh/formats/path_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "input/path_text.h"
#include "input/printed_points.h"
#include "input/recorded_answer.h"
#include "input/table.h"
#include "input/values.h"

namespace pathproof::mesh {
namespace {

constexpr std::string_view kPathAxes = "xyz";
constexpr std::string_view kPointRowAdvice = "write one x,y,z on each line, and start comments with #";

/// Makes the points of one path, which must all have a height or all have none. Throws BadValue.
class PointMaker {
 public:
  explicit PointMaker(Up up) : up_(up) {}

  Place operator()(const std::vector<double>& numbers) {
    if (numbers.size() != 2 && numbers.size() != 3)
      throw BadValue("this is not a point", "write x, y and z, or two numbers for a place as seen from above");
    if (size_ == 0) size_ = numbers.size();
    if (numbers.size() != size_) {
      throw BadValue(fmt::format("this point has {} numbers, but the first has {}", numbers.size(), size_),
                     "give every point a height, or none");
    }
    return size_ == 2 ? Place{numbers[0], 0, numbers[1]} : with_up(up_, {numbers[0], numbers[1], numbers[2]});
  }

 private:
  Up up_;
  std::size_t size_ = 0;
};

/// From a list, or from an object with x, y and z in either case.
std::vector<double> numbers_of_json_point(const JsonValue& point) {
  std::vector<JsonValue> parts = point.is_object() ? std::vector<JsonValue>() : point.items();
  if (point.is_object()) {
    for (const auto& [lower, upper] : {std::pair("x", "X"), std::pair("y", "Y"), std::pair("z", "Z")}) {
      if (const auto part = point.find(lower) ? point.find(lower) : point.find(upper)) parts.push_back(*part);
    }
    point.require(point.find("x") || point.find("X"), "a point, with x, y and z");
  }
  std::vector<double> numbers(parts.size());
  std::ranges::transform(parts, numbers.begin(), &JsonValue::number);
  return numbers;
}

/// A point on each line. A header, or labels such as X=1.5, may say which column is which.
class PointTable {
 public:
  PointTable(const Source& source, Up up, std::vector<std::string>& warnings)
      : source_(source), table_(source), make_point_(up), warnings_(warnings) {}

  Path read() {
    Path path;
    for (std::string_view rest = table_.body(); !rest.empty();) {
      const std::string_view line = trimmed(take_line(rest));
      if (Table::is_empty_row(line)) continue;
      source_.parse_at(line, [&] {
        if (line.starts_with('#')) {
          if (path.empty()) read_comment(line.substr(1));
        } else if (path.empty() && is_heading(line)) {
          read_heading(line);
        } else {
          for (const std::string_view row : rows_on(line)) path.push_back(make_point_(numbers_on(row)));
        }
      });
    }
    return path;
  }

 private:
  using Fields = std::vector<std::string_view>;

  Fields fields_on(std::string_view line) {
    table_.take_separator_from(header_.empty() ? line : header_);
    Fields fields = table_.fields_of(line);
    for (std::string_view& field : fields) field = without_trailing(without_leading(field, " ([<"), " )]>");
    while (!fields.empty() && fields.back().empty()) fields.pop_back();
    return fields;
  }

  /// Semicolons part the numbers of a point, as in 1,5;2;3, or else whole points, as in 1,2,3;4,5,6.
  Fields rows_on(std::string_view line) {
    const std::size_t semicolon = line.find(';');
    if (!header_.empty() || semicolon == std::string_view::npos || fields_on(line.substr(0, semicolon)).size() < 3)
      return {line};
    Fields rows = split(line, ';');
    std::erase_if(rows, Table::is_empty_row);
    return rows;
  }

  static bool is_labelled(std::string_view field) { return field.find_first_of("=:") == 1; }

  bool is_heading(std::string_view line) {
    return std::ranges::none_of(fields_on(line), [](std::string_view field) {
      // A point that went wrong must not be skipped as a title.
      const std::string word = lower_case(field);
      const bool is_broken_number = word == "nan" || word == "inf" || word == "infinity";
      return is_labelled(field) || field.find_first_of("+-.0123456789") == 0 || is_broken_number;
    });
  }

  /// The columns of x, y and z, as far as there are such, in that order. Empty unless there is x and another.
  static std::vector<std::size_t> axis_columns(const Fields& names) {
    std::vector<std::size_t> columns;
    for (const char axis : kPathAxes) {
      const auto is_it = [&](std::string_view name) {
        return spaced_words(name).find(std::string{' ', axis, ' '}) != std::string::npos;
      };
      const auto count = std::ranges::count_if(names, is_it);
      if (count > 1 || (count == 0 && axis == 'x')) return {};
      if (count == 1) columns.push_back(static_cast<std::size_t>(std::ranges::find_if(names, is_it) - names.begin()));
    }
    if (columns.size() < 2) columns.clear();
    return columns;
  }

  /// numpy.savetxt writes its header as a comment.
  void read_comment(std::string_view text) {
    const Fields names = fields_on(text);
    if (header_.empty() && !names.empty() && axis_columns(names).size() == names.size()) read_heading(text);
  }

  void read_heading(std::string_view line) {
    const Fields names = fields_on(line);
    const std::vector<std::size_t> columns = axis_columns(names);
    if (columns.empty() && names.size() > 1 && table_.separator() != ' ' && header_.empty())
      throw BadValue("this header does not show which columns are x, y and z", "name them so, or start a title with #");
    if (columns.empty()) return warnings_.push_back(table_.skipped(line));
    header_ = line;
    width_ = names.size();
    columns_ = columns;
    if (std::ranges::any_of(names, [](auto name) { return spaced_words(name).find(" cost ") != std::string::npos; })) {
      warnings_.push_back(source_.place(line) +
                          R"(: the column of costs is not checked; to claim a cost, write {"path": [...], "cost": N})");
    }
  }

  std::vector<double> numbers_on(std::string_view line) {
    Fields fields = fields_on(line);
    std::vector<std::size_t> columns = columns_;
    if (!header_.empty() && (fields.size() > width_ || fields.size() <= std::ranges::max(columns)))
      throw BadValue("this line does not have the columns of the header", std::string(kPointRowAdvice));
    if (header_.empty() && std::ranges::all_of(fields, is_labelled)) {
      columns = axis_columns(fields);
      if (columns.size() != fields.size()) throw BadValue("this is not a point", std::string(kPointRowAdvice));
      for (std::string_view& field : fields) field = trimmed(field.substr(2));
    } else if (header_.empty() && fields.size() > kPathAxes.size()) {
      throw BadValue(fmt::format("this line has {} values, and no header says which are x, y and z", fields.size()),
                     "begin with a line that names every column, such as step,x,y,z, and write decimals with a point");
    }
    std::vector<double> numbers(columns.empty() ? fields.size() : columns.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      const std::string_view field = fields[columns.empty() ? i : columns[i]];
      const std::optional<double> number = table_.decimal_in(field);
      if (!number) throw BadValue(in_quotes(field) + " is not a coordinate", std::string(kPointRowAdvice));
      numbers[i] = *number;
    }
    return numbers;
  }

  const Source& source_;
  Table table_;
  PointMaker make_point_;
  std::vector<std::string>& warnings_;
  std::string_view header_;
  std::size_t width_ = 0;
  std::vector<std::size_t> columns_;
};

Answer read_json_points(const Source& source, Up up, std::vector<std::string>& warnings) {
  PointMaker make_point(up);
  const auto read_place = [&](const JsonValue& point) {
    return point.parse_here([&] { return make_point(numbers_of_json_point(point)); });
  };
  return read_json_answer(source, JsonDocument(source).root(), read_place, warnings);
}

Path read_printed_path(const Source& source, std::string_view text, Up up) {
  PointMaker make_point(up);
  Path path;
  read_printed_points(source, text, kPathAxes.size(), [&](const PrintedPoint& point) {
    path.push_back(source.parse_at(point.at, [&] { return make_point(point.numbers); }));
  });
  return path;
}

}  // namespace

Answer read_recorded_path(const Source& source, Up up, std::vector<std::string>& warnings) {
  return read_path_text(source, {.json = [&] { return read_json_points(source, up, warnings); },
                                 .printed = [&](std::string_view text) { return read_printed_path(source, text, up); },
                                 .table = [&] { return PointTable(source, up, warnings).read(); },
                                 .columns = "x,y,z"});
}

}  // namespace pathproof::mesh
