#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "spaces/grid/hex.h"
#include "spaces/grid/path.h"

namespace pathproof::grid {

inline double dot(Point a, Point b) {
  return a.x * b.x + a.y * b.y;
}
/// Positive when `b` is clockwise from `a` on the screen.
inline double cross(Point a, Point b) {
  return a.x * b.y - a.y * b.x;
}
inline double norm(Point a) {
  return std::sqrt(dot(a, a));
}
/// A quarter turn clockwise on the screen.
inline Point to_the_right(Point a) {
  return {-a.y, a.x};
}
/// Zero stays zero.
inline Point unit(Point a) {
  const double length = norm(a);
  return length == 0 ? a : a * (1 / length);
}

/// Needs a point within the range of int.
inline Cell cell_under(Point point) {
  return {static_cast<int>(std::floor(point.x + 0.5)), static_cast<int>(std::floor(point.y + 0.5))};
}
inline Point nearest_in(Cell cell, Point point) {
  return {std::clamp(point.x, cell.x - 0.5, cell.x + 0.5), std::clamp(point.y, cell.y - 0.5, cell.y + 0.5)};
}
/// The cells that a disc may touch.
inline Rect cells_round(Point centre, double radius) {
  return Rect{cell_under(centre - Point{radius, radius}), 1, 1}.joined(
      {cell_under(centre + Point{radius, radius}), 1, 1});
}
inline double distance_to_line(Point point, Point from, Point to) {
  const Point line = to - from;
  const double share = line == Point{} ? 0 : std::clamp(dot(point - from, line) / dot(line, line), 0.0, 1.0);
  return norm(point - from - line * share);
}

/// From the top-left cell of an agent to its middle.
inline Point middle_offset(int agent_size) {
  return Point{0.5, 0.5} * (agent_size - 1);
}

/// From one row of hexes to the next, where neighbours are 1 apart.
inline constexpr double kHexPitch = std::numbers::sqrt3 / 2;

/// Where a cell's centre really is, with neighbours 1 apart. For squares, that is the cell itself.
inline Point true_centre(Hex hex, Cell cell) {
  if (hex == Hex::none) return cell;
  const double shift = is_shifted(hex, cell) ? 0.5 : 0;
  return shifts_columns(hex) ? Point{cell.x * kHexPitch, cell.y + shift} : Point{cell.x + shift, cell.y * kHexPitch};
}

}  // namespace pathproof::grid
