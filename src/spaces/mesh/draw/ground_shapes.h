#pragma once

#include "spaces/mesh/draw/page.h"

namespace pathproof::mesh {

/// Whether the mesh is small enough to be drawn with the coordinates of its vertices.
bool shows_coordinates(const Scene& scene);

/// The mesh itself as SVG, and the key to it. `pen` is the width of a wall, and captions keep clear of `signs`.
std::string ground_shapes(const Scene& scene, const Page& page, double pen, const Path& signs);
Key key_to_ground(const Scene& scene);

}  // namespace pathproof::mesh
