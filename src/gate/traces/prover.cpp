#include "gate/traces/prover.h"

#include <algorithm>
#include <array>
#include <map>
#include <memory>

#include <fmt/format.h>

#include "gate/traces/trace_replay.h"

namespace pathproof::inline gate {
namespace {

constexpr std::size_t kTracedFailures = 120;
constexpr std::size_t kTracedPasses = 80;
/// People inflate an estimate a little to break ties, and round a diagonal's length.
constexpr double kMoreThanANudge = 1.05;
/// Of a trace about each of whose steps the port is asked.
constexpr std::size_t kLongestQuestioned = 40;

/// What holds of all the traces that were read.
struct Habits {
  /// Its expansions follow the map's moves. A search that jumps can show only its estimates.
  bool takes_single_steps = true;
  bool has_wrong_costs = false;

  /// As in FrontReplay.
  double worst_estimate = 0;
  bool breaks_order = false;
  /// It never goes on once it has seen the goal.
  bool ends_on_sight = true;
  /// Each step of its paths could be a parent link of its search, so nothing alters them afterwards.
  bool follows_parents = true;
  /// Looked for only where wrong costs hide the usual signs of it.
  bool has_old_priorities = false;
};

/// Whether each place of the path was expanded before the next one was for the last time.
bool follows_parents(const Answer& answer) {
  std::map<Place, std::pair<std::size_t, std::size_t>> first_and_last;
  for (std::size_t step = 0; step < answer.trace.size(); ++step)
    first_and_last.try_emplace(answer.trace[step].place, step, step).first->second.second = step;
  for (std::size_t i = 1; i < answer.path.size(); ++i) {
    const auto parent = first_and_last.find(answer.path[i - 1]);
    const auto child = first_and_last.find(answer.path[i]);
    if (parent == first_and_last.end() ||
        (child != first_and_last.end() && parent->second.first > child->second.second))
      return false;
  }
  return true;
}

class Prover {
 public:
  Prover(ExperimentRunner& experiments, const std::vector<Observation>& traced)
      : experiments_(experiments),
        bound_(experiments.options().standard.bound.value_or(1)),
        scale_(scale_of_traces(traced)) {
    for (const Observation& seen : traced) {
      const std::optional<TraceReplay> replay = replay_trace(seen, scale_, bound_);
      if (!replay) continue;
      learn_from(replay->front);
      if (seen.judgement.cost && !replay->other_front && !replay->is_backward)
        habits_.follows_parents = habits_.follows_parents && follows_parents(seen.answer);
      if (replay->other_front) learn_from(*replay->other_front);
      if (seen.judgement.cost) habits_.ends_on_sight = habits_.ends_on_sight && replay->front.ends_on_sight();
    }
    habits_.has_old_priorities = habits_.has_wrong_costs && keeps_old_priorities(traced);
  }

  bool finds_steps_right() const { return habits_.takes_single_steps && !habits_.has_wrong_costs; }

  /// The first step of this failure's trace that shows the cause.
  std::optional<Hint> prove(Cause cause, const Observation& seen) const {
    const std::optional<TraceReplay> replay = seen.judgement.cost ? replay_trace(seen, scale_, bound_) : std::nullopt;
    if (!replay || (seen.judgement.verdict == Verdict::wrong_cost && cause != kCostCause)) return std::nullopt;
    // One search for each goal has estimates and a queue of its own.
    if (seen.query.is_for_the_nearest() && !replay->front.is_plain() && cause != kCostCause) return std::nullopt;
    if (finds_steps_right() && cause != kCostCause && (replay->front.jumps || replay->front.wrong_cost))
      return std::nullopt;
    std::optional<Violation> violation;
    if (cause == kCostCause) violation = cost_violation(seen, *replay);
    if (cause == kHeuristicCause) violation = heuristic_violation(seen, *replay);
    if (cause == kQueueCause) violation = queue_violation(seen, *replay);
    if (cause == kEarlyStopCause) violation = early_stop_violation(seen, *replay);
    if (!violation || !knows_move(seen, *violation, replay->is_backward)) return std::nullopt;
    return hint_of(cause, *violation, *replay);
  }

  /// The same where the path is illegal, and so has no cost to measure the fault by.
  std::optional<Hint> prove_beside_an_illegal_path(Cause cause, const Observation& seen) const {
    const std::optional<TraceReplay> replay = replay_trace(seen, scale_, bound_);
    if (!replay || replay->other_front) return std::nullopt;
    const FrontReplay& front = replay->front;
    std::optional<Violation> violation;
    // After a step that the map does not have, a priority may be an old one.
    const bool is_sure = front.overestimate && (front.overestimate->step <= 1 || (!front.jumps && !front.wrong_cost));
    if (cause == kHeuristicCause && is_sure && front.worst_estimate > kMoreThanANudge * bound_)
      violation = front.overestimate;
    if (cause == kCostCause && habits_.takes_single_steps && front.worst_step_error > kMoreThanANudge - 1)
      violation = front.wrong_cost;
    if (cause == kQueueCause && finds_steps_right())
      violation = front.cheaper_way ? front.cheaper_way : front.passed_over;
    return violation ? std::optional(hint_of(cause, *violation, *replay)) : std::nullopt;
  }

 private:
  static Hint hint_of(Cause cause, const Violation& violation, const TraceReplay& replay) {
    return {.cause = cause,
            .evidence = fmt::format("step {} {}", violation.step, violation.words),
            .proof = Proof{violation.step, replay.costs_to_go}};
  }
  void learn_from(const FrontReplay& front) {
    habits_.takes_single_steps = habits_.takes_single_steps && !front.jumps;
    habits_.has_wrong_costs = habits_.has_wrong_costs || front.wrong_cost;

    habits_.worst_estimate = std::max(habits_.worst_estimate, front.worst_estimate);
    habits_.breaks_order = habits_.breaks_order || front.passed_over || front.cheaper_way;
  }

  /// Of the path's cost to the optimum.
  static double excess_of(const Observation& seen) {
    return seen.judgement.cost.value() / std::max(seen.reference.cost.value_or(0), 1e-9);
  }

  /// A search whose estimates are at most R times too high finds a path within R times the optimum, so a small nudge
  /// to break ties cannot be what made this one.
  bool could_be_estimates(const Observation& seen) const {
    return habits_.worst_estimate * (1 + 1e-3) >= excess_of(seen) && habits_.worst_estimate > 0;
  }

  bool knows_move(const Observation& seen, const Violation& violation, bool is_backward) const {
    if (!violation.assumed_move) return true;
    const auto [from, to] = *violation.assumed_move;
    if (is_backward) return !lacks_step(experiments_, *seen.map, to, from);
    return !lacks_step(experiments_, *seen.map, from, to) && passes_through(seen, from, to);
  }

  /// A port may enter a place as its goal that it would not pass through.
  bool passes_through(const Observation& seen, Place from, Place through) const {
    const Path onward = seen.map->make_oracle(PathStyle::cells, false)->ask(through, seen.goal, true).path;
    if (onward.size() < 2 || onward[1] == from) return true;
    const SharedMap bare =
        experiments_.options().with_states().only_routes(*seen.map, std::array{Path{from, through, onward[1]}});
    const std::optional<Observation> trip = ask_trip(experiments_, bare, from, onward[1]);
    return !trip || trip->judgement.verdict != Verdict::missed_path;
  }

  std::optional<Violation> cost_violation(const Observation& seen, const TraceReplay& replay) const {
    const bool is_claim = seen.judgement.verdict == Verdict::wrong_cost;
    if (is_claim && replay.first_cost != 0)
      return Violation{0, fmt::format("begins with a cost so far of {}, before any step is taken", replay.first_cost)};
    // A port that cuts corners has no other ways than the map's where there are no walls.
    if (!habits_.takes_single_steps && (replay.front.jumps || replay.has_walls)) return std::nullopt;
    // Likewise, steps that are a little off cannot make a path that is far off.
    const double error = replay.front.worst_step_error;
    return is_claim || (1 + error) * (1 + error) >= excess_of(seen) / bound_ ? replay.front.wrong_cost : std::nullopt;
  }

  std::optional<Violation> heuristic_violation(const Observation& seen, const TraceReplay& replay) const {
    // After a wrong cost, an old priority cannot be told from a high estimate.
    const FrontReplay& front = replay.front;
    if (front.wrong_cost && front.overestimate && front.overestimate->step > 1) return std::nullopt;
    if (could_be_estimates(seen)) {
      if (replay.front.overestimate || !replay.other_front) return replay.front.overestimate;
      return replay.other_front->overestimate;
    }
    // Harmless conventions can look like these, so they count only where nothing else is amiss.
    const bool is_all_else_right =
        !habits_.has_wrong_costs && !habits_.breaks_order && habits_.takes_single_steps && !replay.other_front;
    return is_all_else_right ? replay.front.uneven_estimate : std::nullopt;
  }

  std::optional<Violation> queue_violation(const Observation& seen, const TraceReplay& replay) const {
    const FrontReplay& front = replay.front;
    if (!habits_.takes_single_steps || replay.other_front) return std::nullopt;
    if (habits_.has_old_priorities) return odd_priority(seen, replay, true);
    if (habits_.has_wrong_costs) return front.surely_passed_over;
    if (front.cheaper_way && !(front.passed_over && front.passed_over->step < front.cheaper_way->step))
      return front.cheaper_way;
    if (front.passed_over) return front.passed_over;

    if (!habits_.follows_parents || (seen.query.is_for_the_nearest() && habits_.worst_estimate > 0))
      return std::nullopt;
    const std::size_t last = seen.answer.trace.size() - 1;
    const double cost = seen.judgement.cost.value();
    const auto [target, offer] = front.best_offer_to_target();
    if (!habits_.ends_on_sight && front.is_below(offer.cost * bound_, cost) && !front.overestimate &&
        !front.uneven_estimate && front.is_plain()) {
      return Violation{last,
                       fmt::format("ends the search with a path of {}, though step {} had found a way to the goal for "
                                   "{}: a parent or a cost was not updated",
                                   front.shown(cost), offer.step, front.shown(offer.cost)),
                       front.move_of(offer, target)};
    }
    const bool shows_goal = front.has_expanded(target);
    return shows_goal && !stops_on_sight(replay) ? better_place_waiting(seen, replay, "takes the goal") : std::nullopt;
  }

  bool stops_on_sight(const TraceReplay& replay) const {
    return habits_.ends_on_sight && replay.front.was_in_order_until_sight();
  }

  std::optional<Violation> early_stop_violation(const Observation& seen, const TraceReplay& replay) const {
    if (!habits_.takes_single_steps || habits_.has_wrong_costs) return std::nullopt;
    if (!replay.other_front)
      return habits_.follows_parents && stops_on_sight(replay) &&
                     !replay.front.is_below(replay.front.best_offer_to_target().second.cost,
                                            seen.judgement.cost.value())
                 ? better_place_waiting(seen, replay, "ends the search on seeing the goal")
                 : std::nullopt;
    for (std::size_t index = 0; index < replay.places; ++index) {
      const double through = replay.front.best_offer(index).cost + replay.other_front->best_offer(index).cost;
      if (!replay.front.is_below(through * bound_, seen.judgement.cost.value())) continue;
      return Violation{
          seen.answer.trace.size() - 1,
          fmt::format("ends the search with a path of {}, though its two fronts had met at {} for {}",
                      replay.front.shown(*seen.judgement.cost), replay.front.name(index), replay.front.shown(through))};
    }
    return habits_.breaks_order ? std::nullopt
                                : better_place_waiting(seen, replay, "ends the search where its two fronts met");
  }

  /// The port's own estimate of the place that a move leads to. A search from there shows it in its first step or, if
  /// it gives its start no priority, a search from the place before may in its second.
  std::optional<double> estimate_after(const Observation& seen, std::pair<Place, Place> move) const {
    for (const std::size_t step : {0, 1}) {
      Query query = seen.query.bare();
      query.start = step == 0 ? move.second : move.first;
      query.wants_trace = true;
      const std::optional<Observation> again = experiments_.run({seen.map, {query}});
      if (!again || again->answer.trace.size() <= step) continue;
      const Expansion& shown = again->answer.trace[step];
      if (shown.place == move.second && shown.priority > shown.cost) return (shown.priority - shown.cost) / scale_;
    }
    return std::nullopt;
  }

  /// The first expansion whose priority is not its cost so far plus the port's own estimate.
  std::optional<Violation> odd_priority(const Observation& seen, const TraceReplay& replay,
                                        bool of_places_reached_again) const {
    if (replay.other_front || replay.is_backward || seen.answer.trace.size() > kLongestQuestioned) return std::nullopt;
    const FrontReplay& front = replay.front;
    for (const auto& [step, index] : front.first_expansions(of_places_reached_again)) {
      const Expansion& one = seen.answer.trace[step];
      const std::optional<double> estimate = estimate_after(seen, front.move_of(front.best_offer(index), index));
      if (!estimate || std::abs((one.priority - one.cost) / scale_ - *estimate) < 0.05) continue;
      return Violation{step, fmt::format("expands {} with a priority of {}, though its cost so far is {} and its own "
                                         "estimate from there is {}: a better route did not update the priority",
                                         seen.map->name_of(one.place), front.shown(one.priority / scale_),
                                         front.shown(one.cost / scale_), front.shown(*estimate))};
    }
    return std::nullopt;
  }

  /// Priorities are odd at places that were reached again and, as the control, nowhere else.
  bool keeps_old_priorities(const std::vector<Observation>& traced) const {
    const auto shows = [&](bool of_places_reached_again) {
      return std::ranges::any_of(traced, [&](const Observation& seen) {
        const std::optional<TraceReplay> replay = seen.passed() ? std::nullopt : replay_trace(seen, scale_, bound_);
        return replay && odd_priority(seen, *replay, of_places_reached_again);
      });
    };
    return habits_.takes_single_steps && shows(true) && !shows(false);
  }

  std::optional<Violation> better_place_waiting(const Observation& seen, const TraceReplay& replay,
                                                std::string_view what) const {
    const FrontReplay& front = replay.front;
    const std::optional<std::size_t> waiting = front.best_waiting();
    if (!waiting) return std::nullopt;
    const Offer offer = front.best_offer(*waiting);
    double priority = front.highest_priority(*waiting);
    if (could_be_estimates(seen)) {
      const bool can_ask = !replay.other_front && !replay.is_backward;
      priority = offer.cost +
                 (can_ask ? estimate_after(seen, front.move_of(offer, *waiting)) : std::nullopt).value_or(kNoRoute);
    }
    if (!front.is_below(priority, seen.judgement.cost.value())) return std::nullopt;
    return Violation{
        seen.answer.trace.size() - 1,
        fmt::format("{} at a cost of {}, while {} was waiting with a cost so far of {} and a priority of at most {}",
                    what, front.shown(*seen.judgement.cost), front.name(*waiting), front.shown(offer.cost),
                    front.shown(priority)),
        front.move_of(offer, *waiting)};
  }

  ExperimentRunner& experiments_;
  double bound_;
  double scale_;
  Habits habits_;
};

std::vector<Observation> traces_of(const Evidence& evidence, bool hard_to_misread) {
  std::vector<Observation> traced;
  for (const Observations& group : {sample_of(of_size(evidence.failures, 1, kLargestExplained), kTracedFailures),
                                    sample_of(of_size(evidence.passes, 10, kLargestExplained), kTracedPasses)}) {
    for (const Observation* seen : group) {
      Scenario scenario =
          hard_to_misread ? evidence.options().with_states().hard_to_misread(seen->alone()) : seen->alone();
      scenario.queries.front().wants_trace = true;
      if (std::optional<Observation> again = evidence.experiments.run(scenario)) traced.push_back(*std::move(again));
    }
  }
  return traced;
}

}  // namespace

std::optional<Observation> with_trace(ExperimentRunner& experiments, const Observation& seen) {
  if (!experiments.gives_traces() || !seen.query.is_for_a_path() || seen.places() > kLargestExplained)
    return std::nullopt;
  Scenario scenario = seen.alone();
  scenario.queries.front().wants_trace = true;
  return experiments.run(scenario);
}

std::vector<Explanation> explain_by_traces(const Evidence& evidence, const Observations& all_failures) {
  const FailureKind kind = evidence.kind();
  const bool is_about_costs =
      (kind.verdict == Verdict::suboptimal && !kind.out_and_back) || kind.verdict == Verdict::wrong_cost;
  if (!is_about_costs || is_any_angle(evidence.options().standard.style)) return {};
  if (!evidence.experiments.gives_traces() || !evidence.example.failure.query.is_for_a_path()) return {};
  // A search that reads the wrong cell of the map shows wrong costs and jumps, but those are not its fault.
  const bool may_misread = may_misread_the_map(all_failures);
  std::vector<Observation> traced = traces_of(evidence, may_misread);
  auto prover = std::make_shared<const Prover>(evidence.experiments, traced);
  if (may_misread && !prover->finds_steps_right()) {
    traced = traces_of(evidence, false);
    prover = std::make_shared<const Prover>(evidence.experiments, traced);
  }
  std::vector<Explanation> explanations;
  for (const Cause cause : {kCostCause, kHeuristicCause, kQueueCause, kEarlyStopCause}) {
    const Explanation proof{[prover, cause](const Observation& seen) { return prover->prove(cause, seen); }};
    const bool shows =
        std::ranges::any_of(traced, [&](const Observation& seen) { return seen.kind() == kind && proof.fits(seen); });
    if (shows) explanations.push_back(proof);
  }
  return explanations;
}

std::optional<Explanation> explain_hidden_fault(const Evidence& evidence, bool searches_the_right_map) {
  if (!evidence.experiments.gives_traces() || !evidence.example.failure.query.is_for_a_path()) return std::nullopt;
  const std::vector<Observation> traced = traces_of(evidence, false);
  const auto prover = std::make_shared<const Prover>(evidence.experiments, traced);
  for (const Cause cause : {kHeuristicCause, kCostCause, kQueueCause}) {
    Explanation proof{
        [prover, cause](const Observation& seen) { return prover->prove_beside_an_illegal_path(cause, seen); }};
    if (std::ranges::any_of(
            traced, [&](const Observation& seen) { return seen.kind() == evidence.kind() && proof.fits(seen); }))
      return proof;
    if (!searches_the_right_map) break;
  }
  return std::nullopt;
}

}  // namespace pathproof::gate
