#pragma once

#include <optional>

#include "spaces/mesh/mesh.h"

namespace pathproof::mesh {

/// Makes vertices within `distance` of each other one, by pointing polygons at the first of them. Polygons and vertices
/// keep their numbers, and a polygon may be left with a vertex twice. With no distance it takes the scale's rounding,
/// and never closes a side that has some length.
Mesh welded(Mesh mesh, std::optional<double> distance);

}  // namespace pathproof::mesh
