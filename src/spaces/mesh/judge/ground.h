#pragma once

#include <span>
#include <vector>

#include "spaces/mesh/locator.h"

namespace pathproof::mesh {

/// Their numbers, in rising order.
using PolygonSet = std::vector<Index>;

bool have_one_in_common(const PolygonSet& a, const PolygonSet& b);

/// The judge's reading of a conforming mesh. The solvers cut it into triangles and make exact tests. This takes the
/// polygons as they stand, and only ever asks whether two things are within some distance, so no collinear case is
/// special.
class Ground {
 public:
  /// A polygon that a line comes to, and the share of the line at which it first does.
  struct Crossing {
    Index polygon = 0;
    double share = 0;
  };

  struct Sweep {
    /// In the order of their shares.
    std::vector<Crossing> crossings;
    /// Those of them that the line ends on. None if it leaves the mesh.
    PolygonSet arrival;
    /// For a line that leaves the mesh, the share at which it does.
    double farthest = 0;
  };

  /// Both must outlive it.
  Ground(const Mesh& mesh, const Locator& locator);

  const Mesh& mesh() const { return mesh_; }
  const Locator& locator() const { return locator_; }
  double precision() const { return locator_.precision(); }
  std::string name_of(Place point) const { return name_of_point(point, is_flat_, mesh_.up); }

  std::span<const Index> polygons_with(Index vertex) const {
    return {polygons_.data() + first_polygon_[vertex], polygons_.data() + first_polygon_[vertex + 1]};
  }
  /// The polygon that has a side from one vertex to the other, or kNone.
  Index polygon_with_side(Index from, Index to) const;
  /// The vertices before and after one that the polygon has.
  std::pair<Index, Index> beside(Index polygon, Index vertex) const;

  /// The links that begin within the precision of a point, in plan.
  std::vector<Index> links_from(Flat point) const;
  /// Whether a link begins or ends there, on one of those polygons.
  bool is_at_a_link(Flat point, const PolygonSet& polygons) const;

  /// Follows a line from some polygons across shared edges. It may stray by `tolerance`.
  Sweep sweep(const PolygonSet& from, Flat start, Flat end, double tolerance) const;

 private:
  Flat point_of(Index vertex) const { return in_plan(mesh_.vertices[vertex]); }
  bool is_near(Index polygon, Flat point, double tolerance) const;
  /// Link i has the ends 2i and 2i + 1.
  std::vector<Index> link_ends_at(Flat point) const;

  const Mesh& mesh_;
  const Locator& locator_;
  bool is_flat_;
  /// Those of each vertex in turn, and where each vertex's begin.
  std::vector<Index> polygons_;
  std::vector<Index> first_polygon_;
  BoxTree link_ends_;
};

}  // namespace pathproof::mesh
