#include "spaces/grid/cases/reshape.h"

#include <utility>

namespace pathproof::grid {

GridScenario reshaped(const GridScenario& scenario, Cell size, const std::function<std::optional<Cell>(Cell)>& place) {
  GridScenario result{.grid = Grid(size.x, size.y, kWall),
                      .rules = scenario.rules,
                      .queries = scenario.queries,
                      .before = scenario.before};
  for_each_cell(scenario.grid, [&](Cell cell) {
    const std::optional<Cell> target = place(cell);
    if (!target) return;
    result.grid.set_cost(*target, scenario.grid.cost(cell));
    if (!scenario.grid.elevations().empty()) result.grid.set_elevation(*target, scenario.grid.elevation(cell));
  });
  std::vector<Link> links;
  for (const Link& link : scenario.grid.links()) {
    const std::optional<Cell> from = place(link.from);
    const std::optional<Cell> to = place(link.to);
    if (from && to) links.push_back({*from, *to, link.cost});
  }
  result.grid.set_links(std::move(links));
  for (const ThinWall& wall : scenario.grid.thin_walls()) {
    const std::optional<Cell> from = place(wall.from);
    const std::optional<Cell> to = place(wall.to);
    if (from && to && share_a_side(scenario.rules.hex, *from, *to)) result.grid.add_thin_wall({*from, *to});
  }
  for (Query& query : result.queries) {
    for (const Edit& edit : std::exchange(query.edits, {})) {
      if (const std::optional<Cell> cell = place(cell_at(edit.place))) query.edits.push_back({*cell, edit.cost});
    }
    query.move_ends([&](Place end) { return place(cell_at(end)).value_or(Cell{-1, -1}); });
  }
  return result;
}

GridScenario oriented(const GridScenario& scenario, int orientation) {
  const auto turn = [&](Cell cell) { return (orientation & 1) != 0 ? Cell{cell.y, cell.x} : cell; };
  const Cell size{scenario.grid.width(), scenario.grid.height()};
  return reshaped(scenario, turn(size), [&](Cell cell) {
    return turn(
        {(orientation & 2) != 0 ? size.x - 1 - cell.x : cell.x, (orientation & 4) != 0 ? size.y - 1 - cell.y : cell.y});
  });
}

void add_all_orientations(std::vector<GridScenario>& traps, const GridScenario& trap) {
  for (int orientation = 0; orientation < 8; ++orientation) traps.push_back(oriented(trap, orientation));
}

GridScenario padded(const GridScenario& scenario, Cell offset, Cell size) {
  return reshaped(scenario, size, [&](Cell cell) { return cell + offset; });
}

Grid recosted(Grid grid, const std::function<double(double)>& cost) {
  for_each_cell(grid, [&](Cell cell) {
    if (grid.is_open(cell)) grid.set_cost(cell, cost(grid.cost(cell)));
  });
  return grid;
}

}  // namespace pathproof::grid
