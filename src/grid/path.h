#pragma once

#include <vector>

#include "grid/cell.h"
#include "grid/names.h"

namespace pathproof {

/// Whole numbers are cell centres. Real numbers hold whatever a solver says, so the judge sees it unrounded.
struct Point {
  double x = 0;
  double y = 0;

  friend bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double scale) { return {a.x * scale, a.y * scale}; }
};

inline Point centre_of(Cell cell) {
  return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

/// Needs a cell centre within the range of int.
inline Cell cell_at(Point point) {
  return {static_cast<int>(point.x), static_cast<int>(point.y)};
}

using Path = std::vector<Point>;

/// What may lie between two points of a path: one step, a straight or diagonal run, any line between the centres of
/// cells, or any line at all.
enum class PathStyle { cells, waypoints, any_angle, continuous };
inline constexpr Names<PathStyle, 4> kPathStyleNames{{"cells", "waypoints", "any-angle", "continuous"}};

/// Such a path is in true lengths, and may beat the grid's optimum.
constexpr bool is_any_angle(PathStyle style) {
  return style == PathStyle::any_angle || style == PathStyle::continuous;
}

}  // namespace pathproof
