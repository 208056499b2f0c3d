#pragma once

#include <compare>
#include <vector>

namespace pathproof::inline model {

/// Where a query or a path can be. What the numbers mean is its space's business: a grid has a column and a row in
/// them, a mesh a point with y up, and a graph only a node's number. They are real numbers, so that the judge sees
/// whatever a planner says, unrounded.
struct Place {
  double x = 0;
  double y = 0;
  double z = 0;

  friend auto operator<=>(Place, Place) = default;
};

using Path = std::vector<Place>;

}  // namespace pathproof::model
