#pragma once

#include <algorithm>
#include <limits>

#include "base/arithmetic.h"
#include "spaces/mesh/mesh.h"

// Arithmetic on a mesh as it is seen from above.

namespace pathproof::mesh {

/// A point or a direction in plan. "Left" and "anticlockwise" mean from +x towards +z.
struct Flat {
  double x = 0;
  double z = 0;

  friend bool operator==(Flat, Flat) = default;
  friend Flat operator+(Flat a, Flat b) { return {a.x + b.x, a.z + b.z}; }
  friend Flat operator-(Flat a, Flat b) { return {a.x - b.x, a.z - b.z}; }
  friend Flat operator*(Flat a, double scale) { return {a.x * scale, a.z * scale}; }
};

inline Flat in_plan(Place point) {
  return {point.x, point.z};
}
inline double dot(Flat a, Flat b) {
  return a.x * b.x + a.z * b.z;
}
/// Positive when `b` points to the left of `a`. It rounds; see side_of() for a sign that does not.
inline double cross(Flat a, Flat b) {
  return a.x * b.z - a.z * b.x;
}
inline double length(Flat direction) {
  return hypotenuse(direction.x, direction.z);
}
inline double distance_in_plan(Place a, Place b) {
  return length(in_plan(b) - in_plan(a));
}
inline double distance_in_space(Place a, Place b) {
  return hypotenuse(distance_in_plan(a, b), b.y - a.y);
}

/// How far along the segment from `a` to `b`, from 0 to 1, its nearest point to `point` lies.
inline double nearest_share(Flat point, Flat a, Flat b) {
  const double square = dot(b - a, b - a);
  return square == 0 ? 0 : std::clamp(dot(point - a, b - a) / square, 0.0, 1.0);
}
inline double distance_to_segment(Flat point, Flat a, Flat b) {
  return length(point - a - (b - a) * nearest_share(point, a, b));
}
inline Place between(Place a, Place b, double share) {
  return {a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.z + (b.z - a.z) * share};
}

/// A rectangle in plan. It starts empty.
struct Box {
  static constexpr double kFar = std::numeric_limits<double>::infinity();

  Flat low{kFar, kFar};
  Flat high{-kFar, -kFar};

  void add(Flat point) {
    low = {std::min(low.x, point.x), std::min(low.z, point.z)};
    high = {std::max(high.x, point.x), std::max(high.z, point.z)};
  }
  static Box around(Flat point, double margin) { return Box{point, point}.grown(margin); }
  Box grown(double margin) const { return {low - Flat{margin, margin}, high + Flat{margin, margin}}; }
  bool meets(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.z <= other.high.z && other.low.z <= high.z;
  }
};

Box box_of(const Mesh& mesh, const Polygon& polygon);
/// Of all its polygons.
Box box_of(const Mesh& mesh);
/// Positive for a polygon that runs anticlockwise.
double signed_area(const Mesh& mesh, const Polygon& polygon);
/// The mean of its vertices, which is inside it if it is convex.
Place centre_of(const Mesh& mesh, const Polygon& polygon);

}  // namespace pathproof::mesh
