#include "spaces/mesh/cases/reshape.h"

#include "spaces/mesh/conform.h"
#include "spaces/mesh/plan.h"
#include "spaces/mesh/triangulate.h"

namespace pathproof::mesh {

void move_points(MeshScenario& scenario, const std::function<Place(Place)>& moved) {
  // Adding 0 turns -0 into 0, which is what a person would write.
  const auto move = [&](Place point) {
    const Place to = moved(point);
    return Place{to.x + 0.0, to.y + 0.0, to.z + 0.0};
  };
  Mesh& mesh = scenario.mesh;
  for (Place& vertex : mesh.vertices) vertex = move(vertex);
  for (Link& link : mesh.links) link = {move(link.from), move(link.to), link.cost};
  for (Query& query : scenario.queries) query.move_ends(move);
  for (Polygon& polygon : mesh.polygons) {
    if (signed_area(mesh, polygon) < 0) std::ranges::reverse(polygon);
  }
}

Place oriented(Place point, int orientation) {
  if (orientation >= kOrientations / 2) std::swap(point.x, point.z);
  for (int turn = 0; turn < orientation % 4; ++turn) point = {-point.z, point.y, point.x};
  return point;
}

void keep_polygons(Mesh& mesh, const std::function<bool(Index)>& is_kept) {
  std::vector<Polygon> kept;
  for (Index polygon = 0; polygon < mesh.polygons.size(); ++polygon) {
    if (is_kept(polygon)) kept.push_back(mesh.polygons[polygon]);
  }
  mesh.polygons = std::move(kept);
  remove_unused_vertices(mesh);
}

void cut_into_triangles(Mesh& mesh) {
  std::vector<Polygon> triangles;
  for (const Polygon& polygon : mesh.polygons) {
    for (const auto& [a, b, c] : triangulate(mesh, polygon)) triangles.push_back({polygon[a], polygon[b], polygon[c]});
  }
  mesh.polygons = std::move(triangles);
}

Polygon union_of(const Mesh& mesh, Side side, Side twin) {
  Polygon outline;
  for (const Side shared : {side, twin}) {
    const Polygon& polygon = mesh.polygons[shared.polygon];
    for (std::size_t i = 1; i < polygon.size(); ++i) outline.push_back(polygon[(shared.number + i) % polygon.size()]);
  }
  return outline;
}

}  // namespace pathproof::mesh
