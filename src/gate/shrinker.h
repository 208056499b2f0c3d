#pragma once

#include <algorithm>
#include <bit>

#include "gate/experiment_runner.h"

namespace pathproof::inline gate {

/// Holds the simplest failure found so far, and tries the candidates that a shrinking step offers.
class Shrinker {
 public:
  /// A candidate must fail in the same kind of way and, if there is one, pass `is_alike`.
  Shrinker(ExperimentRunner& experiments, Observation failure, ExperimentRunner::Process process,
           ObservationTest is_alike = {});

  /// The simplest scenario found, before the budget of calls is spent, whose last query fails in the same way.
  Observation run();

  /// Valid until the next candidate is taken.
  const Scenario& best() const { return *best_.scenario; }
  bool is_open() const { return experiments_.is_open(); }
  /// Takes the candidate if it is simpler than the best and fails in the same way. Returns whether it did.
  bool offer(const Scenario& candidate);

  /// Calls `remove(first, count)` for halves of `size()` items, then quarters, down to single ones. `remove` returns
  /// whether they went.
  template <class Size, class Remove>
  void by_halves(Size size, Remove remove) {
    const auto items = [&] { return static_cast<int>(size()); };
    for (int count = static_cast<int>(std::bit_floor(static_cast<unsigned>(items()))); count > 0; count /= 2) {
      for (int first = 0; first < items() && is_open();) {
        if (!remove(first, std::min(count, items() - first))) first += count;
      }
    }
  }

 private:
  template <class Change>
  bool attempt(Change change);
  bool adopt(const Scenario& candidate);
  void drop_history();
  void drop_edits();
  void pull_ends_in();
  void drop_goals();
  void lower_budget();

  ExperimentRunner& experiments_;
  const GateSpace& space_;
  Observation best_;
  ExperimentRunner::Process process_;
  ObservationTest is_alike_;
};

/// Its earlier maps, and itself last.
template <class ScenarioType>
std::vector<ScenarioType*> maps_of(ScenarioType& scenario) {
  std::vector<ScenarioType*> maps;
  maps.reserve(scenario.before.size() + 1);
  for (ScenarioType& earlier : scenario.before) maps.push_back(&earlier);
  maps.push_back(&scenario);
  return maps;
}

template <class List>
void erase_run(List& list, int first, int count) {
  list.erase(list.begin() + first, list.begin() + first + count);
}

/// Fewer places first, then fewer queries, then less intricacy.
bool is_simpler(const GateSpace& space, const Scenario& a, const Scenario& b);

/// Tries seeded maps with fewer places, since deleting from a failure can stick far above the smallest one.
std::optional<Observation> search_smaller(ExperimentRunner& experiments, const Observation& failure,
                                          const ObservationTest& is_alike);

}  // namespace pathproof::gate
