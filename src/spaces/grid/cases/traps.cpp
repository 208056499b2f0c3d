#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "spaces/grid/cases/cases.h"
#include "spaces/grid/cases/reshape.h"

namespace pathproof::grid {
namespace {

/// Rows are separated by '/'. A digit is its cost; h costs a half and q a quarter.
constexpr std::array<std::string_view, 47> kTraps{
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
    // small maps on which a line of sight that is tested late, as in Lazy Theta*, misleads the search: which of
    // them does depends on how it breaks ties
    ".G#/.../.#./.S.",
    "..G#/..../..#./.#../.S..",
    ".S./.#./.#./.../..#/#.G",
    // hierarchy and clearance
    "S.......#......../........#......../.......#.#......./........#.......G",
    "S..#.../...#.../......./...#.../...#..G",
    "S.#../..#../...../..#../..#../...../....G",
};

/// None when it needs terrain that the run does not have.
std::optional<GridScenario> read_trap(std::string_view text, const CaseOptions& options) {
  if (options.terrain != Terrain::fractional && text.find_first_of("hq") != std::string_view::npos) return std::nullopt;
  if (options.terrain == Terrain::none && text.find_first_of("23456789") != std::string_view::npos) return std::nullopt;
  const std::vector<std::string_view> rows = split(text, '/');
  GridScenario scenario{Grid(static_cast<int>(rows[0].size()), static_cast<int>(rows.size())), options.rules};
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

template <class IsOpen>
GridScenario carved(Cell size, const Rules& rules, std::vector<Query> queries, IsOpen is_open, double cost = 1) {
  GridScenario scenario{Grid(size.x, size.y, kWall), rules, std::move(queries)};
  for_each_cell(scenario.grid, [&](Cell cell) {
    if (is_open(cell)) scenario.grid.set_cost(cell, cost);
  });
  return scenario;
}

/// One corridor through the whole map: its steps pass 2^12, and on costly ground its cost passes 2^16.
GridScenario snake(const CaseOptions& options) {
  const int side = std::min(options.max_side, 125);
  const std::vector<Query> queries{{{}, Cell{std::min(1, side - 1), 0}}, {{}, Cell{side - 1, (side - 1) / 2 * 2}}};
  const auto is_open = [&](Cell cell) { return cell.y % 2 == 0 || cell.x == (cell.y % 4 == 1 ? side - 1 : 0); };
  return carved({side, side}, options.rules, queries, is_open, options.terrain == Terrain::none ? 1 : 9);
}

/// A lone corridor at each offset, so that every cell along the seam between two chunks is once the only way through.
void add_seam_crossings(std::vector<GridScenario>& traps, const Rules& rules) {
  constexpr int kLast = 33;
  for (int offset = 0; offset <= kLast; ++offset) {
    const GridScenario straight = carved(
        {kLast + 1, kLast + 1}, rules, {{Cell{0, offset}, Cell{kLast, offset}}, {Cell{kLast, offset}, Cell{0, offset}}},
        [&](Cell cell) { return cell.y == offset; });
    traps.insert(traps.end(), {straight, oriented(straight, 1)});
  }
  const GridScenario slanted = carved({kLast + 1, kLast + 1}, rules, {{{}, {kLast, kLast}}}, [&](Cell cell) {
    return std::abs(cell.x - cell.y) <= (rules.corners == Corners::allow ? 0 : 1);
  });
  add_all_orientations(traps, slanted);
}

/// Each of three corridors is searched again 255, 256 or 257 queries later, when a one-byte visit stamp has wrapped.
GridScenario stamp_wrap(const Rules& rules) {
  const auto along = [](int row) { return Query{Cell{0, row}, Cell{3, row}}; };
  std::vector<Query> queries(262, along(6));
  for (int i = 0; i < 3; ++i) queries[i] = queries[255 + 2 * i] = along(2 * i);
  return carved({4, 7}, rules, queries, [](Cell cell) { return cell.y % 2 == 0; });
}

/// For limits on a search's reach: ends side by side with a far way round, and lanes that any A* must fill.
void add_long_ways(std::vector<GridScenario>& traps, const CaseOptions& options) {
  const int side = std::clamp(options.max_side, 5, 200);
  const GridScenario hairpin =
      carved({side, 3}, options.rules, {{{}, {0, 2}}}, [&](Cell cell) { return cell.y != 1 || cell.x == side - 1; });
  add_all_orientations(traps, hairpin);
  const int lane = std::max(2, side / 7 + 1);
  const GridScenario lanes =
      carved({side, side}, options.rules, {{{}, {1, 0}}, {{}, Cell{side - 1, (side - 1) / lane * lane}}},
             [&](Cell cell) { return cell.y % lane != lane - 1 || cell.x == (cell.y / lane % 2 == 0 ? side - 1 : 0); });
  traps.insert(traps.end(), {lanes, oriented(lanes, 7)});
}

}  // namespace

std::vector<GridScenario> diagonal_races(const Rules& rules, double length) {
  std::vector<GridScenario> cases;
  // A V of diagonals below, against a straight road above with a rise at each end.
  for (int arm = 4; arm <= 30; ++arm) {
    for (const int shift : {-1, 0, 1}) {
      const int rise = std::max(1, static_cast<int>(std::lround(arm * (length - 1))) + shift);
      const std::vector<Query> queries{{Cell{0, rise}, Cell{2 * arm, rise}}, {Cell{0, rise - 1}, Cell{2 * arm, rise}}};
      cases.push_back(carved({2 * arm + 1, rise + arm + 2}, rules, queries, [&](Cell cell) {
        const bool road = cell.y == 0 || (cell.y <= rise && cell.x % (2 * arm) == 0);
        const bool vee = cell.y >= rise && std::abs(cell.y - rise - std::min(cell.x, 2 * arm - cell.x)) <= 1;
        return road || vee;
      }));
    }
  }
  return cases;
}

std::vector<GridScenario> trap_cases(const CaseOptions& options) {
  std::vector<GridScenario> traps;
  for (const std::string_view text : kTraps) {
    if (const std::optional<GridScenario> trap = read_trap(text, options)) add_all_orientations(traps, *trap);
  }
  if (options.rules.diagonal) {
    for (const GridScenario& race : diagonal_races(options.rules, options.rules.diagonal_cost))
      traps.push_back(oriented(race, static_cast<int>(traps.size() % 8)));
  }
  add_all_orientations(traps, snake(options));
  traps.push_back(stamp_wrap(options.rules));
  add_seam_crossings(traps, options.rules);
  add_long_ways(traps, options);
  return traps;
}

}  // namespace pathproof::grid
