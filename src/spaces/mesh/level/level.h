#pragma once

#include "base/non_copyable.h"
#include "results/findings.h"
#include "spaces/mesh/conform.h"
#include "spaces/mesh/edges.h"
#include "spaces/mesh/locator.h"
#include "spaces/mesh/scale.h"

namespace pathproof::mesh {

/// A side with no polygon beyond it. The ground is on its left.
struct Wall {
  Side side;
  Place from;
  Place to;

  Flat way() const { return in_plan(to) - in_plan(from); }
  Place nearest_to(Place point) const {
    return between(from, to, nearest_share(in_plan(point), in_plan(from), in_plan(to)));
  }
  Box box() const;
};

/// A mesh as the lint's checks see it. They work on the conformed mesh, which may have flaws or no polygon at all, and
/// give the numbers that polygons have in the file.
struct Level : NonCopyable {
  Level(Mesh file, std::optional<double> weld_distance);

  std::string name_of(Place point) const { return name_of_point(point, is_flat, mesh.up); }
  Index number_of(Index polygon) const { return conformed.origins[polygon]; }
  /// `numbers` are the file's.
  Finding finding(const FindingKind& kind, Place at, std::vector<Index> numbers, std::string message) const;

  Mesh as_read;
  bool is_flat;
  std::optional<double> weld;
  Conformed conformed;
  const Mesh& mesh;
  Scale scale;
  Locator locator;
  /// By the file's numbers: whether a flaw names the polygon. Other checks leave those alone, or one fault would be
  /// many.
  std::vector<bool> is_flawed;
  /// In the order of their polygons and sides.
  std::vector<Wall> walls;
  BoxTree wall_tree;
  /// Where each link begins that the reader left out, as its engine does.
  Path unattached_links;
};

/// As in "polygon 3", "polygons 3 and 4" or "polygons 3, 4, 5, 6 and 20 more".
std::string name_polygons(const std::vector<Index>& numbers);

}  // namespace pathproof::mesh
