#include "formats/table.h"

#include <fmt/core.h>

#include <algorithm>

#include "formats/values.h"
#include "grid/grid.h"
#include "grid/text.h"

namespace pathproof {
namespace {

/// The last line of its kind is past any title and header.
std::string_view last_line_of_cells(std::string_view text) {
  const std::size_t last = text.find_last_not_of(" \t\n,;\"`");
  if (last == std::string_view::npos) return {};
  std::string_view rest = text.substr(text.rfind('\n', last) + 1);
  return take_line(rest);
}

char separator_of(std::string_view line) {
  const std::string_view content = trimmed(line);
  if (content.find(';') != std::string_view::npos) return ';';
  for (std::size_t tab = content.find('\t'); tab != std::string_view::npos; tab = content.find('\t', tab + 1)) {
    // A tab beside a comma only pads.
    if (content[tab - 1] != ',' && content[tab - 1] != '\t' && content[tab + 1] != ',') return '\t';
  }
  if (content.find(',') != std::string_view::npos) return ',';
  return content.find(' ') == std::string_view::npos ? ',' : ' ';
}

}  // namespace

Table::Table(const Source& source) : source_(source), body_(source.text()) {
  std::string_view rest = body_;
  const std::string_view first = take_line(rest);
  const bool is_named = first.size() == 5 && lower_case(first).starts_with("sep=");
  if (is_named) body_ = rest;
  separator_ = is_named ? first.back() : separator_of(last_line_of_cells(body_));
  // The last line may have one filled cell among empty ones.
  if (!is_named && separator_ == ',' && body_.find(',') == std::string_view::npos &&
      body_.find('\t') != std::string_view::npos)
    separator_ = '\t';
}

const std::vector<std::string_view>& Table::fields_of(std::string_view line) {
  fields_.clear();
  if (separator_ == ' ') line = trimmed(line);
  const std::string_view blanks = separator_ == '\t' ? " " : " \t";
  const std::string_view separators = separator_ == ' ' ? blanks : std::string_view(&separator_, 1);
  for (bool has_more = true; has_more;) {
    // Room for labels and for empty fields at the ends.
    if (std::ssize(fields_) > 2 * kMaxSide) source_.parse_at(line, [] { refuse_long_side(); });
    line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
    const std::size_t closing = line.starts_with('"') ? line.find('"', 1) : std::string_view::npos;
    const std::size_t end = line.find_first_of(separators, closing == std::string_view::npos ? 0 : closing);
    std::string_view field = trimmed(line.substr(0, end));
    if (field.size() >= 2 && field.front() == '"' && field.back() == '"')
      field = trimmed(field.substr(1, field.size() - 2));
    fields_.push_back(field.empty() ? line.substr(0, 0) : field);
    has_more = end != std::string_view::npos;
    if (has_more) line.remove_prefix(end + 1);
  }
  return fields_;
}

std::optional<bool> Table::truth_in(std::string_view field) {
  const std::string word = lower_case(field.substr(0, 6));
  return word == "true" || word == "false" ? std::optional(word == "true") : std::nullopt;
}

std::optional<double> Table::number_in(std::string_view field) {
  if (field.size() == 1)
    return field[0] >= '0' && field[0] <= '9' ? std::optional<double>(field[0] - '0') : std::nullopt;
  if (const std::optional<bool> truth = truth_in(field)) return *truth ? 1 : 0;
  const std::size_t comma = field.find(',');
  if (comma == std::string_view::npos) return to_number(field);
  std::string pointed(field);
  pointed[comma] = '.';
  const std::optional<double> value = to_number(pointed);
  if (value && field.size() - comma == 4 && comma <= 3 && std::abs(*value) >= 1) {
    throw BadValue(in_quotes(field) + " may have a decimal comma, or a comma between thousands",
                   fmt::format("write {} or {}{}", pointed, field.substr(0, comma), field.substr(comma + 1)));
  }
  return value;
}

bool looks_like_table(std::string_view text, const Legend& legend) {
  const std::string_view line = trimmed(last_line_of_cells(text));
  if (line.starts_with(';') || line.find_first_not_of("0123456789+-.eE,; \t\"SG") != std::string_view::npos ||
      line.find_first_of("0123456789") == std::string_view::npos)
    return false;
  const char separator = separator_of(line);
  if (legend.contains(separator) || line.find(separator) == std::string_view::npos) return false;
  if (separator == ',' || separator == ';') return true;
  // With blanks between single characters, it is an ASCII map.
  for (std::string_view rest = text.substr(0, 1 << 20); !rest.empty();) {
    const std::vector<std::string_view> words = words_of(take_line(rest));
    if (words.size() > 1 &&
        std::any_of(words.begin(), words.end(), [](std::string_view word) { return word.size() > 1; }) &&
        std::all_of(words.begin(), words.end(), [](std::string_view word) { return to_number(word); }))
      return true;
  }
  return false;
}

}  // namespace pathproof
