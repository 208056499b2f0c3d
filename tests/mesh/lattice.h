#pragma once

#include <cmath>

#include "base/random.h"
#include "spaces/mesh/conform.h"
#include "spaces/mesh/plan.h"

namespace pathproof::mesh {

/// A lattice with holes, so that it is full of collinear vertices and pinches. Some are squashed into slivers, or
/// turned, moved far out and rounded to single precision, which leaves their rows only nearly collinear.
inline Mesh awkward_lattice(Random& random, int side) {
  const double angle = random.percent(40) ? 0 : random.below(628) / 100.0;
  const double squash = random.percent(20) ? 0.02 : 1;
  const double offset = squash == 1 && random.percent(40) ? 30'000 : 0;
  const double jitter = random.percent(30) ? 0.002 : 0;
  const bool is_single = random.percent(60);
  Mesh mesh;
  for (int i = 0; i < (side + 1) * (side + 1); ++i) {
    const int row = i / (side + 1);
    const double x = i % (side + 1) + jitter * random.between(-100, 100);
    const double z = (row + jitter * random.between(-100, 100)) * squash;
    const Place at{offset + x * std::cos(angle) - z * std::sin(angle), 0, x * std::sin(angle) + z * std::cos(angle)};
    mesh.vertices.push_back(is_single ? Place{static_cast<float>(at.x), 0, static_cast<float>(at.z)} : at);
  }
  const int holes = random.between(5, 35);
  for (int cell = 0; cell < side * side; ++cell) {
    const auto a = static_cast<Index>(cell + cell / side);
    const Index d = a + side + 1;
    if (jitter == 0 && cell % side + 1 < side && random.percent(20)) {
      mesh.polygons.push_back({a, a + 1, a + 2, d + 2, d + 1, d});
      ++cell;
      continue;
    }
    const std::vector<std::vector<Polygon>> shapes{
        {{a, a + 1, d + 1, d}}, {{a, a + 1, d + 1}, {a, d, d + 1}}, {{a, a + 1, d}, {a + 1, d + 1, d}}};
    for (const Polygon& polygon : random.pick(shapes)) {
      if (cell == 0 || !random.percent(holes)) mesh.polygons.push_back(polygon);
    }
  }
  return mesh;
}

/// A ramp that winds round the origin, a quarter turn and a height of 1 for each polygon. With an inner radius of 0
/// they all share one vertex.
inline Mesh spiral_ramp(int quarters, double inner_radius) {
  Mesh mesh;
  for (Index i = 0; std::cmp_less_equal(i, quarters); ++i) {
    const Flat way = std::array<Flat, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}[i % 4];
    mesh.vertices.push_back({way.x * inner_radius, inner_radius == 0 ? 0.0 : i, way.z * inner_radius});
    mesh.vertices.push_back({way.x * 4, static_cast<double>(i), way.z * 4});
    if (i > 0) mesh.polygons.push_back({2 * i - 2, 2 * i - 1, 2 * i + 1, 2 * i});
  }
  return conform(mesh).mesh;
}

/// On a vertex, on an edge, or inside.
inline Place awkward_point(const Mesh& mesh, Random& random) {
  const Polygon polygon = random.pick(mesh.polygons);
  const Place vertex = mesh.vertices[polygon[0]];
  const Place other = random.percent(50) ? mesh.vertices[polygon[1]] : centre_of(mesh, polygon);
  return between(vertex, other, random.pick(std::array{0.0, 0.5, 0.3, 1.0}));
}

}  // namespace pathproof::mesh
