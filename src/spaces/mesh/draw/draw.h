#pragma once

#include <memory>
#include <ostream>

#include "base/screen.h"
#include "model/drawing.h"
#include "spaces/mesh/mesh.h"

// The pictures of a Map, for a conforming mesh. An expanded place is the centre_of() a polygon that a search entered.

namespace pathproof::mesh {

void draw_routes(std::ostream& out, const Mesh& mesh, const Query& query, std::span<const Panel> panels,
                 const Screen& screen);
/// Its polygons and links, for a mesh that is small enough to work through by hand.
void list_polygons(std::ostream& out, const Mesh& mesh);
std::unique_ptr<Sketch> sketch_of(const Mesh& mesh, std::span<const Place> focus);

}  // namespace pathproof::mesh
