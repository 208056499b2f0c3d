#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace pathproof::inline report {

/// A point or a direction in a picture.
struct PagePoint {
  double x = 0;
  double y = 0;

  friend PagePoint operator+(PagePoint a, PagePoint b) { return {a.x + b.x, a.y + b.y}; }
  friend PagePoint operator-(PagePoint a, PagePoint b) { return {a.x - b.x, a.y - b.y}; }
  friend PagePoint operator*(PagePoint a, double factor) { return {a.x * factor, a.y * factor}; }

  double dot(PagePoint other) const { return x * other.x + y * other.y; }
  double length() const { return std::sqrt(dot(*this)); }
  /// Of length 1. No direction at all becomes one to the right.
  PagePoint unit() const { return length() > 0 ? PagePoint{x / length(), y / length()} : PagePoint{1, 0}; }
  PagePoint turned() const { return {-y, x}; }
};

inline constexpr std::array<PagePoint, 8> kEightWays{
    {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};

/// It starts empty.
struct PageBox {
  PagePoint low{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
  PagePoint high = low * -1;

  void add(PagePoint point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  bool is_empty() const { return low.x > high.x; }
  bool holds(PagePoint point) const { return overlaps({point, point}); }
  bool overlaps(const PageBox& other) const {
    return other.high.x >= low.x && other.low.x <= high.x && other.high.y >= low.y && other.low.y <= high.y;
  }
  PagePoint size() const { return high - low; }
  PagePoint centre() const { return (low + high) * 0.5; }
};

}  // namespace pathproof::report
