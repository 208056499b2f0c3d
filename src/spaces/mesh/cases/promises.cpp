#include "spaces/mesh/cases/promises.h"

#include <set>

#include "spaces/mesh/cases/spots.h"
#include "spaces/mesh/exact.h"

namespace pathproof::mesh {
namespace {

/// For each side of `polygon`, as a directed line: whether the points of `other` all pass a test of side_of().
template <class Test>
std::size_t count_sides_with_all(const Mesh& mesh, const Polygon& polygon, const Polygon& other, Test test) {
  const auto point = [&](Index vertex) { return in_plan(mesh.vertices[vertex]); };
  std::size_t count = 0;
  Index from = polygon.back();
  for (const Index to : polygon) {
    if (std::ranges::all_of(other, [&](Index vertex) { return test(side_of(point(from), point(to), point(vertex))); }))
      ++count;
    from = to;
  }
  return count;
}

/// Coordinates are round, so this arithmetic is exact.
bool is_a_gentle_plane(const Mesh& mesh, const Polygon& polygon) {
  // Newell's normal: the polygon's areas as seen along each axis.
  Place normal;
  Place a = mesh.vertices[polygon.back()];
  for (const Index vertex : polygon) {
    const Place b = mesh.vertices[vertex];
    normal = {normal.x + (a.y - b.y) * (a.z + b.z), normal.y + (a.z - b.z) * (a.x + b.x),
              normal.z + (a.x - b.x) * (a.y + b.y)};
    a = b;
  }
  const auto is_in_plane = [&](Index vertex) {
    const Place b = mesh.vertices[vertex];
    return dot(in_plan(normal), in_plan(b) - in_plan(a)) + normal.y * (b.y - a.y) == 0;
  };
  return dot(in_plan(normal), in_plan(normal)) <= normal.y * normal.y && std::ranges::all_of(polygon, is_in_plane);
}

bool is_a_storey_above(const Mesh& mesh, const Polygon& upper, const Polygon& lower) {
  const auto height = [&](Index vertex) { return mesh.vertices[vertex].y; };
  return height(std::ranges::min(upper, {}, height)) - height(std::ranges::max(lower, {}, height)) >= kHeadroom;
}

/// Some engines join polygons at a T-junction, and some do not.
bool keeps_its_vertices_off(const Mesh& mesh, const Polygon& polygon, const Polygon& other) {
  return std::ranges::all_of(polygon, [&](Index vertex) {
    const Flat point = in_plan(mesh.vertices[vertex]);
    return std::ranges::count(other, vertex) > 0 ||
           length(in_plan(nearest_in_plan(mesh, other, point)) - point) >= kClearance;
  });
}

bool meet_cleanly(const Mesh& mesh, const Polygon& a, const Polygon& b) {
  if (is_a_storey_above(mesh, a, b) || is_a_storey_above(mesh, b, a)) return true;
  const auto is_outside = [](int side) { return side <= 0; };
  const bool overlap = count_sides_with_all(mesh, a, b, is_outside) + count_sides_with_all(mesh, b, a, is_outside) == 0;
  return !overlap && std::ranges::count_if(a, [&](Index vertex) { return std::ranges::count(b, vertex) > 0; }) <= 2 &&
         keeps_its_vertices_off(mesh, a, b) && keeps_its_vertices_off(mesh, b, a);
}

bool has_sound_polygons(const Mesh& mesh, const CaseOptions& options) {
  std::set<Index> used;
  for (const Polygon& polygon : mesh.polygons) {
    if (!is_plain_polygon(mesh, polygon, options) || (options.triangles && polygon.size() > 3)) return false;
    used.insert(polygon.begin(), polygon.end());
  }
  if (used.size() != mesh.vertices.size()) return false;
  const Locator locator(mesh);
  for (Index polygon = 0; polygon < mesh.polygons.size(); ++polygon) {
    for (const Index other : locator.tree().meeting(box_of(mesh, mesh.polygons[polygon]).grown(kClearance))) {
      if (other < polygon && !meet_cleanly(mesh, mesh.polygons[polygon], mesh.polygons[other])) return false;
    }
  }
  return true;
}

}  // namespace

double rounded_to(double step, double number) {
  return std::round(number / step) * step + 0.0;
}

bool is_round(Place point) {
  return point == Place{rounded_to(kGrain, point.x), rounded_to(kGrain, point.y), rounded_to(kGrain, point.z)};
}

bool has_collinear_vertices(const Mesh& mesh, const Polygon& polygon) {
  const auto point = [&](std::size_t i) { return in_plan(mesh.vertices[polygon[i % polygon.size()]]); };
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    if (side_of(point(i), point(i + 1), point(i + 2)) == 0) return true;
  }
  return false;
}

bool is_plain_polygon(const Mesh& mesh, const Polygon& polygon, const CaseOptions& options) {
  if (!options.edge_cases && has_collinear_vertices(mesh, polygon)) return false;
  std::set<Place> points;
  for (const Index vertex : polygon) points.insert(mesh.vertices[vertex]);
  return polygon.size() <= kMostSidesOfACase && points.size() == polygon.size() && signed_area(mesh, polygon) > 0 &&
         count_sides_with_all(mesh, polygon, polygon, [](int side) { return side >= 0; }) == polygon.size() &&
         is_a_gentle_plane(mesh, polygon);
}

bool keeps_promises(const Mesh& mesh, const CaseOptions& options) {
  if (mesh.polygons.empty() || mesh.polygons.size() > options.max_polygons) return false;
  if ((!options.heights && !mesh.is_flat()) || (!options.links && !mesh.links.empty())) return false;
  if (!std::ranges::all_of(mesh.vertices, is_round) || !has_sound_polygons(mesh, options)) return false;
  if (mesh.links.empty()) return true;
  const Spots spots(mesh);
  return std::ranges::all_of(mesh.links, [&](const Link& link) { return spots.allow(link); });
}

bool keeps_promises(const MeshScenario& scenario, const CaseOptions& options) {
  if (!keeps_promises(scenario.mesh, options)) return false;
  const Spots spots(scenario.mesh);
  const auto is_allowed = [&](Place end) {
    return spots.kind_of(end) >= (options.edge_cases ? Spot::on_an_edge : Spot::inside);
  };
  return std::ranges::all_of(scenario.queries,
                             [&](const Query& query) { return is_allowed(query.start) && is_allowed(query.goal); });
}

}  // namespace pathproof::mesh
