#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spaces/mesh/mesh.h"

namespace pathproof::mesh {

/// What stops a mesh from having one meaning. The numbers are those of the mesh as it was read.
struct Flaw {
  enum class Kind {
    concave,       ///< One polygon, which may also cross itself.
    flipped,       ///< Two polygons on the same side of the edge that they share.
    crowded_edge,  ///< Three or more polygons at one edge.
  };

  Kind kind = Kind::concave;
  std::vector<Index> polygons;
  Place at;
};

/// A conforming mesh has welded vertices, all in use. Each polygon is convex but for rounding, has an area, and
/// runs anticlockwise. An edge has one polygon, or one on each side. Both ends of each link are on the mesh.
struct Conformed {
  /// Conforming, if there are no flaws. It may have no polygon left.
  Mesh mesh;
  /// For each of its polygons, the number that it had.
  std::vector<Index> origins;
  std::vector<Flaw> flaws;
  /// These were left out. Where a polygon with no area lay between others, those are now joined to each other.
  std::vector<Index> without_area;
  std::vector<Index> repeated;
  std::vector<Index> dead_links;
};

/// Welds first, as welded() does. A conforming mesh comes out as it went in.
Conformed conform(Mesh mesh, std::optional<double> weld_distance = std::nullopt);

/// The others keep their order.
void remove_unused_vertices(Mesh& mesh);

/// As in "polygon 3 is concave at (1, 2)". `as_read` is what was conformed.
std::string describe(const Flaw& flaw, const Mesh& as_read);

}  // namespace pathproof::mesh
