#include "report/overlay.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "report/canvas.h"

namespace pathproof {
namespace {

/// Narrower than this, a scaled picture shows too little to be worth a neighbour.
constexpr int kNarrowestPanel = 36;

/// For a line whose ends need not be centres: a cell for each column or row, and an open one where it runs along a
/// wall.
void add_cells_near(Point from, Point to, const Grid& grid, std::vector<Cell>& cells) {
  const Point line = to - from;
  double Point::*const axis = std::abs(line.x) >= std::abs(line.y) ? &Point::x : &Point::y;
  const auto [low, high] = std::minmax(from.*axis, to.*axis);
  for (auto i = static_cast<int>(std::ceil(low)); i <= high && low < high; ++i) {
    const Point point = from + line * ((i - from.*axis) / (line.*axis));
    const auto cell_near = [&](double nudge) {
      return cell_at({std::round(point.x + nudge), std::round(point.y + nudge)});
    };
    cells.push_back(grid.is_open(cell_near(-1e-6)) ? cell_near(-1e-6) : cell_near(1e-6));
  }
}

/// The cells that a path crosses, which are the ones that it is charged for. It may be illegal in any way.
std::vector<Cell> cells_along(std::span<const Point> path, const Grid& grid) {
  std::vector<Cell> cells;
  std::optional<Point> before;
  for (const Point point : path) {
    if (!(point.x >= -0.5 && point.y >= -0.5 && point.x <= grid.width() - 0.5 && point.y <= grid.height() - 0.5)) {
      before.reset();
      continue;
    }
    const Point from = std::exchange(before, point).value_or(point);
    const Cell end = cell_at(point);
    if (centre_of(end) != point || centre_of(cell_at(from)) != from) {
      add_cells_near(from, point, grid, cells);
      continue;
    }
    // A link crosses no cells.
    Cell cell = grid.link_cost(cell_at(from), end) ? end : cell_at(from);
    if (cell == end) cells.push_back(end);
    const Cell line = end - cell;
    for (int lead = std::abs(line.x) - std::abs(line.y); cell != end; cells.push_back(cell)) {
      const Cell step{lead >= 0 ? std::clamp(line.x, -1, 1) : 0, lead <= 0 ? std::clamp(line.y, -1, 1) : 0};
      lead += 2 * (std::abs(step.y * line.x) - std::abs(step.x * line.y));
      cell = cell + step;
    }
  }
  return cells;
}

class PanelRow {
 public:
  PanelRow(const Scenario& scenario, const Query& query, std::span<const Panel> panels, const Screen& screen)
      : scenario_(scenario),
        edited_(has_edits(scenario.queries) ? std::optional(grid_for(scenario, query)) : std::nullopt),
        query_(query),
        panels_(panels),
        screen_(screen) {
    for (const Panel& panel : panels) routes_.push_back(cells_along(panel.path, scenario.grid));
  }

  std::vector<Cell> everything_drawn() const {
    std::vector<Cell> cells{query_.start, query_.goal};
    for (std::size_t i = 0; i < panels_.size(); ++i) {
      cells.insert(cells.end(), routes_[i].begin(), routes_[i].end());
      cells.insert(cells.end(), panels_[i].expanded.begin(), panels_[i].expanded.end());
      if (const std::optional<Cell> mark = panels_[i].mark) cells.push_back(*mark);
    }
    return cells;
  }

  void print(std::ostream& out, const Viewport& view) const {
    const Grid& grid = edited_ ? *edited_ : scenario_.grid;
    const Canvas ground =
        Canvas::of_ground(grid, scenario_.rules, edited_ ? std::string_view() : scenario_.tiles, view);
    std::vector<Canvas> canvases(panels_.size(), ground);
    for (std::size_t i = 0; i < panels_.size(); ++i) draw(panels_[i], routes_[i], canvases[i]);
    if (!grid.elevations().empty()) canvases.push_back(Canvas::of_heights(grid, view));
    print_canvases(out, canvases, screen_);
    print_notes(out, grid, scenario_.rules, view, screen_);
  }

 private:
  void draw(const Panel& panel, std::span<const Cell> route, Canvas& canvas) const {
    canvas.title = panel.title;
    for (const Cell cell : panel.expanded) canvas.put(cell, {'o', Ink::expanded});
    for (const Cell cell : route) canvas.put(cell, {'*', Ink::path});
    for (std::size_t i = 1; i < route.size(); ++i) {
      if (!scenario_.grid.link_cost(route[i - 1], route[i])) continue;
      canvas.put(route[i - 1], {'@', Ink::path});
      canvas.put(route[i], {'%', Ink::path});
    }
    canvas.put(query_.goal, {'G', Ink::end});
    canvas.put(query_.start, {'S', Ink::end});
    if (panel.mark) canvas.put(*panel.mark, {'X', Ink::mark});
  }

  const Scenario& scenario_;
  std::optional<Grid> edited_;
  const Query& query_;
  std::span<const Panel> panels_;
  const Screen& screen_;
  std::vector<std::vector<Cell>> routes_;
};

}  // namespace

void draw_panels(std::ostream& out, const Scenario& scenario, const Query& query, std::span<const Panel> panels,
                 const Screen& screen) {
  const PanelRow row(scenario, query, panels, screen);
  const std::vector<Cell> focus = row.everything_drawn();
  const int rows = std::max(screen.rows - 2, 5);
  const int columns = std::max(screen.columns, 10);
  const int half = (columns - kCanvasGap) / 2;
  Viewport view = fit_viewport(scenario.grid, focus, columns, rows);
  if ((panels.size() > 1 || !scenario.grid.elevations().empty()) && half >= kNarrowestPanel) {
    const Viewport narrow = fit_viewport(scenario.grid, focus, half, rows);
    if (view.is_scaled() || !narrow.is_scaled()) view = narrow;
  }
  row.print(out, view);
  if (const std::optional<Cell> mark = panels.front().mark; mark && view.is_scaled()) {
    row.print(out, fit_viewport(scenario.grid, {&*mark, 1}, std::max(half, 10), std::min(rows, 13)));
  }
}

}  // namespace pathproof
