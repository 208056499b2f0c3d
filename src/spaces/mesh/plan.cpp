#include "spaces/mesh/plan.h"

namespace pathproof::mesh {

Box box_of(const Mesh& mesh, const Polygon& polygon) {
  Box box;
  for (const Index vertex : polygon) box.add(in_plan(mesh.vertices[vertex]));
  return box;
}

Box box_of(const Mesh& mesh) {
  Box box;
  for (const Polygon& polygon : mesh.polygons) {
    for (const Index vertex : polygon) box.add(in_plan(mesh.vertices[vertex]));
  }
  return box;
}

double signed_area(const Mesh& mesh, const Polygon& polygon) {
  const auto offset = [&](std::size_t i) {
    return in_plan(mesh.vertices[polygon[i]]) - in_plan(mesh.vertices[polygon.front()]);
  };
  double twice = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) twice += cross(offset(i - 1), offset(i));
  return twice / 2;
}

Place centre_of(const Mesh& mesh, const Polygon& polygon) {
  Place sum;
  for (const Index vertex : polygon) {
    const Place point = mesh.vertices[vertex];
    sum = {sum.x + point.x, sum.y + point.y, sum.z + point.z};
  }
  const auto count = static_cast<double>(polygon.size());
  return {sum.x / count, sum.y / count, sum.z / count};
}

}  // namespace pathproof::mesh
