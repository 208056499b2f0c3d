#pragma once

#include <vector>

#include "spaces/mesh/mesh.h"

// Polygons with no area in plan. Tools leave them to close T-junctions and as the risers of steps, and engines walk
// across them, so taking one out must not leave a wall.

namespace pathproof::mesh {

/// Makes the ends of each upright side one vertex, halfway up, and drops a vertex that follows itself in a polygon.
void close_upright_sides(Mesh& mesh);

/// Whether it lies within `width` of one line in plan.
bool is_sliver(const Mesh& mesh, const Polygon& polygon, double width);

/// Gives the polygons on both sides of the marked ones the same vertices, so that they share edges with each other. The
/// marked ones stay, for the caller to remove.
void join_across(const std::vector<bool>& is_marked, Mesh& mesh);

}  // namespace pathproof::mesh
