#include <fmt/format.h>

#include "base/text.h"
#include "spaces/mesh/gate/hints/experiments.h"
#include "spaces/mesh/gate/hints/finders.h"
#include "spaces/mesh/judge/faults.h"
#include "spaces/mesh/model/mesh_map.h"

namespace pathproof::mesh {
namespace {

constexpr std::size_t kFailuresTried = 30;

bool either_end(const Observation& seen, bool (*holds)(const Map&, Place)) {
  return holds(*seen.map, seen.start) || holds(*seen.map, seen.goal);
}

bool is_right_for_other_storeys(const Observation& seen, const Standard& standard) {
  const std::unique_ptr<Oracle> oracle = seen.map->make_oracle(standard.style, false);
  const Locator& locator = locator_of(*seen.map);
  for (const double start_height : locator.storeys_at(in_plan(seen.start))) {
    for (const double goal_height : locator.storeys_at(in_plan(seen.goal))) {
      const Query moved{{seen.start.x, start_height, seen.start.z}, {seen.goal.x, goal_height, seen.goal.z}};
      if (passes(judge_again(seen.answer, moved, *oracle, standard).verdict)) return true;
    }
  }
  return false;
}

/// Each test returns whether the stage is at fault, or may be. It adds a hint only if that explains these failures.
class StageStudy {
 public:
  StageStudy(Evidence& evidence, const CaseOptions& options)
      : evidence_(evidence),
        options_(options),
        experiments_(evidence.experiments),
        example_(evidence.example.failure),
        sample_(sample_of(of_size(evidence.failures, 1, 100), kFailuresTried)) {}

  bool test_storeys() {
    if (!ignores_storeys(experiments_, options_.rules)) return false;
    const auto fits = [&](const Observation& seen) {
      return either_end(seen, has_another_storey) && is_right_for_other_storeys(seen, evidence_.options().standard);
    };
    if (!evidence_.all_failures(fits)) return count_where(sample_, fits) > 0;
    evidence_.add_for_all(kLocateCause, 0.97,
                          "the answer is right for an end on another storey, and the port walks between two floors "
                          "that have no stairs");
    return true;
  }

  bool test_location() {
    const auto is_misled = [&](const Observation& seen) {
      return is_misled_by_other_polygons(experiments_, seen.map, seen.start) ||
             is_misled_by_other_polygons(experiments_, seen.map, seen.goal);
    };
    const std::size_t misled = count_where(sample_, is_misled);
    // A few failures may all miss it by chance.
    if (misled == 0) return sample_.size() < kFailuresTried && is_misled_in_some_trap(experiments_, options_);
    const bool goes_by_centres =
        evidence_.all_failures([](const Observation& seen) { return either_end(seen, is_nearer_another_centre); });
    if (!goes_by_centres && 2 * misled < sample_.size() && !is_misled(example_)) return true;
    evidence_.add(kLocateCause, 0.96,
                  fmt::format("for {} of {} tried, it fails even the straight trip from an end to the middle of that "
                              "end's polygon, and passes it once the other polygons are gone{}",
                              misled, counted(sample_.size(), "failure", "failures"),
                              goes_by_centres ? "; each has an end that is as near to another polygon's centre" : ""));
    return true;
  }

  bool test_connections() {
    if (!passes_through_vertices(experiments_, options_.rules)) return false;
    if (evidence_.kind().fault == kLeavesMesh) {
      evidence_.add(kNeighboursCause, 0.95,
                    "it walks between two triangles that share only a vertex, and rightly gives no path once they are "
                    "apart; polygons are joined only by a whole edge");
    }
    return true;
  }

  void test_funnel() {
    const bool is_slack = evidence_.kind().verdict == Verdict::slack;
    // No funnel runs where there is no corridor.
    const auto has_a_path = [](const Observation& seen) { return seen.reference.cost.has_value(); };
    if ((!is_slack && evidence_.kind().fault != kLeavesMesh) || !evidence_.all_failures(has_a_path)) return;
    const std::size_t persisting =
        count_where(sample_, [&](const Observation& seen) { return fails_in_a_corridor(seen); });
    if (persisting == 0 || (4 * persisting < sample_.size() && !fails_in_a_corridor(example_))) return;
    evidence_.add(kFunnelCause, 0.9,
                  fmt::format("it finds the polygons of the ends, and {} of {} tried still {} where one corridor of "
                              "polygons is all there is, so the search has no choice",
                              persisting, counted(sample_.size(), "failure", "failures"),
                              is_slack ? "bend needlessly" : "leave the mesh"));
  }

 private:
  bool fails_in_a_corridor(const Observation& seen) const {
    const std::optional<Scenario> corridor = on_one_corridor(seen);
    const std::optional<Observation> again =
        corridor && corridor->map->places() > 1 ? experiments_.run(*corridor) : std::nullopt;
    return again && again->kind() == seen.kind();
  }

  Evidence& evidence_;
  const CaseOptions& options_;
  ExperimentRunner& experiments_;
  const Observation& example_;
  Observations sample_;
};

}  // namespace

void find_faulty_stage(Evidence& evidence, const CaseOptions& options) {
  StageStudy study(evidence, options);
  // A stage that is given wrong input is not to blame, so the first that may be at fault ends the study.
  if (!study.test_storeys() && !study.test_location() && !study.test_connections()) study.test_funnel();
}

}  // namespace pathproof::mesh
