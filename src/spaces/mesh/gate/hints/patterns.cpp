#include <fmt/format.h>

#include "spaces/mesh/cases/reshape.h"
#include "spaces/mesh/cases/spots.h"
#include "spaces/mesh/gate/hints/experiments.h"
#include "spaces/mesh/gate/hints/finders.h"
#include "spaces/mesh/model/mesh_map.h"

namespace pathproof::mesh {
namespace {

bool has_end_on_an_edge(const Observation& seen) {
  const Spots spots(as_mesh(*seen.map));
  return spots.kind_of(seen.start) != Spot::inside || spots.kind_of(seen.goal) != Spot::inside;
}

bool has_only_triangles(const Observation& seen) {
  return std::ranges::all_of(as_mesh(*seen.map).polygons, [](const Polygon& polygon) { return polygon.size() == 3; });
}

void try_positive_coordinates(Evidence& evidence) {
  constexpr std::size_t kFewest = 8;
  const auto has_negative = [](const Observation& seen) {
    const Flat low = box_of(as_mesh(*seen.map)).low;
    return std::min(low.x, low.z) < 0;
  };
  if (evidence.failures.size() < kFewest || !evidence.all_failures(has_negative)) return;
  const Observations sample = sample_of(evidence.failures, 30);
  for (const Observation* seen : sample) {
    MeshScenario moved = from_model(seen->alone());
    const Flat low = box_of(moved.mesh).low;
    move_points(moved, [&](Place at) { return Place{at.x - low.x, at.y, at.z - low.z}; });
    const std::optional<Observation> again = evidence.experiments.run(to_model(std::move(moved)));
    if (!again || !again->passed()) return;
  }
  evidence.add(kAxesCause, 0.975,
               fmt::format("each of {} failures tried passes once its mesh is moved to have no negative coordinate",
                           sample.size()));
}

}  // namespace

void find_need_for_triangles(Evidence& evidence, const CaseOptions& options) {
  // A rare fault could miss the meshes of triangles by chance.
  constexpr std::size_t kFewestFailures = 50;
  if (evidence.failures.size() < kFewestFailures || count_where(evidence.failures, has_only_triangles) > 0) return;
  CaseOptions triangles = options;
  triangles.triangles = true;
  const std::optional<std::size_t> passed = queries_passed_under(evidence.experiments, triangles);
  if (!passed) return;
  const bool is_lost = fails_inside_a_square(evidence.experiments, options.rules);
  evidence.add(is_lost ? kLocateCause : kNeighboursCause, 0.98,
               fmt::format("{} are on meshes with polygons of more than three sides, and {} queries on triangles "
                           "passed; it {} inside a lone square",
                           evidence.the_failures(), *passed, is_lost ? "fails even" : "is right"),
               {"--triangles"});
}

void find_mesh_patterns(Evidence& evidence) {
  const Verdict verdict = evidence.kind().verdict;
  // With more polygons, an end may just have been put on the wrong one.
  if (evidence.example.failure.places() == 1) {
    only_where(evidence, kEndpointCause, 0.93, "when both ends are in one polygon", [](const Observation& seen) {
      return polygon_of(*seen.map, seen.start) == polygon_of(*seen.map, seen.goal);
    });
  }
  only_where(evidence, verdict == Verdict::missed_path ? kLocateCause : kEndpointCause, 0.92,
             "when an end is on an edge or a vertex", has_end_on_an_edge);
  try_positive_coordinates(evidence);
  if (verdict == Verdict::missed_path || evidence.kind().fault == kWrongEnd || is_breakdown(verdict)) {
    find_limit(evidence, kTerminationCause, 0.88, "the number of polygons", 16,
               [](const Observation& seen) { return static_cast<double>(seen.places()); });
  }
}

}  // namespace pathproof::mesh
