#include <fmt/format.h>
#include <algorithm>

#include "base/text.h"
#include "gate/hints/hints.h"

namespace pathproof::inline gate {
namespace {

void find_end_patterns(Evidence& evidence) {
  const Verdict verdict = evidence.kind().verdict;
  only_where(evidence, kEndpointCause, 0.94, "when the start is the goal",
             [](const Observation& seen) { return seen.query.is_for_a_path() && seen.query.has_goal(seen.start); });
  const std::string reason = lower_case(evidence.example.failure.judgement.reason);
  const auto mentions = [&](const char* word) { return reason.find(word) != std::string::npos; };
  if (mentions("whole line of json")) {
    return evidence.add(kOutputCause, 0.95,
                        "it printed a path that is no answer: look for a missing id, line end or double quote");
  }
  const bool runs_away =
      verdict == Verdict::timeout || mentions("stack") || mentions("recursion") || mentions("memory");
  if (runs_away && !evidence.example.failure.reference.cost) {
    evidence.add(kTerminationCause, 0.8, "the search runs away on the shrunk map, whose goal cannot be reached");
  }
  const auto is_cut_off = [](const Observation& seen) { return !seen.reference.cost; };
  // Without states the port must locate the ends itself, and a slip there makes a few such goals seem reachable.
  const bool may_mislocate = !evidence.options().has_states() && !is_breakdown(verdict) &&
                             count_where(evidence.passes, is_cut_off) > evidence.failures.size();
  // So does a cut corner.
  if (!may_mislocate && evidence.kind().fault != kCutCorner) {
    only_where(evidence, runs_away ? kTerminationCause : kEndpointCause, 0.84, "when the goal cannot be reached",
               is_cut_off);
  }
}

void find_search_limits(Evidence& evidence) {
  if (evidence.kind().verdict == Verdict::timeout) return;
  const bool gives_up = evidence.kind().verdict == Verdict::missed_path || evidence.kind().fault == kWrongEnd ||
                        evidence.kind().fault == kWrongStart || is_breakdown(evidence.kind().verdict);
  if (!gives_up || (!evidence.example.failure.query.is_for_a_path() && !is_breakdown(evidence.kind().verdict))) return;
  const std::size_t steps = evidence.example.failure.reference.path.size();
  if (evidence.example.confirmed && steps > 30) {
    evidence.add(kTerminationCause, 0.55,
                 fmt::format("the shortest failing route that shrinking found has {} steps, as a limit on a search "
                             "or a jump would cause",
                             steps - 1));
  }
  find_limit(evidence, kTerminationCause, 0.9, "the route's cost", 20,
             [](const Observation& seen) { return seen.reference.cost.value_or(0); });

  find_limit(evidence, kTerminationCause, 0.88,
             fmt::format("the number of {} to search", evidence.options().space->space().places_noun), 50,
             [](const Observation& seen) { return static_cast<double>(seen.reference.expanded); });
}

bool revisits_a_place(const Observation& seen) {
  Path places = seen.answer.path;
  places.erase(std::unique(places.begin(), places.end()), places.end());
  std::ranges::sort(places);
  return std::ranges::adjacent_find(places) != places.end();
}

/// A search whose queue is broken claims the cost of a route that it later left for a better one.
bool claims_wrongly_with_no_choice(Evidence& evidence) {
  const Observations sample = sample_of(of_size(evidence.failures, 1, kLargestExplained), 30);
  const std::size_t right = count_where(sample, [&](const Observation& seen) {
    Path path = seen.answer.path;
    path.insert(path.begin(), seen.start);
    const std::optional<Observation> again = evidence.experiments.run(
        {evidence.options().with_states().only_routes(*seen.map, {&path, 1}), {seen.query.bare()}});
    return again && again->passed();
  });
  return 5 * right <= sample.size();
}

void find_output_patterns(Evidence& evidence) {
  const Verdict verdict = evidence.kind().verdict;
  if (verdict == Verdict::protocol)
    evidence.add(kOutputCause, 0.7, "the answers cannot be read, so the fault is in the adapter's output");
  if (!evidence.example.failure.query.is_for_a_path()) return;
  if (verdict == Verdict::wrong_cost && evidence.options().has_states() && claims_wrongly_with_no_choice(evidence))
    evidence.add_for_all(kCostCause, 0.75,
                         "the path is right and the claimed cost is not, even on a map with no other route");
  if (verdict == Verdict::suboptimal && evidence.all_failures(revisits_a_place))
    evidence.add_for_all(kOutputCause, 0.7, "the path comes back to where it has been");
}

}  // namespace

void find_common_patterns(Evidence& evidence) {
  find_end_patterns(evidence);
  // Those limits count steps and expanded places.
  if (evidence.options().has_states()) find_search_limits(evidence);
  find_output_patterns(evidence);
}

}  // namespace pathproof::gate
