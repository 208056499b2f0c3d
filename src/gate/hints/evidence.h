#pragma once

#include <functional>

#include "gate/reproduce.h"
#include "results/gate_results.h"

namespace pathproof::inline gate {

/// The causes that hints name in any space.
inline constexpr Cause kCostCause = "cost";
inline constexpr Cause kAxesCause = "axes";
inline constexpr Cause kHeuristicCause = "heuristic";
inline constexpr Cause kEarlyStopCause = "early_stop";
inline constexpr Cause kStaleStateCause = "stale_state";
inline constexpr Cause kQueueCause = "queue";
inline constexpr Cause kEndpointCause = "endpoint";
inline constexpr Cause kTerminationCause = "termination";
inline constexpr Cause kOutputCause = "output";
inline constexpr Cause kHeadingCause = "heading";
inline constexpr Cause kNeighboursCause = "neighbours";
inline constexpr Cause kDirectionCause = "direction";
inline constexpr Cause kBudgetCause = "budget";
inline constexpr Cause kArrowsCause = "arrows";

/// Failures on larger maps are not traced or compared with models: that is slow, and shows nothing new.
inline constexpr std::size_t kLargestExplained = 900;

/// A cause that was established on many queries.
struct Explanation {
  /// None for a failure that it does not fit.
  std::function<std::optional<Hint>(const Observation&)> hint_for;

  bool fits(const Observation& seen) const { return hint_for(seen).has_value(); }
};

/// What hints are drawn from. Each finder looks at it in one way, and adds the hints that it supports.
struct Evidence {
  ExperimentRunner& experiments;
  /// The failures to be explained, of one group or of all.
  Observations failures;
  const Observations& passes;
  /// The shrunk failure.
  Reproduction example;
  std::vector<Hint> hints;
  /// The port has no failures but these.
  bool has_every_failure = false;

  const GateOptions& options() const { return experiments.options(); }
  FailureKind kind() const { return example.failure.kind(); }
  void add(Cause cause, double strength, std::string evidence, std::vector<std::string> flags = {}) {
    hints.push_back({cause, std::move(evidence), std::move(flags), strength});
  }
  /// For something that holds of each failure. `what` completes "in all 37 failures".
  void add_for_all(Cause cause, double strength, const std::string& what) {
    add(cause, strength, "in " + the_failures() + " " + what);
  }

  using Test = ObservationTest;
  bool all_failures(const Test& holds) const;
  /// "all 37 failures", or "the one failure".
  std::string the_failures() const;
};

std::size_t count_where(const Observations& observations, const Evidence::Test& holds);
/// Those on maps with so many places.
Observations of_size(Observations observations, std::size_t fewest, std::size_t most);
/// At most `count`, evenly spaced.
Observations sample_of(const Observations& observations, std::size_t count);

/// Asks for a path between two places of the same map. None in a gate for another task, or once the budget is spent.
std::optional<Observation> ask_trip(ExperimentRunner& experiments, const SharedMap& map, Place from, Place to);
/// Whether the port fails a step even on a map that holds nothing else.
bool lacks_step(ExperimentRunner& experiments, const Map& map, Place from, Place to);
/// The same for any step of a failure's best route.
bool lacks_a_step(ExperimentRunner& experiments, const Observation& failure);

/// A port that also misses paths or takes illegal steps may see another map than ours, and be right on that one.
bool may_misread_the_map(const Observations& all_failures);

/// Hints when the failures all have a trait, and would be unlikely to by chance. `where` completes "all failures came".
void only_where(Evidence& evidence, Cause cause, double strength, std::string_view where, const Evidence::Test& trait);
/// Hints at a threshold of at least `least` that the failures lie above and nearly all passes below, as a limit in the
/// port would make.
void find_limit(Evidence& evidence, Cause cause, double strength, std::string_view what, double least,
                const std::function<double(const Observation&)>& measure);

}  // namespace pathproof::gate
