#include "spaces/grid/cases/rule_cases.h"

#include "spaces/grid/cases/reshape.h"

namespace pathproof::grid {
namespace {

/// Each once, in one direction.
std::vector<ThinWall> inner_sides(const Grid& grid, Hex hex) {
  std::vector<ThinWall> sides;
  for_each_cell(grid, [&](Cell cell) {
    for_each_side(hex, cell, [&](Cell next) {
      if (cell < next && grid.contains(next)) sides.push_back({cell, next});
    });
  });
  return sides;
}

/// The two bits of `directions` block the way along the side, and the way back.
void block_side(Grid& grid, const ThinWall& side, int directions) {
  if ((directions & 1) != 0) grid.add_thin_wall(side);
  if ((directions & 2) != 0) grid.add_thin_wall({side.to, side.from});
}

std::vector<Query> between_corners(const Grid& grid) {
  const Cell last = grid.area().end() - Cell{1, 1};
  const Cell right{last.x, 0};
  const Cell below{0, last.y};
  return {{{}, last}, {last, {}}, {right, below}, {below, right}};
}

std::vector<Query> between_all_cells(const Grid& grid) {
  std::vector<Query> queries;
  for_each_cell(grid, [&](Cell start) {
    for_each_cell(grid, [&](Cell goal) {
      if (start != goal && grid.is_open(start) && grid.is_open(goal)) queries.push_back({start, goal});
    });
  });
  return queries;
}

/// Open ground shows an estimate that is made for squares, and one wall the neighbours of both kinds of line.
void add_hex_fields(std::vector<GridScenario>& traps, const Rules& rules) {
  traps.push_back({Grid(5, 5), rules, between_all_cells(Grid(5, 5))});
  for_each_cell(Rect{{1, 1}, 2, 2}, [&](Cell wall) {
    Grid grid(4, 4);
    grid.set_cost(wall, kWall);
    traps.push_back({grid, rules, between_all_cells(grid)});
  });
}

/// A diagonal run through costly ground, beside a longer way round on plain ground. Adding and multiplying differ more
/// with each step of it.
void add_costly_diagonals(std::vector<GridScenario>& traps, const Rules& rules) {
  for (int side = 2; side <= 5; ++side) {
    for (int cost = 2; cost <= 4; ++cost) {
      Grid grid(side, side);
      for_each_cell(Rect{{1, 0}, side - 1, side - 1}, [&](Cell cell) { grid.set_cost(cell, cost); });
      traps.push_back({grid, rules, between_corners(grid)});
    }
  }
}

/// The cheapest way to a junction faces the wrong way for the corridor that leads on from it.
void add_junctions(std::vector<GridScenario>& traps, const Rules& rules) {
  for (const Cell room : {Cell{2, 2}, Cell{3, 2}, Cell{2, 3}, Cell{3, 3}}) {
    Grid grid(room.x + 2, room.y, kWall);
    for_each_cell(grid, [&](Cell cell) {
      if (cell.x < room.x || cell.y == room.y - 1) grid.set_cost(cell, 1);
    });
    const Cell end = grid.area().end() - Cell{1, 1};
    add_all_orientations(traps, {grid, rules, {{{}, end}, {end, {}}}});
  }
}

/// A link saves a turn after it, even where it is no cheaper than the step beside it.
void add_links_for_turns(std::vector<GridScenario>& traps, const Rules& rules) {
  for (const double cost : {1.0, 2.0}) {
    for (const Cell from : {Cell{0, 0}, Cell{1, 0}}) {
      Grid grid(3, 3);
      grid.set_links({{from, {2, 0}, cost}});
      add_all_orientations(traps, {grid, rules, {{{0, 0}, {2, 2}}, {{0, 1}, {2, 2}}}});
    }
  }
}

/// The wall that was an end is a wall again for the next query, and no other wall opens with it.
void add_walled_ends(std::vector<GridScenario>& traps, const Rules& rules) {
  for (const int rows : {1, 2}) {
    Grid grid(4, rows);
    for (const int x : {1, 2}) grid.set_cost({x, 0}, kWall);
    GridScenario trap{grid, rules};
    for (const auto& [start, goal] :
         {std::pair{1, 0}, {0, 1}, {2, 3}, {3, 2}, {1, 2}, {1, 3}, {0, 2}, {1, 1}, {0, 3}}) {
      if (has_usable_ends(grid, rules, {start, 0}, {goal, 0})) trap.queries.push_back({Cell{start, 0}, Cell{goal, 0}});
    }
    add_all_orientations(traps, trap);
  }
}

/// A wall across the map with one gap at each place, or none, and with a side that is open only one way.
void add_thin_fences(std::vector<GridScenario>& traps, const Rules& rules) {
  for (const bool is_upright : {true, false}) {
    const Grid open(is_upright ? 4 : 3, is_upright ? 3 : 4);
    const auto is_before = [&](Cell cell) { return (is_upright ? cell.x : cell.y) < 2; };
    std::vector<ThinWall> fence = inner_sides(open, rules.hex);
    std::erase_if(fence, [&](const ThinWall& side) { return is_before(side.from) == is_before(side.to); });
    for (const ThinWall& gap : fence) {
      for (int directions = 0; directions < 4; ++directions) {
        Grid grid = open;
        for (const ThinWall& side : fence) block_side(grid, side, side == gap ? directions : 3);
        traps.push_back({grid, rules, between_corners(grid)});
      }
    }
  }
}

}  // namespace

bool has_usable_ends(const Grid& grid, const Rules& rules, Cell start, Cell goal) {
  return (grid.is_open(start) || rules.allows_blocked_start()) && (grid.is_open(goal) || rules.allows_blocked_goal());
}

void add_thin_walls(GridScenario& scenario, Random& random) {
  Grid& grid = scenario.grid;
  // Each is sent as text, which on a large map would take longer than the search.
  const int walled = random.between(2, grid.costs().size() > 2000 ? 6 : 40);
  const int one_way = random.pick(std::array{0, 0, 20, 60});
  for (const ThinWall& side : inner_sides(grid, scenario.rules.hex)) {
    if (!random.percent(walled)) continue;
    const bool is_one_way = random.percent(one_way);
    block_side(grid, side, is_one_way ? random.between(1, 2) : 3);
  }
}

void add_blocked_ends(GridScenario& scenario, Random& random) {
  const Grid& grid = scenario.grid;
  const Rules& rules = scenario.rules;
  const Query trip = scenario.queries.front();
  const auto some_wall = [&] {
    Cell cell = random_cell_of(grid, random);
    for (int attempt = 0; attempt < 20 && grid.is_open(cell); ++attempt) cell = random_cell_of(grid, random);
    return cell;
  };
  std::vector<Query>& queries = scenario.queries;
  if (rules.allows_blocked_start()) queries.insert(queries.end(), {{some_wall(), trip.goal}, trip});
  if (rules.allows_blocked_goal()) queries.insert(queries.end(), {{trip.start, some_wall()}, trip});
  if (rules.allow_blocked == AllowBlocked::both) queries.push_back({some_wall(), some_wall()});
}

std::vector<GridScenario> rule_traps(const CaseOptions& options) {
  const Rules& rules = options.rules;
  std::vector<GridScenario> traps;
  if (rules.allow_blocked != AllowBlocked::none) add_walled_ends(traps, rules);
  if (options.thin_walls) add_thin_fences(traps, rules);
  if (rules.has_hexes()) add_hex_fields(traps, rules);
  if (rules.adds_to_diagonals() && options.terrain != Terrain::none) add_costly_diagonals(traps, rules);
  if (!rules.charges_turns()) return traps;
  add_junctions(traps, rules);
  if (options.links) add_links_for_turns(traps, rules);
  for (GridScenario& race : turn_races(rules, options.terrain)) traps.push_back(std::move(race));
  return traps;
}

std::vector<GridScenario> thin_wall_patterns(const Rules& rules) {
  std::vector<GridScenario> cases;
  const auto add = [&](const Grid& open, const std::vector<int>& choices, const std::vector<Query>& queries) {
    const std::vector<ThinWall> sides = inner_sides(open, rules.hex);
    std::size_t patterns = 1;
    for (std::size_t i = 0; i < sides.size(); ++i) patterns *= choices.size();
    for (std::size_t pattern = 1; pattern < patterns; ++pattern) {
      Grid grid = open;
      for (std::size_t i = 0, digits = pattern; i < sides.size(); ++i, digits /= choices.size())
        block_side(grid, sides[i], choices[digits % choices.size()]);
      cases.push_back({std::move(grid), rules, queries});
    }
  };
  for (const Grid& grid : {Grid(2, 1), Grid(1, 2)}) add(grid, {0, 1, 2, 3}, between_all_cells(grid));
  add(Grid(2, 2), {0, 1, 2, 3}, between_corners(Grid(2, 2)));
  for (const Grid& grid : {Grid(3, 2), Grid(2, 3)}) add(grid, {0, 3}, between_corners(grid));
  // A diagonal step past a solid wall on one side, and thin ones on the other.
  for_each_cell(rules.diagonal ? Rect{{}, 2, 2} : Rect{}, [&](Cell wall) {
    Grid grid(2, 2);
    grid.set_cost(wall, kWall);
    add(grid, {0, 3}, between_all_cells(grid));
  });
  return cases;
}

std::vector<GridScenario> turn_races(const Rules& rules, Terrain terrain) {
  std::vector<GridScenario> races;
  // A staircase, against a way round it that has three turns and a few more steps.
  for (int stairs = 3; stairs <= 12; ++stairs) {
    for (int extra = 2; extra <= 6; extra += 2) {
      const Cell goal{stairs, stairs + extra};
      Grid grid(stairs + 3, stairs + extra + 1, kWall);
      for_each_cell(grid, [&](Cell cell) {
        const int below = cell.y - extra - cell.x;
        const bool is_stair = cell.x <= stairs && cell.y >= extra && (below == 0 || below == -1);
        const bool is_round = cell.y == 0 || cell.x == stairs + 2 || (cell.x == 0 && cell.y < extra) ||
                              (cell.y == goal.y && cell.x > stairs);
        if (is_stair || is_round) grid.set_cost(cell, 1);
      });
      races.push_back(oriented({grid, rules, {{Cell{0, extra}, goal}, {goal, Cell{0, extra}}}},
                               static_cast<int>(races.size() % 8)));
    }
  }
  // A straight road over costly ground, against a way round a wall.
  for (int cost = 2; cost <= 9 && terrain != Terrain::none; ++cost) {
    for (const int length : {1, 3, 9}) {
      Grid grid(length + 2, 3);
      for_each_cell(Rect{{1, 0}, length, 2}, [&](Cell cell) { grid.set_cost(cell, cell.y == 0 ? cost : kWall); });
      races.push_back({grid, rules, {{{}, Cell{length + 1, 0}}}});
    }
  }
  return races;
}

}  // namespace pathproof::grid
