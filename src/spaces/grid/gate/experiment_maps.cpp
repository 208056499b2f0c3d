#include <array>
#include <set>

#include "gate/lure.h"
#include "spaces/grid/cases/reshape.h"
#include "spaces/grid/gate/grid_gate.h"
#include "spaces/grid/model/grid_map.h"

// The maps that the gate's experiments need of a grid.

namespace pathproof::grid {
namespace {

constexpr int kGrowthSide = 160;
constexpr int kLaneWidth = 4;

/// Its goal is sealed off in a corner. The first query gives the port time to take in the map.
Scenario searched_whole(const CaseOptions& options, bool has_lanes) {
  Grid grid(kGrowthSide, kGrowthSide);
  Random random(1, 1);
  for_each_cell(grid, [&](Cell cell) {
    // Costly cells wait long in the queue.
    if (options.terrain != Terrain::none && random.percent(40)) grid.set_cost(cell, 9);
    const bool is_gap = (cell.y / (kLaneWidth + 1) % 2 == 0 ? kGrowthSide - 1 - cell.x : cell.x) < kLaneWidth;
    if (has_lanes && cell.y % (kLaneWidth + 1) == kLaneWidth && !is_gap) grid.set_cost(cell, kWall);
  });
  const Cell start{kGrowthSide / 2, kGrowthSide / 2 + 1};
  seal(grid, {0, 0}, 1);
  return to_model({grid, options.rules, {{start, start + Cell{1, 0}}, {start, Cell{0, 0}}}});
}

/// Walls up every cell that the agent does not need in order to walk these routes.
void keep_only(std::span<const Path> routes, GridScenario& scenario) {
  const Rules& rules = scenario.rules;
  std::set<Cell> kept;
  const auto keep = [&](Cell cell) {
    for_each_cell(Rect{cell, rules.agent_size, rules.agent_size}, [&](Cell covered) { kept.insert(covered); });
  };
  for (const Path& route : routes) {
    for (std::size_t i = 0; i < route.size(); ++i) {
      const Cell cell = cell_at(route[i]);
      keep(cell);
      if (i == 0 || !rules.diagonal || rules.corners == Corners::allow) continue;
      keep({cell.x, cell_at(route[i - 1]).y});
      keep({cell_at(route[i - 1]).x, cell.y});
    }
  }
  for_each_cell(scenario.grid, [&](Cell cell) {
    if (!kept.contains(cell)) scenario.grid.set_cost(cell, kWall);
  });
}

/// With `is_slanted`, its long runs are diagonal, which is where the Manhattan distance is too high.
GridScenario lure(const Rules& rules, bool is_slanted) {
  const auto corridor = [&](std::span<const Place> corners) {
    Path placed(corners.begin(), corners.end());
    for (Place& corner : placed) corner = is_slanted ? Place{corner.x + 2 * corner.y, corner.x} : corner;
    return steps_along(placed);
  };
  const std::array routes{corridor(kLureBestRoute), corridor(kLureDetour)};
  constexpr int kLength = static_cast<int>(kLureLength);
  GridScenario scenario{is_slanted ? Grid(kLength + 21, kLength + 1) : Grid(kLength + 1, 11),
                        rules,
                        {{routes[0].front(), routes[0].back()}}};
  keep_only(routes, scenario);
  return scenario;
}

Scenario two_steps(const CaseOptions& options, int side) {
  return to_model({Grid(side, side),
                   options.rules,
                   {{Cell{2, 1}, Cell{4, 1}}, {Cell{2, 2}, Cell{4, 2}}, {Cell{2, 3}, Cell{4, 3}}}});
}

}  // namespace

std::optional<GrowthCases> GridGate::growth_cases() const {
  constexpr int kLargeSide = 200;
  if (options_.max_side < kLargeSide || options_.rules.agent_size > 1) return std::nullopt;
  return GrowthCases{searched_whole(options_, true), searched_whole(options_, false), two_steps(options_, 8),
                     two_steps(options_, kLargeSide)};
}

/// Makes every tile 64 times costlier, and adds one cheap tile out of reach, for a port that scales its heuristic by
/// the cheapest.
std::optional<Scenario> GridGate::without_heuristic(const Scenario& one_query, bool is_silenced) const {
  const Rules& rules = options_.rules;
  // Turns, added lengths, links and blocked ends do not grow with the tiles, so the best route would change.
  if (options_.terrain == Terrain::none || rules.charges_turns() || rules.adds_to_diagonals() || options_.links ||
      rules.allow_blocked != AllowBlocked::none)
    return std::nullopt;
  const GridScenario given = from_model(one_query);
  const Cell size{given.grid.width() + 2, given.grid.height() + 2};
  GridScenario scenario = padded(given, {}, size);
  if (is_silenced) {
    scenario.grid = recosted(scenario.grid, [](double cost) { return 64 * cost; });
    scenario.grid.set_cost(size - Cell{1, 1}, 1);
  }
  return to_model(std::move(scenario));
}

SharedMap GridGate::only_routes(const Map& map, std::span<const Path> routes) const {
  GridScenario scenario{as_grid(map).grid, as_grid(map).rules};
  keep_only(routes, scenario);
  return make_map(std::move(scenario));
}

Scenario GridGate::hard_to_misread(const Scenario& one_query) const {
  const GridScenario map = from_model(one_query);
  // By two, so that hexes keep their neighbours.
  const int side = std::max(map.grid.width(), map.grid.height()) + 4;
  return to_model(padded(map, {2, 2}, {side, side}));
}

std::vector<Scenario> GridGate::lures(bool with_diagonals) const {
  const Rules& rules = options_.rules;
  if (rules.agent_size > 1 || rules.has_hexes() || rules.charges_turns() || options_.max_side < 2 * kLureLength)
    return {};
  std::vector<GridScenario> all;
  add_all_orientations(all, lure(rules, false));
  if (rules.diagonal && with_diagonals) add_all_orientations(all, lure(rules, true));
  std::vector<Scenario> scenarios;
  std::ranges::transform(all, std::back_inserter(scenarios), [](const GridScenario& one) { return to_model(one); });
  return scenarios;
}

}  // namespace pathproof::grid
