#pragma once

#include <array>
#include <vector>

#include "spaces/mesh/mesh.h"

namespace pathproof::mesh {

/// Cuts an anticlockwise polygon into triangles that each have an area, by clipping ears. The numbers are places in the
/// polygon's list of vertices. Rounding leaves dents where vertices were collinear, and those are kept. Empty if the
/// polygon touches or crosses itself.
std::vector<std::array<Index, 3>> triangulate(const Mesh& mesh, const Polygon& polygon);

}  // namespace pathproof::mesh
