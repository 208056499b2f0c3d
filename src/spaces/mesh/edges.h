#pragma once

#include <functional>
#include <span>

#include "spaces/mesh/mesh.h"

namespace pathproof::mesh {

/// One side of one polygon.
struct Side {
  Index polygon = kNone;
  Index number = 0;

  bool exists() const { return polygon != kNone; }
};

inline Index start_of(const Mesh& mesh, Side side) {
  return mesh.polygons[side.polygon][side.number];
}
inline Index end_of(const Mesh& mesh, Side side) {
  const Polygon& polygon = mesh.polygons[side.polygon];
  return polygon[(side.number + 1) % polygon.size()];
}

/// For each pair of vertices that some side joins, gives all such sides, in the order of their polygons. The mesh need
/// not be conforming.
void for_each_edge(const Mesh& mesh, const std::function<void(std::span<const Side>)>& visit);

}  // namespace pathproof::mesh
