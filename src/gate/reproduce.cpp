#include "gate/reproduce.h"

#include <algorithm>

#include "gate/shrinker.h"

namespace pathproof::inline gate {
namespace {

using Process = ExperimentRunner::Process;

constexpr std::size_t kStartingPoints = 4;

/// The queries from `first` to `last`, with their maps.
Scenario history(std::span<const Observation> observations, std::size_t first, std::size_t last) {
  std::vector<Scenario> maps;
  for (std::size_t i = first; i <= last; ++i) {
    const Observation& seen = observations[i];
    const bool is_new_map = i == first || seen.scenario != observations[i - 1].scenario;
    if (is_new_map) maps.push_back({seen.map});
    maps.back().queries.push_back(seen.query.bare());
    if (!is_new_map) maps.back().queries.back().edits = seen.query.edits;
  }
  Scenario scenario = std::move(maps.back());
  maps.pop_back();
  scenario.before = std::move(maps);
  return scenario;
}

/// The smallest failures of a group, each on another map.
std::vector<std::size_t> starting_points(std::span<const Observation> observations, const FailureGroup& group) {
  std::vector<std::size_t> starts;
  for (const Observation* seen : group.members) {
    if (starts.empty() || observations[starts.back()].scenario != seen->scenario)
      starts.push_back(seen - observations.data());
  }
  const std::size_t first_found = starts.front();
  std::ranges::stable_sort(starts, {}, [&](std::size_t i) { return observations[i].places(); });
  starts.resize(std::min(starts.size(), kStartingPoints));
  // It has the shortest history.
  if (std::ranges::find(starts, first_found) == starts.end()) starts.push_back(first_found);
  return starts;
}

class Reproducer {
 public:
  Reproducer(ExperimentRunner& experiments, std::span<const Observation> observations, const FailureGroup& group)
      : experiments_(experiments),
        observations_(observations),
        group_(group),
        starts_(starting_points(observations, group)) {}

  Reproduction run() {
    Observation original = observations_[starts_.front()];
    original.scenario = std::make_shared<Scenario>(original.alone());
    if (!experiments_.is_open()) return {original};

    std::optional<Observation> replayed;
    for (std::size_t i = 0; i < starts_.size() && !replayed; ++i)
      replayed = failure_of(observations_[starts_[i]].alone(), Process::fresh);
    const bool alone = replayed.has_value();
    for (std::size_t longest = 4; !replayed && longest < 16 * observations_.size(); longest *= 16)
      replayed = replay_with_history(longest);
    if (!replayed) return {original};

    const Observation smallest = alone ? shrink_alone(*replayed) : shrink_with_history(*replayed);
    std::optional<Observation> confirmed = experiments_.confirm(*smallest.scenario);
    if (!confirmed || !group_.takes(*confirmed)) {
      // A shortened time-out proves nothing.
      return group_.kind.verdict == Verdict::timeout ? Reproduction{original} : Reproduction{*replayed, true};
    }
    return {*confirmed, true,
            !alone && (confirmed->scenario->queries.size() > 1 || !confirmed->scenario->before.empty())};
  }

 private:
  std::optional<Observation> failure_of(Scenario scenario, Process process) {
    scenario.queries.back().wants_trace = group_.needs_traces;
    std::optional<Observation> seen = experiments_.run(scenario, process);
    return seen && group_.takes(*seen) ? seen : std::nullopt;
  }

  std::optional<Observation> replay_with_history(std::size_t longest) {
    // Long histories are slow to replay, so only the first failure's is tried.
    for (const std::size_t last : longest > 100 ? std::vector{std::ranges::min(starts_)} : starts_) {
      std::size_t first = last;
      while (first > 0 && last - first < longest && !observations_[first - 1].answer.ended_process()) --first;
      if (auto seen = failure_of(history(observations_, first, last), Process::fresh)) return seen;
    }
    return std::nullopt;
  }

  /// One process is much faster than many, but its state may be what fails, so a fresh one has the last word.
  Observation shrink_quickly(const Observation& failure) {
    const Calls reserve = experiments_.left() / 4;
    experiments_.allow(3 * reserve);
    Observation small = Shrinker(experiments_, failure, Process::any, group_.is_alike).run();
    experiments_.allow(std::max<Calls>(experiments_.left(), 0) + reserve);
    // Answers that differ only between processes cannot be shrunk in one.
    if (small.scenario == failure.scenario ? group_.kind.verdict != Verdict::unrepeatable
                                           : failure_of(*small.scenario, Process::fresh).has_value())
      return small;
    return Shrinker(experiments_, failure, Process::fresh, group_.is_alike).run();
  }

  Observation shrink_alone(const Observation& failure) {
    const GateSpace& space = *experiments_.options().space;
    const std::size_t small_enough = space.small_enough();
    Observation best = shrink_quickly(failure);
    const auto consider = [&](const std::optional<Observation>& other) {
      if (!other || !failure_of(*other->scenario, Process::fresh)) return;
      Observation small = shrink_quickly(*other);
      if (is_simpler(space, *small.scenario, *best.scenario)) best = std::move(small);
    };
    for (std::size_t i = 1; i < starts_.size() && best.places() > small_enough; ++i)
      consider(failure_of(observations_[starts_[i]].alone(), Process::any));
    for (std::size_t size = 0; size != best.places() && best.places() > small_enough;) {
      size = best.places();
      consider(search_smaller(experiments_, best, [&](const Observation& seen) { return group_.takes(seen); }));
    }
    return best;
  }

  /// A new map usually clears the state that one map's queries left.
  Observation shrink_with_history(const Observation& failure) {
    Scenario last_map = *failure.scenario;
    last_map.before.clear();
    if (const auto same_map = failure_of(last_map, Process::fresh)) return shrink_quickly(*same_map);
    return Shrinker(experiments_, failure, Process::fresh, group_.is_alike).run();
  }

  ExperimentRunner& experiments_;
  std::span<const Observation> observations_;
  const FailureGroup& group_;
  std::vector<std::size_t> starts_;
};

}  // namespace

Reproduction reproduce(ExperimentRunner& experiments, std::span<const Observation> observations,
                       const FailureGroup& group) {
  return Reproducer(experiments, observations, group).run();
}

}  // namespace pathproof::gate
