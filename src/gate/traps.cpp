#include <algorithm>
#include <cmath>

#include "gate/cases.h"
#include "gate/reshape.h"
#include "grid/text.h"

namespace pathproof {
namespace {

/// Rows are separated by '/'. A digit is its cost; h costs a half and q a quarter.
constexpr std::array<std::string_view, 44> kTraps{
    // endpoint and termination: first, while the maps are too small for a slow search to look like a hang
    "SG",
    "S.#G",
    "S..../.###./.#G#./.###./.....",
    "S#./##./..G",
    // cost
    "S..../...../....G",
    "S......../........./........./........./........./........G",
    "S2G/...",
    "S.9.G/.....",
    "S33G/.##./....",
    "S..../22222/55555/22222/....G",
    "S.5../.5.5./..5.G",
    "S2./22./..G",
    "S.....G/hhhhhhh",
    "S.......G/........./qqqqqqqqq",
    // axes
    "S#G/.#./...",
    "S......#G/.######../.........",
    "G#....../##....../.......S",
    "..#S/G.#./..#./....",
    // heuristic
    "S../.#./.../..G",
    "......../S.#..#../..#..#../..#..#../..#..#.G/........",
    "S......./......../..###.#./......#./......#G",
    "S........./..#####.../......#.../..#####..G",
    // early_stop
    "S../.../.../..G",
    "S9G/...",
    "S.9/..G",
    "S./.9/.G",
    "S1/2G",
    // jump_point
    "S..../..#../....G",
    "...../S.#.G/.....",
    "S...../#####./....../.#####/.....G",
    "S.#../...../..#.G",
    "S..#./.#.../...#G",
    // queue
    "S1231/31213/12921/21312/1312G",
    "S.3../.#.4./2.#../.3.2G",
    // corner
    "S#/#G",
    "S#./..G",
    "S..#./..#../.#..G",
    "S#../..#./.#../...G",
    // output
    "S../##G",
    "S..../####./G....",
    "...#./.S.../.#.../....#/.G#..",
    // hierarchy and clearance
    "S.......#......../........#......../.......#.#......./........#.......G",
    "S..#.../...#.../......./...#.../...#..G",
    "S.#../..#../...../..#../..#../...../....G",
};

/// None when it needs terrain that the run does not have.
std::optional<Scenario> read_trap(std::string_view text, const CaseOptions& options) {
  if (options.terrain != Terrain::fractional && text.find_first_of("hq") != std::string_view::npos) return std::nullopt;
  if (options.terrain == Terrain::none && text.find_first_of("23456789") != std::string_view::npos) return std::nullopt;
  const std::vector<std::string_view> rows = split(text, '/');
  Scenario scenario{Grid(static_cast<int>(rows[0].size()), static_cast<int>(rows.size())), options.rules};
  Query there;
  for_each_cell(scenario.grid, [&](Cell cell) {
    const char tile = rows[cell.y].at(cell.x);
    if (tile == 'S') there.start = cell;
    if (tile == 'G') there.goal = cell;
    if (tile == '#') scenario.grid.set_cost(cell, kWall);
    if (tile == 'h' || tile == 'q') scenario.grid.set_cost(cell, tile == 'h' ? 0.5 : 0.25);
    if (tile >= '1' && tile <= '9') scenario.grid.set_cost(cell, tile - '0');
  });
  scenario.queries = {there, {there.goal, there.start}, there, {there.goal, there.goal}};
  return scenario;
}

/// One corridor through the whole map: its steps pass 2^12, and on dear ground its cost passes 2^16.
Scenario snake(const CaseOptions& options) {
  const int side = std::min(options.max_side, 125);
  Scenario scenario{Grid(side, side, options.terrain == Terrain::none ? 1 : 9), options.rules};
  for_each_cell(scenario.grid, [&](Cell cell) {
    if (cell.y % 2 == 1 && cell.x != (cell.y % 4 == 1 ? side - 1 : 0)) scenario.grid.set_cost(cell, kWall);
  });
  scenario.queries = {{{}, {std::min(1, side - 1), 0}}, {{}, {side - 1, (side - 1) / 2 * 2}}};
  return scenario;
}

}  // namespace

std::vector<Case> diagonal_races(const Rules& rules, double length) {
  std::vector<Case> cases;
  // A V of diagonals below, against a straight road above with a rise at each end.
  for (int arm = 4; arm <= 30; ++arm) {
    for (const int shift : {-1, 0, 1}) {
      const int rise = std::max(1, static_cast<int>(std::lround(arm * (length - 1))) + shift);
      Scenario scenario{Grid(2 * arm + 1, rise + arm + 2, kWall), rules};
      for_each_cell(scenario.grid, [&](Cell cell) {
        const bool road = cell.y == 0 || (cell.y <= rise && cell.x % (2 * arm) == 0);
        const bool vee = cell.y >= rise && std::abs(cell.y - rise - std::min(cell.x, 2 * arm - cell.x)) <= 1;
        if (road || vee) scenario.grid.set_cost(cell, 1);
      });
      scenario.queries = {{{0, rise}, {2 * arm, rise}}, {{0, rise - 1}, {2 * arm, rise}}};
      cases.push_back({"traps", std::move(scenario)});
    }
  }
  return cases;
}

std::vector<Case> trap_cases(const CaseOptions& options) {
  std::vector<Case> cases;
  for (const std::string_view text : kTraps) {
    const std::optional<Scenario> trap = read_trap(text, options);
    for (int orientation = 0; trap && orientation < 8; ++orientation)
      cases.push_back({"traps", oriented(*trap, orientation)});
  }
  if (options.rules.diagonal) {
    for (const Case& race : diagonal_races(options.rules, options.rules.diagonal_cost)) {
      cases.push_back({race.group, oriented(race.scenario, static_cast<int>(cases.size() % 8))});
    }
  }
  for (int orientation = 0; orientation < 8; ++orientation)
    cases.push_back({"traps", oriented(snake(options), orientation)});
  return cases;
}

}  // namespace pathproof
