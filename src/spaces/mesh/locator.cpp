#include "spaces/mesh/locator.h"

#include "spaces/mesh/scale.h"

namespace pathproof::mesh {
namespace {

std::vector<Box> boxes_of_polygons(const Mesh& mesh) {
  std::vector<Box> boxes;
  boxes.reserve(mesh.polygons.size());
  for (const Polygon& polygon : mesh.polygons) boxes.push_back(box_of(mesh, polygon));
  return boxes;
}

/// Of the polygon's outline. With `height_weight` 0 it is the nearest in plan, and with 1 the nearest in space.
Place nearest_on_outline(const Mesh& mesh, const Polygon& polygon, Place point, double height_weight) {
  const auto product = [&](Place origin, Place a, Place b) {
    return dot(in_plan(a) - in_plan(origin), in_plan(b) - in_plan(origin)) +
           height_weight * (a.y - origin.y) * (b.y - origin.y);
  };
  Place last = mesh.vertices[polygon.back()];
  Place nearest = last;
  for (const Index vertex : polygon) {
    const Place next = mesh.vertices[vertex];
    const Place on_side =
        between(last, next, std::clamp(product(last, point, next) / product(last, next, next), 0.0, 1.0));
    if (product(point, on_side, on_side) < product(point, nearest, nearest)) nearest = on_side;
    last = next;
  }
  return nearest;
}

/// None unless the polygon covers the point. A polygon need not be planar, so this takes the height between the two
/// places where a line of constant z crosses its outline, which agrees with its neighbours along every edge.
std::optional<double> height_inside(const Mesh& mesh, const Polygon& polygon, Flat point) {
  std::optional<Place> before;
  std::optional<Place> after;
  Place last = mesh.vertices[polygon.back()];
  for (const Index vertex : polygon) {
    const Place next = mesh.vertices[vertex];
    if ((last.z > point.z) != (next.z > point.z)) {
      const Place crossing = between(last, next, (point.z - last.z) / (next.z - last.z));
      (crossing.x <= point.x ? before : after) = crossing;
    }
    last = next;
  }
  if (!before || !after) return std::nullopt;
  return between(*before, *after, (point.x - before->x) / (after->x - before->x)).y;
}

}  // namespace

Place nearest_in_plan(const Mesh& mesh, const Polygon& polygon, Flat point) {
  if (const std::optional<double> height = height_inside(mesh, polygon, point)) return {point.x, *height, point.z};
  return nearest_on_outline(mesh, polygon, {point.x, 0, point.z}, 0);
}

Locator::Locator(const Mesh& mesh)
    : mesh_(mesh), precision_(scale_of(mesh).precision), tree_(boxes_of_polygons(mesh)) {}

std::vector<Locator::Candidate> Locator::candidates_at(Flat point) const {
  // The other half is left for the rounding of a path that begins there.
  const double reach = precision_ / 2;
  std::vector<Candidate> candidates;
  for (const Index polygon : tree_.meeting(Box::around(point, reach))) {
    const Place nearest = nearest_in_plan(mesh_, mesh_.polygons[polygon], point);
    const double distance = length(in_plan(nearest) - point);
    if (distance <= reach) candidates.push_back({polygon, nearest.y, distance});
  }
  return candidates;
}

bool Locator::is_one_storey(double height, double other_height) const {
  // Two points of one slope that are the precision apart in plan differ in height too.
  constexpr double kSteepest = 4;
  constexpr double kSingleRounding = 1e-6;
  return std::abs(height - other_height) <= kSteepest * precision_ + kSingleRounding * std::abs(height);
}

std::vector<Index> Locator::polygons_at(Place point) const {
  std::vector<Candidate> candidates = candidates_at(in_plan(point));
  if (candidates.empty()) return {};
  const double storey =
      std::ranges::min(candidates, {}, [&](const Candidate& one) { return std::abs(one.height - point.y); }).height;
  std::erase_if(candidates, [&](const Candidate& one) { return !is_one_storey(storey, one.height); });
  // A point that is inside one polygon is not also on another, beyond a wall that is thinner than the precision.
  constexpr double kDoubleRounding = 0x1p-48;
  const double farthest = std::ranges::min(candidates, {}, &Candidate::distance).distance +
                          kDoubleRounding * (std::abs(point.x) + std::abs(point.z) + precision_);
  std::vector<Index> polygons;
  for (const Candidate& candidate : candidates) {
    if (candidate.distance <= farthest) polygons.push_back(candidate.polygon);
  }
  return polygons;
}

std::vector<double> Locator::storeys_at(Flat point) const {
  std::vector<Candidate> candidates = candidates_at(point);
  std::ranges::sort(candidates, {}, &Candidate::height);
  std::vector<double> heights;
  for (const Candidate& candidate : candidates) {
    if (heights.empty() || !is_one_storey(heights.back(), candidate.height)) heights.push_back(candidate.height);
  }
  return heights;
}

Place Locator::snapped(Place point) const {
  Place nearest = mesh_.vertices[mesh_.polygons.front().front()];
  const auto offer = [&](Place other) {
    if (distance_in_space(point, other) < distance_in_space(point, nearest)) nearest = other;
  };
  // Nothing outside the box can be nearer than its reach.
  double reach = precision_;
  do {
    reach *= 4;
    for (const Index polygon : tree_.meeting(Box::around(in_plan(point), reach))) {
      offer(nearest_in_plan(mesh_, mesh_.polygons[polygon], in_plan(point)));
      offer(nearest_on_outline(mesh_, mesh_.polygons[polygon], point, 1));
    }
  } while (distance_in_space(point, nearest) > reach);
  return nearest;
}

}  // namespace pathproof::mesh
