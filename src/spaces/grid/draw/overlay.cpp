#include "spaces/grid/draw/overlay.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.h"
#include "spaces/grid/draw/canvas.h"
#include "spaces/grid/draw/footprint.h"

namespace pathproof::grid {
namespace {

/// Narrower than this, a scaled picture shows too little to be worth a neighbour.
constexpr int kNarrowestPanel = 36;

/// Under both paths of a failure, no panel shows a cell's cost.
constexpr std::size_t kMostHiddenCosts = 6;

/// A port's range and trace can hold any numbers.
std::vector<Cell> shaded_cells(const Panel& panel) {
  std::vector<Cell> cells;
  for (const Place place : panel.area.value_or(panel.expanded)) {
    if (place.x >= 0 && place.y >= 0 && place.x < kMaxSide && place.y < kMaxSide) cells.push_back(cell_at(place));
  }
  return cells;
}

std::vector<Cell> everything_drawn(const Query& query, std::span<const Panel> panels,
                                   std::span<const Footprint> footprints) {
  std::vector<Cell> cells{cell_at(query.start)};
  std::ranges::transform(query.all_goals(), std::back_inserter(cells), cell_at);
  for (std::size_t i = 0; i < panels.size(); ++i) {
    cells.insert(cells.end(), footprints[i].cells().begin(), footprints[i].cells().end());
    std::ranges::copy(shaded_cells(panels[i]), std::back_inserter(cells));
    if (const std::optional<Place> mark = panels[i].mark) cells.push_back(cell_at(*mark));
  }
  return cells;
}

/// The letters and the paths cover tiles whose costs may be what decides the verdict.
std::string hidden_costs(const Grid& grid, const Viewport& view, const Query& query, std::optional<Place> mark,
                         std::span<const Footprint> footprints) {
  std::vector<std::string> items;
  std::set<Cell> told;
  const auto tell = [&](const std::string& name, Cell cell) {
    if (!view.area.contains(cell) || grid.cost(cell) == 1 || !told.insert(cell).second) return;
    items.push_back(grid.is_open(cell) ? fmt::format("{} costs {}", name, grid.cost(cell)) : name + " is a wall");
  };
  if (mark) tell("X", cell_at(*mark));
  if (query.has_start()) tell("S", cell_at(query.start));
  for (const Place goal : query.all_goals())
    tell(query.all_goals().size() > 1 ? "G" + to_string(cell_at(goal)) : "G", cell_at(goal));
  if (footprints.size() == 2 && !view.is_scaled()) {
    for (const Cell cell : footprints[0].cells()) {
      if (footprints[1].holds(cell) && items.size() < kMostHiddenCosts) tell(to_string(cell), cell);
    }
  }
  return items.empty() ? "" : "under the marks: " + listed({items.begin(), items.end()});
}

void draw_panel(Canvas& canvas, const Query& query, const Panel& panel, const Footprint& footprint) {
  canvas.title = panel.title;
  for (const Cell cell : shaded_cells(panel)) canvas.put(cell, {'o', Ink::expanded});
  for (const Cell cell : footprint.cells()) canvas.put(cell, {'*', Ink::path});
  for (const auto& [from, to] : footprint.links()) {
    canvas.put(from, {'@', Ink::path});
    canvas.put(to, {'%', Ink::path});
  }
  for (const Place goal : query.all_goals()) canvas.put(cell_at(goal), {'G', Ink::end});
  if (query.has_start()) canvas.put(cell_at(query.start), {'S', Ink::end});
  if (panel.mark) canvas.put(cell_at(*panel.mark), {'X', Ink::mark});
  if (panel.wrong_expansion) canvas.put(cell_at(*panel.wrong_expansion), {'!', Ink::mark});
}

}  // namespace

void draw_panels(std::ostream& out, const Grid& grid, const Rules& rules, std::string_view tiles, const Query& query,
                 std::span<const Panel> panels, const Screen& screen) {
  std::vector<Footprint> footprints;
  for (const Panel& panel : panels) footprints.emplace_back(panel.path, grid, rules.hex);
  const std::optional<Place> mark = panels.front().mark;
  const auto print = [&](const Viewport& view) {
    std::vector<Canvas> canvases(panels.size(), Canvas::of_ground(grid, rules, tiles, view));
    for (std::size_t i = 0; i < panels.size(); ++i) draw_panel(canvases[i], query, panels[i], footprints[i]);
    if (!grid.elevations().empty()) canvases.push_back(Canvas::of_heights(grid, view));
    print_picture(out, canvases, grid, rules, screen, hidden_costs(grid, view, query, mark, footprints));
  };

  const std::vector<Cell> focus = everything_drawn(query, panels, footprints);
  const Cell room = room_on(screen);
  const int half = (room.x - kCanvasGap) / 2;
  Viewport view = fit_viewport(grid, rules.hex, focus, room);
  if ((panels.size() > 1 || !grid.elevations().empty()) && half >= kNarrowestPanel) {
    const Viewport narrow = fit_viewport(grid, rules.hex, focus, {half, room.y});
    if (view.is_scaled() || (!narrow.is_scaled() && narrow.shows_sides() == view.shows_sides())) view = narrow;
  }
  print(view);
  if (mark && view.is_scaled())
    print(fit_viewport(grid, rules.hex, std::array{cell_at(*mark)}, {std::max(half, 10), std::min(room.y, 13)}));
}

}  // namespace pathproof::grid
