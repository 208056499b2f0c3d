#pragma once

#include "model/place.h"

namespace pathproof::mesh {

/// Where a node of a scene puts its points: the images of the three axes, and of the origin.
struct NodeTransform {
  Place x_axis{1, 0, 0};
  Place y_axis{0, 1, 0};
  Place z_axis{0, 0, 1};
  Place origin;

  Place applied_to(Place point) const;
  /// For a child of this node, whose own transform is `inner`.
  NodeTransform around(const NodeTransform& inner) const;
  /// A mirror turns each face over.
  bool mirrors() const;
};

}  // namespace pathproof::mesh
