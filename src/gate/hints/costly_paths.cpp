#include "gate/hints/costly_paths.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "gate/hits.h"
#include "gate/lure.h"

namespace pathproof::inline gate {
namespace {

constexpr std::size_t kTried = 60;

/// Each experiment tries failures again after some change. A hit is one that still fails.
class CostlyPathStudy {
 public:
  explicit CostlyPathStudy(Evidence& evidence)
      : evidence_(evidence),
        space_(evidence.options().with_states()),
        sample_(sample_of(of_size(evidence.failures, 1, kLargestExplained), kTried)) {}

  /// Only a fault that needs a heuristic goes away when that is next to nothing.
  Hits without_heuristic() const {
    Hits result;
    for (const Observation* seen : sample_) {
      const std::optional<bool> control = fails(space_.without_heuristic(seen->alone(), false));
      if (const std::optional<bool> again =
              control == true ? fails(space_.without_heuristic(seen->alone(), true)) : std::nullopt)
        result.add(*again);
    }
    return result;
  }

  /// Wrong costs and estimates choose between two routes whatever else is on the map. A broken heap needs others in it.
  Hits with_only_two_routes() const {
    Hits result;
    for (const Observation* seen : sample_) {
      const SharedMap map = space_.only_routes(*seen->map, std::array{path_of(*seen), seen->reference.path});
      if (const std::optional<bool> again = fails(Scenario{map, {seen->query.bare()}})) result.add(*again);
    }
    return result;
  }

  /// A search that is right by its own costs gives the same detour when it is asked for just that stretch.
  Hits on_the_detour_alone() const {
    Hits result;
    for (const Observation* seen : sample_) {
      const Path path = path_of(*seen);
      const auto [first, last] = shortest_detour(*seen, path);
      if (last - first + 3 > path.size()) continue;
      if (const std::optional<bool> again = fails(Scenario{seen->map, {{path[first], path[last]}}})) result.add(*again);
    }
    return result;
  }

  /// Of the long paths, how many are wrong before their last step.
  Hits before_the_last_step() const {
    Hits result;
    for (const Observation* seen : sample_of(of_size(evidence_.failures, 10, kLargestExplained), 4 * kTried)) {
      const Path path = path_of(*seen);
      if (path.size() >= 6) result.add(is_costly(*seen, path, 0, path.size() - 2));
    }
    return result;
  }

  /// How often it takes the wrong corridor of a lure: on the way there, or as a control on the way back.
  Hits on_lures(bool is_control, bool with_diagonals) const {
    Hits result;
    for (Scenario lure :
         evidence_.options().standard.bound > 1 ? std::vector<Scenario>() : space_.lures(with_diagonals)) {
      Query& trip = lure.queries.front();
      if (is_control) std::swap(trip.start, trip.goal);
      const std::optional<Observation> seen = evidence_.experiments.run(lure);
      if (seen && seen->judgement.cost) result.add(*seen->judgement.cost > kLureExcess * seen->reference.cost.value());
    }
    return result;
  }

  bool knows_every_step() const {
    return std::ranges::none_of(sample_of(sample_, 20),
                                [&](const Observation* seen) { return lacks_a_step(evidence_.experiments, *seen); });
  }

  Hits by_its_claims() const {
    Hits result;
    for (const Observation* seen : evidence_.failures) {
      const double cost = seen->judgement.cost.value_or(0);
      if (seen->answer.claimed_cost) result.add(std::abs(*seen->answer.claimed_cost - cost) > 1e-4 * cost);
    }
    return result;
  }

 private:
  std::optional<bool> fails(const std::optional<Scenario>& scenario) const {
    const std::optional<Observation> seen = scenario ? evidence_.experiments.run(*scenario) : std::nullopt;
    return seen && (seen->passed() || seen->kind() == evidence_.kind()) ? std::optional(!seen->passed()) : std::nullopt;
  }

  static Path path_of(const Observation& seen) {
    Path path = seen.answer.path;
    if (path.empty() || path.front() != seen.start) path.insert(path.begin(), seen.start);
    return path;
  }

  bool is_costly(const Observation& seen, const Path& path, std::size_t first, std::size_t last) const {
    const Standard& standard = evidence_.options().standard;
    const auto part = std::span(path).subspan(first, last - first + 1);
    return !passes(judge_again({Status::found, {part.begin(), part.end()}}, {path[first], path[last]},
                               *seen.map->make_oracle(standard.style, false), standard)
                       .verdict);
  }

  std::pair<std::size_t, std::size_t> shortest_detour(const Observation& seen, const Path& path) const {
    std::size_t first = 0;
    std::size_t last = path.size() - 1;
    while (last > first + 1 && is_costly(seen, path, first, last - 1)) --last;
    while (first + 1 < last && is_costly(seen, path, first + 1, last)) ++first;
    return {first, last};
  }

  Evidence& evidence_;
  const GateSpaceWithStates& space_;
  Observations sample_;
};

}  // namespace

std::optional<Doubt> experiment_on_costly_paths(Evidence& evidence, const Contest& contest,
                                                const Observations& all_failures) {
  const bool is_costly = evidence.kind().verdict == Verdict::suboptimal && !evidence.kind().out_and_back;
  if (!is_costly || !evidence.example.failure.query.is_for_a_path() || may_misread_the_map(all_failures))
    return contest.draw;
  Doubt doubt = contest.draw.value_or(
      Doubt{{kHeuristicCause, kCostCause, kQueueCause, kEarlyStopCause},
            "no known mistake predicts its answers, and no experiment rules out all causes but one"});
  doubt.how_to_decide =
      evidence.experiments.gives_traces()
          ? "give each expansion in the trace, with the cost so far and the priority that the queue used"
          : "let the port give a trace of its expansions, as the starter adapters do";
  const PathStyle style = evidence.options().standard.style;
  if (style != PathStyle::cells) return is_any_angle(style) ? std::nullopt : std::optional(doubt);
  const auto name = [&](Cause cause, const std::string& words) {
    if (std::ranges::count(doubt.causes, cause) == 0) return std::optional(doubt);
    evidence.add(cause, 1, words);
    return std::optional<Doubt>();
  };

  const CostlyPathStudy study(evidence);
  if (!study.knows_every_step()) return std::nullopt;
  const Hits early = study.before_the_last_step();
  const Hits two_routes = study.with_only_two_routes();
  const Hits silenced = study.without_heuristic();
  const Hits detour = study.on_the_detour_alone();
  const Hits claims = study.by_its_claims();
  const Hits lured = study.on_lures(false, true);
  // A right estimate is too high for diagonals that are priced too low, so only straight corridors can convict it.
  const Hits lured_straight = study.on_lures(false, false);
  const Hits control = study.on_lures(true, true);

  const auto may_be = [&](Cause cause) {
    return contest.closest.empty() || std::ranges::count(contest.closest, cause) > 0;
  };
  if (early.is_at_most(0))
    return name(kEarlyStopCause,
                fmt::format("each of {} long failing paths is optimal up to its last step", early.tried));
  if (lured_straight.hits >= 4 && control.tried > 0 && control.hits == 0 && may_be(kHeuristicCause) &&
      !silenced.is_at_least(0.1))
    return name(kHeuristicCause,
                fmt::format("on even ground with two corridors, it takes the longer one on {} of {} maps where that "
                            "heads straight for the goal, and on none where it does not",
                            lured.hits, lured.tried));
  if (two_routes.is_at_most(0.3) && !silenced.is_at_most(0.03) && may_be(kQueueCause))
    return name(kQueueCause, fmt::format("{} of {} failures pass once the map holds only the port's route and the best "
                                         "one, so places on neither decide which it takes",
                                         two_routes.misses(), two_routes.tried));
  // Lures miss an estimate that is only a little too high, but that one does not depend on the rest of the map.
  if (lured.tried >= 8 && lured.hits == 0 && two_routes.is_at_most(0.85) && detour.is_at_most(0.6) &&
      early.is_at_least(0.3) && may_be(kQueueCause))
    return name(kQueueCause, fmt::format("it is not the estimate, since it passes all {} maps made to lure one that is "
                                         "too high; nor the costs, since {} of {} detours vanish when asked for alone; "
                                         "nor the stop, since paths go wrong long before the goal",
                                         lured.tried, detour.misses(), detour.tried));
  if (two_routes.is_at_least(0.8) && detour.is_at_least(0.85) &&
      (silenced.is_at_least(0.5) || claims.is_at_least(0.7)) && lured.hits == 0 && may_be(kCostCause))
    return name(kCostCause, fmt::format("it prefers the costlier route whatever else is on the map ({} of {} failures) "
                                        "and wherever the trip begins and ends ({} of {})",
                                        two_routes.hits, two_routes.tried, detour.hits, detour.tried));
  return doubt;
}

}  // namespace pathproof::gate
