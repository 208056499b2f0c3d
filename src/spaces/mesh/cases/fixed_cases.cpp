#include "spaces/mesh/cases/cases.h"
#include "spaces/mesh/cases/draft.h"
#include "spaces/mesh/cases/promises.h"
#include "spaces/mesh/cases/reshape.h"
#include "spaces/mesh/cases/spots.h"
#include "spaces/mesh/cases/trap_shapes.h"

namespace pathproof::mesh {
namespace {

/// Cutting a trap into triangles may have put an edge under a stop or a link, which then moves aside.
MeshScenario with_trips(Trap trap, const CaseOptions& options, int variant) {
  const Spots spots(trap.mesh);
  for (Place& stop : trap.stops) stop = spots.inside(stop).value();
  for (Link& link : trap.mesh.links) link = {spots.inside(link.from).value(), spots.inside(link.to).value(), link.cost};
  std::vector<Query> trips;
  for (const Place start : trap.stops) {
    for (const Place goal : trap.stops) {
      if (start != goal || (variant == 0 && start == trap.stops.front())) trips.push_back({start, goal});
    }
  }
  // The variants share out the edges of a trap among them.
  std::size_t count = variant;
  for (Index polygon = 0; options.edge_cases && polygon < trap.mesh.polygons.size(); ++polygon) {
    for (const Place end : spots.on_edges_of(polygon)) {
      if (++count % kOrientations != 0) continue;
      const Place stop = trap.stops[(count / kOrientations) % trap.stops.size()];
      trips.insert(trips.end(), {{end, stop}, {stop, end}});
    }
  }
  return {trap.mesh, trips};
}

/// Beyond the eight orientations, variants are cut into triangles and have no side along an axis.
MeshScenario variant_of(Trap trap, const CaseOptions& options, int variant) {
  const bool is_slanted = variant >= kOrientations;
  Mesh& mesh = trap.mesh;
  mesh.rules = options.rules;
  // A port must not depend on which vertex or polygon comes first.
  for (Polygon& polygon : mesh.polygons) std::ranges::rotate(polygon, polygon.begin() + variant % std::ssize(polygon));
  if (variant % 2 == 1) std::ranges::reverse(mesh.polygons);
  const auto is_edge_case = [&](const Polygon& polygon) { return has_collinear_vertices(mesh, polygon); };
  if (options.triangles || is_slanted || (!options.edge_cases && std::ranges::any_of(mesh.polygons, is_edge_case)))
    cut_into_triangles(mesh);
  MeshScenario scenario = with_trips(std::move(trap), options, variant);
  move_points(scenario, [&](Place point) {
    if (!is_slanted) return oriented(point, variant);
    return oriented({2 * point.x - point.z, point.y, point.x + 2 * point.z}, variant % 2 == 0 ? 0 : kOrientations - 1);
  });
  return scenario;
}

enum class Filling { nothing, halves, other_halves, square };

/// `pattern` has a digit in base `fillings` for each square.
Mesh filled_squares(int pattern, int fillings) {
  Draft draft;
  for (int square = 0; square < 4; ++square, pattern /= fillings) {
    const auto filling = static_cast<Filling>(pattern % fillings);
    if (filling == Filling::square) {
      draft.add_square(square % 2, square / 2);
    } else if (filling != Filling::nothing) {
      draft.add_halves(corners_of_square(square % 2, square / 2), filling == Filling::halves);
    }
  }
  return draft.mesh();
}

std::vector<Query> trips_between_polygons(const Mesh& mesh) {
  const Spots spots(mesh);
  Path stops;
  for (Index polygon = 0; polygon < mesh.polygons.size(); ++polygon) {
    // On whole numbers, many lines between stops run exactly through a vertex.
    const Place centre = centre_of(mesh, mesh.polygons[polygon]);
    stops.push_back(spots.inside(polygon, {std::round(centre.x), std::round(centre.z)}).value());
  }
  std::vector<Query> trips;
  for (std::size_t a = 0; a < stops.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b)
      trips.push_back((a + b) % 2 == 0 ? Query{stops[a], stops[b]} : Query{stops[b], stops[a]});
  }
  return trips;
}

}  // namespace

std::vector<MeshScenario> trap_cases(const CaseOptions& options) {
  std::vector<MeshScenario> cases;
  for (const Trap& trap : trap_shapes(options)) {
    for (int variant = 0; variant < kOrientations + 2; ++variant) {
      MeshScenario scenario = variant_of(trap, options, variant);
      if (scenario.mesh.polygons.size() <= options.max_polygons) cases.push_back(std::move(scenario));
    }
  }
  return cases;
}

std::vector<MeshScenario> exhaustive_cases(const CaseOptions& options) {
  const int fillings = options.triangles ? 3 : 4;
  std::vector<MeshScenario> cases;
  for (int pattern = 0; pattern < fillings * fillings * fillings * fillings; ++pattern) {
    Mesh mesh = filled_squares(pattern, fillings);
    mesh.rules = options.rules;
    if (mesh.polygons.size() > 1 && mesh.polygons.size() <= options.max_polygons)
      cases.push_back({mesh, trips_between_polygons(mesh)});
  }
  return cases;
}

}  // namespace pathproof::mesh
