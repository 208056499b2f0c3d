#include "gate/hints/hints.h"

#include <algorithm>

namespace pathproof::inline gate {
namespace {

/// Fewer failures than this fit some other reading by chance.
constexpr std::size_t kFewestToRereadApart = 20;

}  // namespace

std::vector<Hint> reread(Evidence evidence) {
  reread_for_the_task(evidence);
  if (evidence.hints.empty()) evidence.options().space->reread_answers(evidence);
  return evidence.hints;
}

std::vector<Hint> reread_one_group(const Evidence& evidence) {
  std::vector<Hint> hints = evidence.failures.size() < kFewestToRereadApart ? std::vector<Hint>() : reread(evidence);
  for (Hint& hint : hints) {
    hint.evidence.insert(0, "leaving its other kinds of failure aside, ");
    hint.flags.clear();
  }
  return hints;
}

std::optional<Hint> find_stale_state(Evidence& evidence) {
  if (!evidence.example.needs_history) return std::nullopt;
  const Observation& failure = evidence.example.failure;
  const auto contradicts = [&](const Scenario& scenario, bool should_pass) {
    const std::optional<Observation> seen = evidence.experiments.run(scenario, ExperimentRunner::Process::fresh);
    return seen && seen->passed() != should_pass;
  };
  // Twice, and the failure once more, lest a port that answers at random be blamed on its state.
  for (int round = 0; round < 2; ++round) {
    if (contradicts(failure.alone(), true)) return std::nullopt;
  }
  if (contradicts(*failure.scenario, false)) return std::nullopt;
  const auto hint = [](const char* words) { return Hint{kStaleStateCause, words}; };
  if (!failure.scenario->before.empty())
    return hint("a fresh process answers this query rightly, but fails it after an earlier map");
  if (has_edits(failure.scenario->queries))
    return hint("a fresh process answers rightly on the edited map: something from before the edit outlives it");
  return hint("a fresh process answers this query rightly, but fails it after the earlier queries on the same map");
}

std::optional<Hint> find_pattern(Evidence evidence) {
  find_common_patterns(evidence);
  evidence.options().space->find_hints(evidence);
  return evidence.hints.empty() ? std::nullopt : std::optional(std::ranges::max(evidence.hints, {}, &Hint::strength));
}

}  // namespace pathproof::gate
