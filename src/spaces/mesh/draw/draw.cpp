#include "spaces/mesh/draw/draw.h"

#include <stdexcept>

namespace pathproof::mesh {

void draw_routes(std::ostream& out, const Mesh& mesh, const Query& /*query*/, std::span<const Panel> panels,
                 const Screen& /*screen*/) {
  for (const Panel& panel : panels) {
    out << panel.title << ':';
    for (const Place point : panel.path) out << ' ' << name_of_point(point, mesh.is_flat(), mesh.up);
    out << "\n\n";
  }
}

void list_polygons(std::ostream& /*out*/, const Mesh& /*mesh*/) {}

std::unique_ptr<Sketch> sketch_of(const Mesh& /*mesh*/, std::span<const Place> /*focus*/) {
  throw std::logic_error("a mesh has no SVG picture");
}

}  // namespace pathproof::mesh
