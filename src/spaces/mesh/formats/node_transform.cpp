#include "spaces/mesh/formats/node_transform.h"

namespace pathproof::mesh {

Place NodeTransform::applied_to(Place point) const {
  const auto along = [&](double Place::*axis) {
    return x_axis.*axis * point.x + y_axis.*axis * point.y + z_axis.*axis * point.z + origin.*axis;
  };
  return {along(&Place::x), along(&Place::y), along(&Place::z)};
}

NodeTransform NodeTransform::around(const NodeTransform& inner) const {
  const NodeTransform turn{x_axis, y_axis, z_axis};
  return {turn.applied_to(inner.x_axis), turn.applied_to(inner.y_axis), turn.applied_to(inner.z_axis),
          applied_to(inner.origin)};
}

bool NodeTransform::mirrors() const {
  const auto& [a, b, c, unused] = *this;
  return a.x * (b.y * c.z - b.z * c.y) + a.y * (b.z * c.x - b.x * c.z) + a.z * (b.x * c.y - b.y * c.x) < 0;
}

}  // namespace pathproof::mesh
