#include "spaces/grid/model/grid_map.h"

#include <fmt/format.h>

#include <utility>
#include "spaces/grid/draw/overlay.h"
#include "spaces/grid/draw/sketch.h"
#include "spaces/grid/model/grid_oracle.h"

namespace pathproof::grid {

std::unique_ptr<Oracle> GridMap::make_oracle(PathStyle style, bool takes_edits) const {
  return std::make_unique<GridOracle>(grid, rules_for(style, rules.in_force()), takes_edits);
}

bool GridMap::prices_differently(PathStyle style) const {
  return rules_for(style, rules.in_force()) != rules.in_force();
}

SharedMap GridMap::edited(std::span<const Edit> edits) const {
  GridScenario changed{.grid = grid, .rules = rules, .origin = origin, .frame = world};
  changed.grid.apply(edits);
  return make_map(std::move(changed));
}

std::string GridMap::description() const {
  return size_text() + (world ? fmt::format(" cells of {} m, ", world->resolution) : ", ") +
         describe(rules.in_force()) + (grid.has_thin_walls() ? ", thin walls" : "");
}

std::string GridMap::name_of(Place place) const {
  if (!world) return to_string(cell_at(place));
  const Place metres = world->to_metres(cell_at(place));
  return fmt::format("{} [{} m, {} m]", to_string(cell_at(place)), metres.x, metres.y);
}

std::string GridMap::size_text() const {
  return fmt::format("{}x{}", grid.width(), grid.height());
}

std::array<std::size_t, 2> GridMap::dimensions() const {
  return {static_cast<std::size_t>(grid.width()), static_cast<std::size_t>(grid.height())};
}

std::string GridMap::why_no_path(Status status) const {
  const std::string extent = ", which runs from (0,0) to " + to_string({grid.width() - 1, grid.height() - 1});
  switch (status) {
    case Status::start_outside: return "the start is off the map" + extent;
    case Status::goal_outside: return "the goal is off the map" + extent;
    case Status::start_blocked: return "the start is in a wall";
    case Status::goal_blocked: return "the goal is in a wall";
    default: return "the goal cannot be reached";
  }
}

std::vector<MapTable> GridMap::tables() const {
  std::vector<MapTable> tables;
  const auto add_per_cell = [&](std::string_view name, std::string_view meaning, const std::vector<double>& values) {
    MapTable& table = tables.emplace_back(MapTable{name, meaning});
    for (auto row = values.begin(); row != values.end(); row += grid.width())
      table.rows.emplace_back(row, row + grid.width());
  };
  add_per_cell("costs", "a row for each y, with 0 for a wall", grid.costs());
  if (!grid.elevations().empty()) add_per_cell("heights", "a row for each y", grid.elevations());
  const auto ends = [](Place from, Place to) { return std::vector{from.x, from.y, to.x, to.y}; };
  MapTable links{"links", "x and y of one end, x and y of the other, and the cost; each runs one way"};
  for (const Link& link : grid.links()) links.rows.emplace_back(ends(link.from, link.to)).push_back(link.cost);
  MapTable walls{"thin_walls", "x and y of a cell, and of the one that it cannot step to"};
  for (const ThinWall& wall : grid.thin_walls()) walls.rows.push_back(ends(wall.from, wall.to));
  for (const MapTable& table : {links, walls}) {
    if (!table.rows.empty()) tables.push_back(table);
  }
  return tables;
}

void GridMap::draw_routes(std::ostream& out, const Query& query, std::span<const Panel> panels,
                          const Screen& screen) const {
  draw_panels(out, grid, rules, tiles, query, panels, screen);
}

/// Digits and the overlay's own signs cannot show a fraction, so this lists the costs of a small map that has one.
void GridMap::list_costs(std::ostream& out) const {
  const std::vector<double>& costs = grid.costs();
  if (costs.size() > 150 || std::ranges::all_of(costs, [](double cost) { return cost == static_cast<int>(cost); }))
    return;
  out << "costs\n";
  for (std::size_t i = 0; i < costs.size(); ++i) {
    out << fmt::format("{:>5}", costs[i] == kWall ? "#" : fmt::format("{}", costs[i]))
        << ((i + 1) % grid.width() == 0 ? "\n" : "");
  }
  out << '\n';
}

std::unique_ptr<Sketch> GridMap::sketch(std::span<const Place> focus) const {
  return sketch_of(grid, rules, focus);
}

Scenario to_model(GridScenario scenario) {
  Scenario result{.queries = std::exchange(scenario.queries, {}), .wants_fresh_process = scenario.wants_fresh_process};
  for (GridScenario& earlier : scenario.before) result.before.push_back(to_model(std::move(earlier)));
  result.map = make_map(std::move(scenario));
  return result;
}

GridScenario from_model(const Scenario& scenario) {
  const GridMap& map = as_grid(*scenario.map);
  GridScenario result{map.grid,   map.rules, scenario.queries, map.tiles, {}, scenario.wants_fresh_process,
                      map.origin, map.world};
  for (const Scenario& earlier : scenario.before) result.before.push_back(from_model(earlier));
  return result;
}

}  // namespace pathproof::grid
