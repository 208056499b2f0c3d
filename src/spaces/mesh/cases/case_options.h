#pragma once

#include <cstdint>

#include "spaces/mesh/mesh.h"

namespace pathproof::mesh {

/// Everything that decides which meshes and queries are made.
struct CaseOptions {
  /// No polygon has more than three sides.
  bool triangles = false;
  /// Adds slopes, and storeys over each other.
  bool heights = false;
  bool links = false;
  /// Adds ends on edges and vertices, and polygons with collinear vertices, which Recast does not bake.
  bool edge_cases = false;
  std::size_t max_polygons = kMaxPolygons;
  /// Every mesh carries these, so that a saved one is judged in the same way.
  Rules rules;
  std::uint64_t seed = 1;
};

}  // namespace pathproof::mesh
