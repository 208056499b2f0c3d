#pragma once

#include <functional>
#include <optional>

#include "spaces/mesh/edges.h"

// Changes to a mesh, for making cases and for shrinking them. None of them checks the gate's promises.

namespace pathproof::mesh {

/// Moves vertices, links and ends alike. Polygons stay anticlockwise, even in a mirror.
void move_points(MeshScenario& scenario, const std::function<Place(Place)>& moved);

/// The turns and reflections of a square.
inline constexpr int kOrientations = 8;
Place oriented(Place point, int orientation);

/// Also drops the vertices that no polygon has any more.
void keep_polygons(Mesh& mesh, const std::function<bool(Index polygon)>& is_kept);

void cut_into_triangles(Mesh& mesh);
/// The outline of the two polygons that have these sides of one edge. It may be concave.
Polygon union_of(const Mesh& mesh, Side side, Side twin);

}  // namespace pathproof::mesh
