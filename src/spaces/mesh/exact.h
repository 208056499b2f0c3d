#pragma once

#include <cmath>

#include "spaces/mesh/plan.h"

namespace pathproof::mesh {

/// The slow part of side_of().
int exact_side_of(Flat from, Flat to, Flat point);

/// 1 if the point is left of the line from `from` through `to`, -1 if it is right, and 0 if it is on it. The answer is
/// exact, so no two calls contradict each other, however nearly collinear the points are. The method is from J. R.
/// Shewchuk, "Adaptive Precision Floating-Point Arithmetic and Fast Robust Geometric Predicates", 1997.
inline int side_of(Flat from, Flat to, Flat point) {
  constexpr double kMostRounding = 4e-16;
  const double first = (to.x - from.x) * (point.z - from.z);
  const double second = (to.z - from.z) * (point.x - from.x);
  if (std::abs(first - second) > kMostRounding * (std::abs(first) + std::abs(second))) return first > second ? 1 : -1;
  return exact_side_of(from, to, point);
}

}  // namespace pathproof::mesh
