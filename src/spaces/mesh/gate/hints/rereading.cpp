#include <fmt/format.h>

#include <utility>

#include "spaces/mesh/cases/promises.h"
#include "spaces/mesh/gate/hints/experiments.h"
#include "spaces/mesh/gate/hints/finders.h"
#include "spaces/mesh/model/mesh_map.h"

namespace pathproof::mesh {
namespace {

/// One way in which a port may have misread the mesh or miswritten its answers, or a looser way to judge them.
struct Misreading {
  Cause cause = kOutputCause;
  /// Completes "the answers are right".
  std::string words;
  std::function<void(Answer&, const Observation&)> change_answer;
  std::function<void(Mesh&)> change_mesh;
  /// Those that make it the rule.
  std::vector<std::string> flags;
  bool allows_partial = false;
};
using Misreadings = std::vector<Misreading>;

/// A claim that was measured along the slopes becomes one in plan.
void take_climbs_off_the_claim(Answer& answer, const Observation& /*seen*/) {
  for (std::size_t i = 1; answer.claimed_cost && i < answer.path.size(); ++i) {
    *answer.claimed_cost -=
        distance_in_space(answer.path[i - 1], answer.path[i]) - distance_in_plan(answer.path[i - 1], answer.path[i]);
  }
}

void add_slips_in_answers(Misreadings& all) {
  all.push_back(
      {kOutputCause, "when read backwards", [](Answer& answer, auto&) { std::ranges::reverse(answer.path); }});
  all.push_back({kOutputCause, "with the goal added at the end", [](Answer& answer, const Observation& seen) {
                   if (!answer.path.empty()) answer.path.push_back(seen.goal);
                 }});
  const auto each_point = [&](const char* words, Place (*read)(Place)) {
    all.push_back({kAxesCause, words,
                   [read](Answer& answer, auto&) { std::ranges::transform(answer.path, answer.path.begin(), read); }});
  };
  each_point("with y and z swapped; on the wire, y is up", [](Place at) { return Place{at.x, at.z, at.y}; });
  each_point("with x and z swapped", [](Place at) { return Place{at.z, at.y, at.x}; });
  each_point("with the sign of z changed", [](Place at) { return Place{at.x, at.y, -at.z}; });
  each_point("with the sign of x changed", [](Place at) { return Place{-at.x, at.y, at.z}; });
  all.push_back(
      {kCostCause, "if the claimed cost counts heights; it should be the length in plan", take_climbs_off_the_claim});
}

void add_slips_in_links(Misreadings& all) {
  const auto add = [&](Cause cause, const char* words, bool keeps_forward, bool adds_backward) {
    all.push_back({cause, words, {}, [=](Mesh& mesh) {
                     for (const Link& link : std::exchange(mesh.links, {})) {
                       if (keeps_forward) mesh.links.push_back(link);
                       if (adds_backward) mesh.links.push_back({link.to, link.from, link.cost});
                     }
                   }});
  };
  add(kNeighboursCause, "if links are ignored", false, false);
  add(kDirectionCause, "if every link runs both ways", true, true);
  add(kDirectionCause, "if every link runs backwards", false, true);
}

void add_looser_flags(Misreadings& all, const CaseOptions& options) {
  all.push_back({.cause = kEndpointCause,
                 .words = "if a path may stop short of a goal that cannot be reached",
                 .flags = {"--partial"},
                 .allows_partial = true});
  for (const double precision : {0.001, 0.01, kCoarsestPrecision}) {
    if (precision <= options.rules.precision) continue;
    all.push_back({.words = fmt::format("if a path may stray by {}, as when its points are rounded", precision),
                   .change_mesh = [precision](Mesh& mesh) { mesh.rules.precision = precision; },
                   .flags = {"--precision", fmt::format("{}", precision)}});
  }
}

bool all_pass_under(const Misreading& reading, const Observations& observations, Standard standard) {
  standard.allows_partial = standard.allows_partial || reading.allows_partial;
  const Map* original = nullptr;
  SharedMap map;
  std::unique_ptr<Oracle> oracle;
  return std::ranges::all_of(observations, [&](const Observation* seen) {
    if (std::exchange(original, seen->map.get()) != seen->map.get()) {
      Mesh mesh = as_mesh(*seen->map);
      if (reading.change_mesh) reading.change_mesh(mesh);
      oracle.reset();
      map = make_map(std::move(mesh));
      oracle = map->make_oracle(standard.style, false);
    }
    Answer answer = seen->answer;
    if (reading.change_answer) reading.change_answer(answer, *seen);
    return passes(judge_again(std::move(answer), seen->query, *oracle, standard).verdict);
  });
}

bool bends_at_a_vertex(const Observation& seen) {
  const auto is_a_vertex = [&](Place point) {
    return std::ranges::any_of(as_mesh(*seen.map).vertices, [&](Place vertex) {
      return distance_in_plan(point, vertex) <= locator_of(*seen.map).precision();
    });
  };
  return seen.answer.path.size() > 2 &&
         std::any_of(seen.answer.path.begin() + 1, seen.answer.path.end() - 1, is_a_vertex);
}

/// Ends on wrong polygons make slack too, but in the traps they also make illegal paths. So slack points to the funnel
/// only where the port has no other failure.
void offer_slack(Evidence& evidence, CaseOptions options) {
  options.rules.allows_slack = true;
  const Misreading slack{.change_mesh = [&](Mesh& mesh) { mesh.rules = options.rules; }};
  if (!evidence.has_every_failure || !all_pass_under(slack, evidence.failures, evidence.options().standard)) return;
  // After many failures, the first pass asks a live port only a sample.
  if (evidence.experiments.is_live() && !queries_passed_under(evidence.experiments, options)) return;
  const bool is_unpulled = count_where(evidence.failures, bends_at_a_vertex) == 0;
  evidence.add(
      kFunnelCause, 0.98,
      fmt::format("all {} answers are right but for their slack{}", evidence.failures.size() + evidence.passes.size(),
                  is_unpulled ? "; no failing path bends at a vertex, as one that is pulled tight would" : ""),
      {"--allow-slack"});
}

}  // namespace

void find_misreading(Evidence& evidence, const CaseOptions& options) {
  // Where two fit, the earlier assumes less.
  Misreadings all;
  add_slips_in_answers(all);
  if (options.links) add_slips_in_links(all);
  add_looser_flags(all, options);
  const Standard& standard = evidence.options().standard;
  const auto fits = std::ranges::find_if(all, [&](const Misreading& reading) {
    // The passes must stay passes, as under a looser flag they do.
    return all_pass_under(reading, evidence.failures, standard) &&
           (!reading.flags.empty() || all_pass_under(reading, evidence.passes, standard));
  });
  if (fits == all.end()) return offer_slack(evidence, options);
  evidence.add(
      fits->cause, 0.98,
      fmt::format("all {} answers are right {}", evidence.failures.size() + evidence.passes.size(), fits->words),
      fits->flags);
}

}  // namespace pathproof::mesh
