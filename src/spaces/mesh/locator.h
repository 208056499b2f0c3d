#pragma once

#include <optional>
#include <vector>

#include "spaces/mesh/box_tree.h"

namespace pathproof::mesh {

/// The point of a convex, anticlockwise polygon that is nearest to `point` in plan, with the polygon's height there.
Place nearest_in_plan(const Mesh& mesh, const Polygon& polygon, Flat point);

/// Says where points are on a conforming mesh, which must outlive it. Thread-safe.
class Locator {
 public:
  explicit Locator(const Mesh& mesh);

  /// The polygons under or over the point that are nearest to it in height: several where it is on an edge or a vertex,
  /// and none where it is off the mesh by more than half the precision.
  std::vector<Index> polygons_at(Place point) const;
  /// The height of each storey at this point, from the lowest.
  std::vector<double> storeys_at(Flat point) const;
  /// The nearest point of the mesh, by distance in space.
  Place snapped(Place point) const;

  double precision() const { return precision_; }
  /// Of the polygons' boxes.
  const BoxTree& tree() const { return tree_; }

 private:
  struct Candidate {
    Index polygon = 0;
    double height = 0;
    double distance = 0;
  };

  std::vector<Candidate> candidates_at(Flat point) const;
  bool is_one_storey(double height, double other_height) const;

  const Mesh& mesh_;
  double precision_;
  BoxTree tree_;
};

}  // namespace pathproof::mesh
