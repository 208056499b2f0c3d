#include "spaces/grid/formats/movingai/movingai.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "input/values.h"

namespace pathproof::grid {
namespace {

Cell size_on(const Source& source, const ScenarioLine& line) {
  return {whole_field(source, line.fields[ScenarioLine::width], "the width", 0, kMaxSide),
          whole_field(source, line.fields[ScenarioLine::height], "the height", 0, kMaxSide)};
}

void check_map_size(const Source& source, const ScenarioLine& line, const Grid& grid) {
  const Cell size = size_on(source, line);
  if (size == Cell{grid.width(), grid.height()}) return;
  throw source.error(
      line.fields[ScenarioLine::width],
      fmt::format("this query is for a {}x{} map, but the map is {}x{}", size.x, size.y, grid.width(), grid.height()),
      "put the map that the scenario was made for beside it; maps are not scaled to fit");
}

Query query_on(const Source& source, const ScenarioLine& line, const Grid& grid) {
  const auto cell = [&](int x_field, std::string_view x_name, std::string_view y_name) {
    return Cell{whole_field(source, line.fields.at(x_field), x_name, 0, grid.width() - 1),
                whole_field(source, line.fields.at(x_field + 1), y_name, 0, grid.height() - 1)};
  };
  Query query{cell(ScenarioLine::start_x, "the start's x", "the start's y"),
              cell(ScenarioLine::goal_x, "the goal's x", "the goal's y")};
  const std::string_view text = line.fields[ScenarioLine::length];
  const double length = source.parse_at(text, [&] { return parse_number(text, "the length", 0, 1e18); });
  query.expect = {.kind = Expectation::Kind::cost, .cost = length, .margin = published_margin(length)};
  if (length == 0 && query.start != query.goal) query.expect = {.kind = Expectation::Kind::unreachable};
  return query;
}

/// A number from 1 for each connected area of open cells, and 0 for walls. No diagonal step cuts a corner on these
/// maps, so straight steps reach all that can be reached.
std::vector<int> connected_areas(const Grid& grid) {
  std::vector<int> areas(grid.costs().size());
  int count = 0;
  std::vector<Cell> pending;
  const auto add = [&](Cell cell) {
    if (!grid.is_open(cell) || areas[grid.index(cell)] != 0) return;
    areas[grid.index(cell)] = count;
    pending.push_back(cell);
  };
  for_each_cell(grid, [&](Cell first) {
    ++count;
    add(first);
    while (!pending.empty()) {
      const Cell cell = pending.back();
      pending.pop_back();
      for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) add(cell + step);
    }
  });
  return areas;
}

/// Generators that compute no lengths write 0 for each. But so does a scenario in which no query has a path, and only
/// the map can tell the two apart.
bool gives_no_lengths(const GridScenario& scenario) {
  const std::vector<Query>& queries = scenario.queries;
  if (std::ranges::any_of(queries, [](const Query& query) { return query.expect.cost > 0; })) return false;
  const std::vector<int> areas = connected_areas(scenario.grid);
  return std::ranges::any_of(queries, [&](const Query& query) {
    const int area = areas[scenario.grid.index(cell_at(query.start))];
    return query.start != query.goal && area != 0 && area == areas[scenario.grid.index(cell_at(query.goal))];
  });
}

}  // namespace

int whole_field(const Source& source, std::string_view text, std::string_view what, int lowest, int highest) {
  return static_cast<int>(source.parse_at(text, [&] { return parse_whole(text, what, lowest, highest); }));
}

std::optional<Cell> map_size_in(const Source& scenario) {
  ScenarioLines lines(scenario);
  const std::optional<ScenarioLine> first = lines.next();
  return first && lines.has_sizes() ? std::optional(size_on(scenario, *first)) : std::nullopt;
}

void read_scenario_queries(const Source& scenario, MapFile& file) {
  std::vector<Query>& queries = file.scenario.queries;
  ScenarioLines lines(scenario);
  while (const std::optional<ScenarioLine> line = lines.next()) {
    if (lines.has_sizes()) check_map_size(scenario, *line, file.scenario.grid);
    queries.push_back(query_on(scenario, *line, file.scenario.grid));
    queries.back().number = queries.size();
  }
  if (!gives_no_lengths(file.scenario)) return;
  for (Query& query : queries) query.expect = {};
  file.warnings.push_back(scenario.name() +
                          ": every length is 0, so none is given; each query only has to have a path");
}

bool starts_with_scenario_query(std::string_view text) {
  const std::vector<std::string_view> words = words_of(take_content(text).substr(0, 1024));
  return words.size() >= 7 && to_number(words[0]) && lower_case(words[1]).ends_with(".map");
}

}  // namespace pathproof::grid
