#include "gate/traces/front_replay.h"

#include <algorithm>
#include <cmath>
#include <span>

#include <fmt/format.h>

namespace pathproof::inline gate {
namespace {

/// A trace may be printed to three decimals, and added up in single precision.
constexpr double kPrintedRounding = 1.6e-3;
constexpr double kFloatRounding = 1e-5;

void keep_first(std::optional<Violation>& kept, Violation violation) {
  if (!kept || violation.step < kept->step) kept = std::move(violation);
}

}  // namespace

FrontReplay::FrontReplay(const Map& map, MoveGraph graph, std::vector<std::size_t> sources,
                         std::vector<std::size_t> targets, double scale, double bound)
    : map_(map),
      graph_(std::move(graph)),
      sources_(std::move(sources)),
      targets_(std::move(targets)),
      scale_(scale),
      bound_(bound),
      to_go_(graph_.costs_to(targets_)),
      offers_(graph_.states()),
      first_expansion_(graph_.places()) {
  for (const std::size_t source : sources_) offers_[graph_.first_state(source)].push_back({0, 0, 0, source});
}

bool FrontReplay::is_below(double one, double other) const {
  return other == kNoRoute ? one != kNoRoute : one < other - kPrintedRounding - kFloatRounding * std::abs(other);
}

std::string FrontReplay::shown(double cost) const {
  return fmt::format("{:.7g}", std::round(cost * scale_ * 1000) / 1000 + 0.0);
}

std::vector<MoveGraph::State> FrontReplay::matching_states(std::size_t index, double cost) const {
  std::vector<MoveGraph::State> states;
  for (MoveGraph::State state = graph_.first_state(index); state < graph_.first_state(index + 1); ++state) {
    if (std::ranges::any_of(offers_[state], [&](const Offer& offer) {
          return !is_below(offer.cost, cost) && !is_below(cost, offer.cost);
        }))
      states.push_back(state);
  }
  return states;
}

std::vector<Offer> FrontReplay::offers_to(std::size_t index) const {
  std::vector<Offer> offers;
  for (MoveGraph::State state = graph_.first_state(index); state < graph_.first_state(index + 1); ++state)
    offers.insert(offers.end(), offers_[state].begin(), offers_[state].end());
  return offers;
}

Offer FrontReplay::best_offer(std::size_t index) const {
  const std::vector<Offer> offers = offers_to(index);
  return offers.empty() ? Offer{} : std::ranges::min(offers, {}, &Offer::cost);
}

std::pair<std::size_t, Offer> FrontReplay::best_offer_to_target() const {
  const std::size_t target = std::ranges::min(targets_, {}, [&](std::size_t index) { return best_offer(index).cost; });
  return {target, best_offer(target)};
}

std::vector<std::pair<std::size_t, std::size_t>> FrontReplay::first_expansions(bool of_places_reached_again) const {
  std::vector<std::pair<std::size_t, std::size_t>> found;
  for (std::size_t i = 1; i < steps_.size(); ++i) {
    const Step& step = steps_[i];
    const auto offers =
        std::ranges::count_if(offers_to(step.index), [&](const Offer& offer) { return offer.step < step.number; });
    if (first_expansion_[step.index] == i && (offers > 1) == of_places_reached_again)
      found.emplace_back(step.number, step.index);
  }
  return found;
}

void FrontReplay::expand(std::size_t step, std::size_t index, double cost, double priority) {
  Step now{step, index, cost, priority};
  for (const Offer& offer : offers_to(index)) {
    if (now.offer) break;
    if (!is_below(offer.cost, cost) && !is_below(cost, offer.cost)) now.offer = offer;
    if (is_below(cost, offer.cost) && !is_below(priority, offer.cost) &&
        !is_below(bound_ * to_go_[index], priority - offer.cost))
      now.may_be_stale = true;
  }
  restarts_ = restarts_ || (has_expanded(index) && cost == 0 && steps_.size() > 1);
  check_cost(now);
  check_estimate(now);

  std::vector<MoveGraph::State> states = matching_states(index, cost);
  if (states.empty()) states.push_back(graph_.first_state(index));
  for (const MoveGraph::State state : states) {
    for (const MoveGraph::Move& move : graph_.from(state))
      offers_[move.to].push_back({cost + move.cost, move.cost, step, index});
  }
  if (!has_expanded(index)) first_expansion_[index] = steps_.size();
  steps_.push_back(now);
}

void FrontReplay::check_cost(const Step& step) {
  const std::vector<Offer> offers = offers_to(step.index);
  jumps = jumps || offers.empty();
  if (offers.empty()) return;

  if (!step.offer) {
    const Offer closest =
        std::ranges::min(offers, {}, [&](const Offer& offer) { return std::abs(offer.cost - step.cost); });
    worst_step_error = std::max(
        worst_step_error, std::abs(closest.cost - step.cost) / std::max(std::min(closest.step_cost, step.cost), 1e-9));
    keep_first(wrong_cost,
               {step.number, fmt::format("expands {} at a cost so far of {}, which no step from an earlier expansion "
                                         "gives; the closest is {}, from {}",
                                         name(step.index), shown(step.cost), shown(closest.cost), name(closest.from))});
    return;
  }
  // A second expansion may be of an entry that was left in the queue, and does no harm.
  const Offer best = best_offer(step.index);
  if (has_expanded(step.index) || graph_.headings() > 1 || !is_below(best.cost, step.cost)) return;
  keep_first(cheaper_way,
             {step.number,
              fmt::format("expands {} at a cost so far of {}, though step {} had found a way there from {} for {}",
                          name(step.index), shown(step.cost), best.step, name(best.from), shown(best.cost)),
              move_of(best, step.index)});
}

void FrontReplay::check_estimate(const Step& step) {
  const double estimate = step.priority - step.cost;
  const double to_go = to_go_[step.index];

  if (!steps_.empty() && is_below(step.priority, step.cost) && (step.priority != 0 || steps_.back().priority != 0)) {
    keep_first(uneven_estimate,
               {step.number, fmt::format("expands {} with a priority of {}, below its cost so far of {}: the estimate "
                                         "is negative, or the priority leaves out the cost",
                                         name(step.index), shown(step.priority), shown(step.cost))});
  }
  if (step.may_be_stale || !is_below(step.cost + bound_ * to_go, step.priority)) return;
  worst_estimate = std::max(worst_estimate, estimate / std::max(to_go, 1e-9));
  keep_first(
      overestimate,
      {step.number,
       fmt::format(
           "expands {} with a priority of {} and a cost so far of {}: an estimate of {}, where the goal is {} away{}",
           name(step.index), shown(step.priority), shown(step.cost), shown(estimate), shown(to_go),
           bound_ > 1 ? fmt::format(" and the bound is {}", bound_) : "")});
}

/// A place's own later expansion shows the priority that it had had since the offer of that cost.
void FrontReplay::check_order() {
  for (std::size_t later = 1; later < steps_.size(); ++later) {
    const Step& waiting = steps_[later];
    if (first_expansion_[waiting.index] != later) continue;
    std::optional<Offer> last_offer;
    for (const Offer& offer : offers_to(waiting.index)) last_offer = offer.step < waiting.number ? offer : last_offer;
    if (auto violation = waiting.offer ? find_passing(later, *waiting.offer) : std::nullopt)
      keep_first(passed_over, *violation);
    if (auto violation = last_offer ? find_passing(later, *last_offer) : std::nullopt)
      keep_first(surely_passed_over, *violation);
  }
}

std::optional<Violation> FrontReplay::find_passing(std::size_t later, const Offer& since) const {
  const Step& waiting = steps_[later];
  for (const Step& taken : std::span(steps_).first(later)) {
    if (taken.number <= since.step || !is_below(waiting.priority, taken.priority)) continue;
    return Violation{
        taken.number,
        fmt::format("expands {} with a priority of {}, though {} had been waiting since step {} with {}",
                    name(taken.index), shown(taken.priority), name(waiting.index), since.step, shown(waiting.priority)),
        move_of(since, waiting.index)};
  }
  return std::nullopt;
}

/// An estimate that is admissible but not consistent lets a place be closed before its best route is found.
void FrontReplay::check_estimates_along_moves() {
  for (const Step& closed : steps_) {
    const Offer best = best_offer(closed.index);
    const bool comes_again = std::ranges::count(steps_, closed.index, &Step::index) > 1;
    if (comes_again || best.step <= closed.number || !is_below(best.cost, closed.cost)) continue;
    const Step& late = *std::ranges::find(steps_, best.step, &Step::number);
    const double drop = (late.priority - late.cost) - (closed.priority - closed.cost);
    if (late.may_be_stale || !is_below(bound_ * best.step_cost, drop)) continue;
    keep_first(uneven_estimate,
               {closed.number, fmt::format("closes {} at a cost of {}, before step {} finds a way from {} for {}: the "
                                           "estimate falls by {} over that step, which costs {}",
                                           name(closed.index), shown(closed.cost), best.step, name(best.from),
                                           shown(best.cost), shown(drop), shown(best.step_cost))});
  }
}

void FrontReplay::finish() {
  // A search that deepens from the start again and again keeps no queue.
  if (restarts_) cheaper_way.reset();
  if (!is_plain()) return;
  check_order();
  check_estimates_along_moves();
}

std::optional<std::size_t> FrontReplay::best_waiting() const {
  std::optional<std::size_t> best;
  for (std::size_t index = 0; index < graph_.places() && is_plain(); ++index) {
    const bool is_target = std::ranges::count(targets_, index) > 0;
    if (!has_expanded(index) && !is_target && highest_priority(index) < (best ? highest_priority(*best) : kNoRoute))
      best = index;
  }
  return best;
}

bool FrontReplay::ends_on_sight() const {
  std::size_t sighted = steps_.back().number;
  for (const std::size_t target : targets_) {
    for (const Offer& offer : offers_to(target)) sighted = std::min(sighted, offer.step);
  }
  return std::ranges::all_of(
      steps_, [&](const Step& step) { return step.number <= sighted || std::ranges::count(targets_, step.index) > 0; });
}

bool FrontReplay::was_in_order_until_sight() const {
  const auto last = std::find_if(steps_.rbegin(), steps_.rend(),
                                 [&](const Step& step) { return std::ranges::count(targets_, step.index) == 0; });
  const std::optional<std::size_t> waiting = best_waiting();
  return last == steps_.rend() || !waiting || best_offer(*waiting).step == last->number ||
         !is_below(highest_priority(*waiting), last->priority);
}

}  // namespace pathproof::gate
