#include "spaces/mesh/formats/godot/links.h"

#include "spaces/mesh/formats/godot/placement.h"
#include "spaces/mesh/formats/mesh_builder.h"

namespace pathproof::mesh {
namespace {

/// The scalar product of the ways from `origin` to two points.
double product_from(Place origin, Place a, Place b) {
  return dot(in_plan(a) - in_plan(origin), in_plan(b) - in_plan(origin)) + (a.y - origin.y) * (b.y - origin.y);
}

/// By distance in space, so on a slope it is not straight under the point.
Place nearest_on_triangle(Place a, Place b, Place c, Place point) {
  const double bb = product_from(a, b, b);
  const double bc = product_from(a, b, c);
  const double cc = product_from(a, c, c);
  const double whole = bb * cc - bc * bc;
  // The point's foot on the triangle's plane is at a + (b - a) * to_b / whole + (c - a) * to_c / whole.
  const double to_b = product_from(a, b, point) * cc - product_from(a, c, point) * bc;
  const double to_c = product_from(a, c, point) * bb - product_from(a, b, point) * bc;
  if (to_b > 0 && to_c > 0 && to_b + to_c < whole) {
    // On level ground, keep the numbers that the user typed.
    if (a.y == b.y && a.y == c.y) return {point.x, a.y, point.z};
    return between(a, between(b, c, to_c / (to_b + to_c)), (to_b + to_c) / whole);
  }
  const auto on_side = [&](Place from, Place to) {
    return from == to
               ? from
               : between(from, to, std::clamp(product_from(from, to, point) / product_from(from, to, to), 0.0, 1.0));
  };
  return std::ranges::min({on_side(a, b), on_side(b, c), on_side(c, a)}, {},
                          [&](Place other) { return distance_in_space(point, other); });
}

BoxTree tree_of_polygons(const Mesh& mesh) {
  std::vector<Box> boxes(mesh.polygons.size());
  std::ranges::transform(mesh.polygons, boxes.begin(), [&](const Polygon& polygon) { return box_of(mesh, polygon); });
  return BoxTree(boxes);
}

}  // namespace

GodotLinker::GodotLinker(Mesh& mesh, bool is_2d, double radius)
    : mesh_(mesh), is_2d_(is_2d), radius_(radius), tree_(tree_of_polygons(mesh)) {}

bool GodotLinker::add(const SceneNode& node) {
  const NodeTransform placement = placement_of(node, is_2d_);
  const auto end = [&](std::string_view key) {
    return attach(placement.applied_to(godot_point(node.settings, key, is_2d_)));
  };
  const std::optional<Place> from = end("start_position");
  const std::optional<Place> to = end("end_position");
  if (!from || !to) return false;
  mesh_.links.push_back({*from, *to, distance_in_plan(*from, *to)});
  if (node.settings.is_on("bidirectional", true)) mesh_.links.push_back({*to, *from, distance_in_plan(*from, *to)});
  check_link_count(mesh_.links.size());
  return true;
}

std::optional<Place> GodotLinker::attach(Place end) const {
  std::optional<Place> nearest;
  for (const Index number : tree_.meeting(Box::around(in_plan(end), radius_))) {
    const Polygon& polygon = mesh_.polygons[number];
    const auto corner = [&](std::size_t i) { return mesh_.vertices[polygon[i]]; };
    for (std::size_t i = 2; i < polygon.size(); ++i) {
      const Place other = nearest_on_triangle(corner(0), corner(i - 1), corner(i), end);
      if (distance_in_space(end, other) < (nearest ? distance_in_space(end, *nearest) : radius_)) nearest = other;
    }
  }
  return nearest;
}

}  // namespace pathproof::mesh
