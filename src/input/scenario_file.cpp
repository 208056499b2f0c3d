#include "input/scenario_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "input/values.h"

namespace pathproof::inline input {

ScenarioLines::ScenarioLines(const Source& source) : source_(source), rest_(source.text()) {
  std::string_view after = rest_;
  const std::vector<std::string_view> words = words_of(take_content(after));
  if (words.size() != 2 || lower_case(words[0]) != "version") {
    // Version 0 has no such line, but people also cut it off version 1.
    has_sizes_ = words.size() >= ScenarioLine::field_count + 2 &&
                 std::all_of(words.end() - ScenarioLine::field_count, words.end(), to_number);
    return;
  }
  const std::optional<double> version = to_number(words[1]);
  if (version != 0 && version != 1) {
    throw source.error(words[1], "unknown scenario version " + in_quotes(words[1]),
                       "use 'version 1', with nine fields on each line, or 'version 0', with seven");
  }
  has_sizes_ = version == 1;
  rest_ = after;
}

std::optional<ScenarioLine> ScenarioLines::next() {
  const std::string_view text = take_content(rest_);
  if (text.empty()) return std::nullopt;
  source_.parse_at(text, [&] { check_query_count(++count_); });
  const std::vector<std::string_view> words = words_of(text);
  const int first = has_sizes_ ? ScenarioLine::width : ScenarioLine::start_x;
  const int numbers = ScenarioLine::field_count - first;
  if (std::ssize(words) < numbers + 2 || !to_number(words[0])) {
    throw source_.error(text, fmt::format("this is not a query of {} fields", has_sizes_ ? "nine" : "seven"),
                        fmt::format("write: bucket, map, {}start x, start y, goal x, goal y, length",
                                    has_sizes_ ? "width, height, " : ""));
  }
  ScenarioLine line;
  std::copy(words.end() - numbers, words.end(), line.fields.begin() + first);
  // The map's name may hold blanks.
  line.map = trimmed(std::string_view(words[1].data(), line.fields.at(first).data()));
  // Surplus fields would be taken for part of the name, and shift all the others.
  if (std::ssize(words) > numbers + 2 &&
      (lower_case(words[1]).ends_with(".map") || lower_case(words[1]).ends_with(".mesh"))) {
    throw source_.error(words[numbers + 2], fmt::format("this query has more than {} fields", numbers + 2),
                        "version 1 has nine on each line, and version 0 has seven");
  }
  return line;
}

std::string_view take_content(std::string_view& rest) {
  while (!rest.empty()) {
    if (const std::string_view line = trimmed(take_line(rest)); !line.empty()) return line;
  }
  return rest;
}

std::string_view first_map_in(const Source& scenario) {
  return ScenarioLines(scenario).next().value_or(ScenarioLine{}).map;
}

std::string_view map_named_in(const Source& scenario) {
  ScenarioLines lines(scenario);
  const std::optional<ScenarioLine> first = lines.next();
  if (!first) throw scenario.error(scenario.end(), "the scenario has no queries", "add a line for each query");
  while (const std::optional<ScenarioLine> line = lines.next()) {
    if (line->map == first->map) continue;
    throw scenario.error(line->map,
                         fmt::format("the scenario is for several maps: this query is on {}, but the first is on {}",
                                     in_quotes(line->map), in_quotes(first->map)),
                         "give each map a scenario of its own");
  }
  return first->map;
}

std::string_view map_file_name(std::string_view named) {
  return named.substr(named.find_last_of("/\\") + 1);
}

std::optional<std::filesystem::path> map_beside(const std::filesystem::path& scenario, std::string_view named) {
  return first_file({scenario.parent_path() / map_file_name(named), scenario.parent_path() / named});
}

std::optional<std::filesystem::path> first_file(const std::vector<std::filesystem::path>& places) {
  const auto found = std::ranges::find_if(places, is_file);
  return found == places.end() ? std::nullopt : std::optional(*found);
}

std::vector<std::filesystem::path> scenarios_beside(const std::filesystem::path& map) {
  std::vector<std::filesystem::path> found;
  for (const char* extension : {".scen", ".SCEN"}) {
    for (const std::filesystem::path& place :
         {std::filesystem::path(map).concat(extension), std::filesystem::path(map).replace_extension(extension)}) {
      if (is_file(place)) found.push_back(place);
    }
  }
  return found;
}

}  // namespace pathproof::input
