#include "support/maps.h"

#include <algorithm>
#include <sstream>
#include <utility>

#include <fmt/format.h>
#include "spaces/grid/combinations.h"
#include "spaces/grid/model/built_in.h"
#include "spaces/grid/space.h"

namespace pathproof::grid {
namespace {

int below(std::mt19937& random, std::size_t limit) {
  return static_cast<int>(random() % limit);
}

void paint_patch(std::mt19937& random, Grid& grid, int longest, double cost) {
  const Rect patch{{below(random, grid.width()), below(random, grid.height())},
                   1 + below(random, longest),
                   1 + below(random, longest)};
  for (Cell cell; cell.y < grid.height(); ++cell.y) {
    for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
      if (patch.contains(cell)) grid.set_cost(cell, cost);
    }
  }
}

}  // namespace

MapFile read_text(const std::string& text, const ReadOptions& options) {
  return read_map_bytes(text, "map", options);
}

std::string refusal_of(const std::string& text, const ReadOptions& options) {
  try {
    read_text(text, options);
    return "accepted";
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string sketch_of(const MapFile& file) {
  const Grid& grid = file.scenario.grid;
  std::string text;
  for_each_cell(grid, [&](Cell cell) {
    if (cell.x == 0 && cell.y > 0) text += '/';
    const std::string ground = grid.cost(cell) == 1 ? "." : fmt::format("{}", grid.cost(cell));
    text += !grid.is_open(cell) ? "#" : cell == file.start ? "S" : cell == file.goal ? "G" : ground;
  });
  return text;
}

GridScenario scenario_of(std::string rows, const Rules& rules) {
  std::replace(rows.begin(), rows.end(), '/', '\n');
  GridScenario scenario = read_text(rows).scenario;
  scenario.rules = rules;
  return scenario;
}

std::vector<Rules> all_rules() {
  std::vector<Rules> all;
  for (const Charge charge : {Charge::entered, Charge::left, Charge::mean}) {
    all.push_back({.charge = charge});
    for (const Corners corners : {Corners::forbid, Corners::one_side, Corners::allow}) {
      for (const double length : {std::numbers::sqrt2, 1.0, 1.4, 1.5, 1.9979, 2.0})
        all.push_back({true, corners, length, charge});
    }
  }
  return all;
}

GridScenario random_scenario(std::mt19937& random, int longest_side, int queries) {
  static const std::vector<Rules> rules = all_rules();
  static const std::vector<std::vector<double>> palettes{
      {1},      {1},       {0.3},          {1, 2},          {1, 2, 3, 5, 9}, {0.1, 0.7, 1, 2.5},
      {1, 255}, {1, 1000}, {1e-6, 1, 1e9}, {1e9, 1e9, 1e-6}};
  const std::vector<double>& palette = palettes[below(random, palettes.size())];
  GridScenario scenario{Grid(1 + below(random, longest_side), 1 + below(random, longest_side), palette[0]),
                        rules[below(random, rules.size())]};
  if (below(random, 5) == 0) scenario.rules.diagonal = false;
  Grid& grid = scenario.grid;
  const auto any_cell = [&] { return Cell{below(random, grid.width()), below(random, grid.height())}; };
  const auto any_cost = [&] { return palette[below(random, palette.size())]; };
  const auto cells = static_cast<int>(grid.costs().size());
  for (int i = below(random, 8); i > 0; --i) paint_patch(random, grid, longest_side, any_cost());
  for (int i = below(random, 3) == 0 ? cells : 0; i > 0; --i) grid.set_cost(any_cell(), any_cost());
  for (int i = below(random, 5); i > 0; --i) paint_patch(random, grid, 1 + longest_side / 6, kWall);
  for (int i = cells * below(random, 7) * below(random, 8) / 70; i > 0; --i) grid.set_cost(any_cell(), kWall);
  for (int i = 0; i < queries; ++i) {
    Query query{any_cell(), any_cell(), {Expectation::Kind::waived}};
    for (int retry = 0; retry < 5 && !(grid.is_open(cell_at(query.start)) && grid.is_open(cell_at(query.goal)));
         ++retry) {
      query.start = any_cell();
      query.goal = any_cell();
    }
    scenario.queries.push_back(query);
  }
  return scenario;
}

GridScenario random_world(std::mt19937& random, int longest_side, int queries) {
  GridScenario scenario = random_scenario(random, longest_side, queries);
  Grid& grid = scenario.grid;
  const auto any_cell = [&] { return Cell{below(random, grid.width()), below(random, grid.height())}; };
  const auto pick = [&](const std::vector<double>& values) { return values[below(random, values.size())]; };
  scenario.rules.agent_size = static_cast<int>(pick({1, 1, 1, 2, 2, 3}));
  scenario.rules.max_step = pick({0, 0.5, 1, 1, kNoLimit});
  if (below(random, 2) == 0) scenario.rules.max_drop = pick({0, 1, 2, kNoLimit});
  const int patch = below(random, 2) == 0 ? 1 : longest_side / 2;
  for (int i = static_cast<int>(pick({0, 1, 4, 30})); i > 0; --i) {
    const double elevation = pick({0.5, 1, 1.5, 2, -1});
    for_each_cell(Rect{any_cell(), 1 + below(random, patch), 1 + below(random, patch)}.within(grid.area()),
                  [&](Cell cell) { grid.set_elevation(cell, elevation); });
  }
  std::vector<Link> links;
  for (int i = static_cast<int>(pick({0, 0, 1, 3, 8, 150})); i > 0; --i) {
    const Cell from = any_cell();
    const Link link{from, below(random, 4) == 0 ? from + kCompass[below(random, 8)] : any_cell(),
                    pick({1, 1, 2, 0.25, 7, 40, i % 9 == 0 ? 1e-6 : 3})};
    if (link.to != from && grid.contains(link.to)) links.push_back(link);
  }
  grid.set_links(std::move(links));
  const bool changes = below(random, 2) == 0;
  std::vector<Edit> undo;
  for (std::size_t i = 0; i < scenario.queries.size(); ++i) {
    Query& query = scenario.queries[i];
    query.number = i + 1;
    if (below(random, 3) == 0) query.edits = std::exchange(undo, {});
    for (int count = changes ? below(random, 4) : 0; count > 0; --count) {
      const Edit& edit = query.edits.emplace_back(Edit{any_cell(), pick({kWall, kWall, 1, 1, 0.5, 4})});
      undo.push_back({cell_at(edit.place), grid.cost(cell_at(edit.place))});
    }
  }
  return scenario;
}

GridScenario random_mix(std::mt19937& random, int longest_side, int queries) {
  GridScenario scenario = random_world(random, longest_side, queries);
  Grid& grid = scenario.grid;
  Rules& rules = scenario.rules;
  const auto any_cell = [&] { return Cell{below(random, grid.width()), below(random, grid.height())}; };
  if (below(random, 3) == 0) std::tie(rules.hex, rules.diagonal) = std::tuple(kHexLayouts[below(random, 4)], false);
  if (below(random, 2) == 0) rules.cost_model = CostModel::add;
  rules.turn_cost = std::array{0.0, 0.0, 0.0, 0.25, 1.0, 7.0}[below(random, 6)];
  if (below(random, 2) == 0) rules.turn_charge = TurnCharge::angle;
  if (below(random, 2) == 0) rules.allow_blocked = static_cast<AllowBlocked>(below(random, 4));
  for (int i = below(random, 2) * below(random, 2 * grid.costs().size()); i > 0; --i) {
    const Cell from = any_cell();
    const Cell to = from + kCompass[below(random, 8)];
    if (!grid.contains(to) || !share_a_side(rules.hex, from, to)) continue;
    grid.add_thin_wall({from, to});
    if (below(random, 4) != 0) grid.add_thin_wall({to, from});
  }
  if (conflict_in(rules, grid)) rules.agent_size = 1;
  for (Query& query : scenario.queries) {
    if (rules.allow_blocked != AllowBlocked::none)
      std::tie(query.start, query.goal) = std::pair(any_cell(), any_cell());
    if (below(random, 4) == 0) query.set_goals({query.goal, any_cell(), any_cell()});
  }
  return scenario;
}

Grid rooms(int side, int room) {
  Grid grid(side, side);
  for (Cell cell; cell.y < side; ++cell.y) {
    for (cell.x = 0; cell.x < side; ++cell.x) {
      const int door = 1 + (cell.x / room * 7 + cell.y / room * 11) % (room - 1);
      const bool wall = (cell.x % room == 0 && cell.y % room != door) || (cell.y % room == 0 && cell.x % room != door);
      if (wall) grid.set_cost(cell, kWall);
    }
  }
  return grid;
}

CheckOptions options_for(const std::vector<std::string_view>& solvers, double weight, const SearchOptions& search) {
  CheckOptions options = every_solver(weight, search);
  const std::vector<SolverSpec> all = std::exchange(options.solvers, {});
  for (const std::string_view name : solvers)
    options.solvers.push_back(*std::ranges::find(all, name, &SolverSpec::name));
  return options;
}

CheckOptions every_solver(double weight, const SearchOptions& search) {
  return {.solvers = built_in_solvers(search), .search = {weight, search.max_expansions}, .certify = true};
}

MapResult check_scenario(const GridScenario& scenario, const CheckOptions& options) {
  return check_scenario(to_model(scenario), options);
}

MapResult check_queries(const GridScenario& scenario, const std::vector<Query>& queries, const CheckOptions& options,
                        std::size_t threads) {
  return check_scenario({make_map(scenario), queries}, options, threads);
}

Grid grid_for(const GridScenario& scenario, const Query& query) {
  return as_grid(*to_model(scenario).map_for(query)).grid;
}

std::string json_map(const GridScenario& scenario, const std::string& comment) {
  return fixture_text(to_model(scenario), comment);
}

std::string first_failure(const GridScenario& scenario, const MapResult& result) {
  for (const QueryResult& query : result.queries) {
    if (query.passed()) continue;
    std::ostringstream text;
    text << to_string(cell_at(query.query.start)) << " to " << to_string(cell_at(query.query.goal)) << ' '
         << query.unmet << query.reference.error << '\n';
    for (std::size_t i = 0; i < query.results.size(); ++i) {
      if (!query.results[i].passed()) text << result.solvers[i].name << ": " << query.results[i].reason << '\n';
    }
    text << describe(scenario.rules);
    for (std::size_t i = 0; i < scenario.grid.costs().size(); ++i) {
      text << (i % scenario.grid.width() == 0 ? '\n' : ' ') << scenario.grid.costs()[i];
    }
    return text.str();
  }
  return "";
}

}  // namespace pathproof::grid
