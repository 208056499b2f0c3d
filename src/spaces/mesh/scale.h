#pragma once

#include "spaces/mesh/mesh.h"

namespace pathproof::mesh {

/// The distances that count as nothing on one mesh. Engines keep points in single precision, which rounds more the
/// farther a mesh is from the origin.
struct Scale {
  /// How far that rounding can move a vertex, with some to spare. It is the default for --weld.
  double rounding = 0;
  /// How far a path may stray. It is the mesh's own rule, if it has one.
  double precision = 0;
  /// Single precision would blur the polygons, so neither allows for it in full.
  bool is_too_far_out = false;
  /// The median of each polygon's longest side, which slivers do not lower.
  double typical_side = 0;
  /// How far a vertex may be from a line that it was meant to be on. Some tools save only six digits.
  double misalignment = 0;
};

Scale scale_of(const Mesh& mesh);

/// Every point is then near some vertex or edge, so nearly any path would pass.
inline bool hides_whole_polygons(const Scale& scale) {
  return scale.precision > scale.typical_side / 2;
}

}  // namespace pathproof::mesh
