#pragma once

#include <vector>

#include "spaces/mesh/edges.h"

// Engines join polygons whose sides only run along each other, as at the border of two tiles. Here, two polygons are
// joined only where they share a whole edge, so such sides must be cut up and given the same vertices.

namespace pathproof::mesh {

/// Part of a side. Its ends are shares of the side's length, and `from` may be the larger.
struct Stretch {
  Side side;
  double from = 0;
  double to = 1;
};

/// Two stretches that are to be one edge, `from` on `from` and `to` on `to`.
struct Seam {
  Stretch one;
  Stretch other;
};

/// `share` is 0 at the side's start, and 1 at its end.
Place point_on(const Mesh& mesh, Side side, double share);
/// The farther that the two stretches are apart, of their two ends.
double width_of(const Mesh& mesh, const Seam& seam);

/// Makes each seam an edge. Vertices that become one meet in the middle, and so do points of a side that are within
/// `snap` of each other. Polygons keep their numbers. An edge has room for only two of them, so where seams overlap the
/// narrowest is made. Returns a place on each seam that lost some of its length in that way.
std::vector<Place> sew(std::vector<Seam> seams, double snap, Mesh& mesh);

}  // namespace pathproof::mesh
