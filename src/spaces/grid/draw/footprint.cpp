#include "spaces/grid/draw/footprint.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace pathproof::grid {

Footprint::Footprint(std::span<const Point> path, const Grid& grid, Hex hex)
    : grid_(grid), hex_(hex), is_crossed_(grid.costs().size()) {
  std::optional<Point> before;
  for (const Point point : path) {
    if (!(point.x >= -0.5 && point.y >= -0.5 && point.x <= grid.width() - 0.5 && point.y <= grid.height() - 0.5)) {
      before.reset();
      continue;
    }
    const Point from = std::exchange(before, point).value_or(point);
    if (centre_of(cell_at(point)) == point && centre_of(cell_at(from)) == from) {
      add_between_centres(cell_at(from), cell_at(point));
    } else {
      add_near_line(from, point);
    }
  }
}

void Footprint::add(Cell cell) {
  if (!grid_.contains(cell) || holds(cell)) return;
  is_crossed_[grid_.index(cell)] = true;
  cells_.push_back(cell);
}

void Footprint::add_between_centres(Cell from, Cell to) {
  // A link crosses no cells.
  if (grid_.link_cost(from, to)) {
    links_.emplace_back(from, to);
    from = to;
  }
  if (hex_ != Hex::none) return add_run_of_hexes(from, to);
  const Cell line = to - from;
  add(from);
  for (int lead = std::abs(line.x) - std::abs(line.y); from != to; add(from)) {
    const Cell step{lead >= 0 ? std::clamp(line.x, -1, 1) : 0, lead <= 0 ? std::clamp(line.y, -1, 1) : 0};
    lead += 2 * (std::abs(step.y * line.x) - std::abs(step.x * line.y));
    from = from + step;
  }
}

/// Of a hop that is no straight run, only the ends.
void Footprint::add_run_of_hexes(Cell from, Cell to) {
  const int steps = hex_distance(hex_, from, to);
  const Cell first = to_axial(hex_, from);
  add(from);
  for (const Cell way : kAxialSteps) {
    const auto along = [&](int step) { return from_axial(hex_, first + Cell{way.x * step, way.y * step}); };
    if (along(steps) != to) continue;
    for (int step = 1; step < steps; ++step) add(along(step));
  }
  add(to);
}

/// A cell for each column or row, and an open one where the line runs along a wall.
void Footprint::add_near_line(Point from, Point to) {
  const Point line = to - from;
  double Point::*const axis = std::abs(line.x) >= std::abs(line.y) ? &Point::x : &Point::y;
  const auto [low, high] = std::minmax(from.*axis, to.*axis);
  for (auto i = static_cast<int>(std::ceil(low)); i <= high && low < high; ++i) {
    const Point point = from + line * ((i - from.*axis) / (line.*axis));
    const auto cell_near = [&](double nudge) {
      return cell_at({std::round(point.x + nudge), std::round(point.y + nudge)});
    };
    add(grid_.is_open(cell_near(-1e-6)) ? cell_near(-1e-6) : cell_near(1e-6));
  }
}

}  // namespace pathproof::grid
