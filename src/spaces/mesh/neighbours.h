#pragma once

#include <vector>

#include "spaces/mesh/edges.h"

namespace pathproof::mesh {

/// Which polygons of a conforming mesh share an edge.
class Neighbours {
 public:
  explicit Neighbours(const Mesh& mesh);

  /// The same edge in the polygon beyond. It does not exist where the edge is a wall.
  Side across(Index polygon, std::size_t side) const { return twins_[first_side_[polygon] + side]; }
  /// For each polygon, the lowest number of any that can be walked to from it, without links.
  std::vector<Index> islands() const;

 private:
  std::vector<Index> first_side_;
  std::vector<Side> twins_;
};

}  // namespace pathproof::mesh
