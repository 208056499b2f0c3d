#include "gate/models/faulty_search.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>
#include <utility>

namespace pathproof::inline gate {
namespace {

using Aim = SearchProblem::Aim;

constexpr double kTie = 1e-9;

/// A number that sorts as the priority's decimal digits do, so that 10 comes before 9.
double as_text(double priority) {
  const double whole = std::max(std::floor(priority), 0.0);
  const double digits = std::floor(std::log10(std::max(whole, 1.0)));
  return whole / std::pow(10, digits) + 1e-5 * digits + 1e-6 * (priority - whole);
}

Aim aim_of(const SearchModel& model, bool is_backward) {
  if (is_backward || model.has(Slip::aims_at_start)) return Aim::start;
  return model.has(Slip::aims_at_first_goal)  ? Aim::first_goal
         : model.has(Slip::aims_at_last_goal) ? Aim::last_goal
                                              : Aim::nearest_goal;
}

/// A search from one end, a state at a time. Its open list is scanned, as the maps are small.
class ModelFront {
 public:
  using State = MoveGraph::State;

  ModelFront(const SearchModel& model, const SearchProblem& problem, int variant, bool is_backward)
      : model_(model),
        graph_(is_backward ? problem.reversed() : problem.graph()),
        estimates_(problem.estimates(model.estimate, aim_of(model, is_backward))),
        prices_(model.pricing ? &problem.prices(*model.pricing) : nullptr),
        budget_(problem.query().budget.value_or(kNoRoute) + kTie),
        variant_(variant),
        labels_(graph_.states()) {
    const std::size_t heading = model.has(Slip::starts_with_a_heading) ? 1 + model.manner % (graph_.headings() - 1) : 0;
    for (const std::size_t source : is_backward ? problem.goals() : std::vector{problem.start()}) {
      const auto state = static_cast<State>(graph_.first_state(source) + heading);
      labels_[slot_of(state)] = {
          .state = state, .cost = 0, .estimate = model.weight * estimates_[source], .is_open = true};
      labels_[slot_of(state)].priority = priority_of(labels_[slot_of(state)]);
      open_.push_back(slot_of(state));
    }
  }

  /// A search that reopens under wrong costs may never end.
  bool is_over() const { return open_.empty() || expansions_ > 8 * labels_.size(); }
  std::size_t waiting() const { return open_.size(); }
  double next_priority() const { return labels_[*next()].priority; }
  bool has_seen(State slot) const { return labels_[slot].cost != kNoRoute; }
  bool has_closed(State slot) const { return labels_[slot].is_closed; }

  State take() {
    const auto best = next();
    const State slot = *best;
    open_.erase(best);
    labels_[slot].is_open = false;
    labels_[slot].is_closed = true;
    ++expansions_;
    if (!model_.has(Slip::closes_whole_places)) return slot;
    const std::size_t index = graph_.index_of(slot);
    for (State other = graph_.first_state(index); other < graph_.first_state(index + 1); ++other)
      labels_[other].is_closed = true;
    std::erase_if(open_, [&](State other) { return graph_.index_of(other) == index; });
    return slot;
  }

  /// Returns the first neighbour for which `stops_at` holds, and goes no further then.
  template <class Test>
  std::optional<State> expand(State slot, Test stops_at) {
    const std::span<const MoveGraph::Move> moves = graph_.from(labels_[slot].state);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const std::size_t turned = (i + variant_ / 2 * moves.size() / 4) % moves.size();
      const MoveGraph::Move& move = moves[variant_ % 2 == 0 ? turned : moves.size() - 1 - turned];
      relax(slot, move);
      if (has_seen(slot_of(move.to)) && stops_at(slot_of(move.to))) return slot_of(move.to);
    }
    return std::nullopt;
  }

  /// The indices of the places from a state back to its source. Parents may form a loop, which this cuts short.
  std::vector<std::size_t> trail(State slot) const {
    std::vector<std::size_t> places;
    for (std::optional<State> at = slot; at && places.size() <= labels_.size(); at = labels_[*at].parent)
      places.push_back(graph_.index_of(*at));
    return places;
  }

  std::vector<double> costs_by_place() const {
    std::vector<double> costs(graph_.places(), kNoRoute);
    for (State slot = 0; slot < labels_.size(); ++slot)
      costs[graph_.index_of(slot)] = std::min(costs[graph_.index_of(slot)], labels_[slot].cost);
    return costs;
  }

 private:
  struct Label {
    State state = 0;
    double cost = kNoRoute;
    double estimate = 0;
    double priority = 0;
    std::optional<State> parent;
    bool is_open = false;
    bool is_closed = false;
  };

  /// Where a state's label is kept.
  State slot_of(State state) const {
    return model_.has(Slip::one_state_a_place) ? graph_.first_state(graph_.index_of(state)) : state;
  }

  double priority_of(const Label& label) const {
    double priority = label.cost + label.estimate;
    if (model_.has(Slip::ranks_by_estimate_alone)) priority = label.estimate;
    if (model_.has(Slip::adds_estimate_to_cost) && label.parent) priority = label.cost;
    if (model_.has(Slip::whole_priorities)) priority = std::floor(priority + kTie);
    if (model_.has(Slip::priorities_as_text)) priority = as_text(priority);
    return model_.has(Slip::takes_worst) ? -priority : priority;
  }

  /// `later` joined the open list after `earlier`.
  bool goes_first(State later, State earlier) const {
    const Label& one = labels_[later];
    const Label& other = labels_[earlier];
    if (one.priority > other.priority + kTie) return false;
    if (model_.has(Slip::needs_lower_estimate_too)) return one.estimate < other.estimate - kTie;
    if (one.priority < other.priority - kTie) return true;
    switch (variant_) {
      case 1: return true;
      case 2:
      case 6: return one.cost > other.cost;
      case 3: return one.cost < other.cost;
      // A heap's ties fall in no simple order.
      case 5:
      case 7: return (later * 2654435761U * variant_ >> 16) < (earlier * 2654435761U * variant_ >> 16);
      default: return false;
    }
  }

  std::vector<State>::const_iterator next() const {
    if (model_.has(Slip::takes_oldest) || model_.has(Slip::takes_oldest_once) ||
        model_.has(Slip::stops_before_settling))
      return open_.begin();
    if (model_.has(Slip::takes_newest)) return open_.end() - 1;
    auto best = open_.begin();
    for (auto other = best + 1; other != open_.end(); ++other) best = goes_first(*other, *best) ? other : best;
    return best;
  }

  bool takes_route(const Label& known, double cost) const {
    if (cost > budget_ || (known.is_closed && !model_.reopens && !model_.has(Slip::stops_before_settling)))
      return false;
    if (known.cost == kNoRoute) return true;
    if (model_.has(Slip::keeps_first_route) || model_.has(Slip::takes_oldest_once)) return false;
    if (model_.has(Slip::keeps_last_route) && known.is_open) return true;
    return cost < known.cost - (model_.has(Slip::ignores_small_gains) ? 0.1 : kTie);
  }

  void relax(State from, const MoveGraph::Move& move) {
    const StepPrice price = prices_ != nullptr ? (*prices_)[move.number] : StepPrice{move.cost};
    const double estimate =
        model_.weight * estimates_[graph_.index_of(model_.has(Slip::estimates_from_parent) ? from : move.to)];
    const double cost =
        price.carried * labels_[from].cost + price.step + (model_.has(Slip::adds_estimate_to_cost) ? estimate : 0);
    Label& label = labels_[slot_of(move.to)];
    if (!takes_route(label, cost)) return;
    std::tie(label.state, label.cost, label.estimate) = std::tie(move.to, cost, estimate);
    if (!label.parent || !model_.has(Slip::keeps_old_parent)) label.parent = from;
    if (!label.is_open || !model_.has(Slip::keeps_old_priority)) label.priority = priority_of(label);
    if (!std::exchange(label.is_open, true)) open_.push_back(slot_of(move.to));
    label.is_closed = false;
  }

  const SearchModel& model_;
  const MoveGraph& graph_;
  const std::vector<double>& estimates_;
  const std::vector<StepPrice>* prices_;
  double budget_;
  unsigned variant_;
  std::vector<Label> labels_;
  /// The oldest first.
  std::vector<State> open_;
  std::size_t expansions_ = 0;
};

double cost_of_trails(const MoveGraph& graph, std::vector<std::size_t> to_start,
                      const std::vector<std::size_t>& to_goal) {
  std::ranges::reverse(to_start);
  to_start.insert(to_start.end(), to_goal.begin() + 1, to_goal.end());
  return graph.cost_of(to_start);
}

double search_from_both_ends(const SearchModel& model, const SearchProblem& problem, int variant) {
  enum Turns { alternate, smaller_front, lower_priority };
  // The fronts meet at a place that both have closed, that one closes and the other has seen, or that both have seen.
  enum Contact { both_closed, one_closed, both_seen };
  const std::size_t turns = model.manner % 3;
  const std::size_t contact = model.manner / 3;
  ModelFront forward(model, problem, variant, false);
  ModelFront backward(model, problem, variant, true);
  for (bool is_forward = true; !forward.is_over() && !backward.is_over(); is_forward = !is_forward) {
    if (turns == smaller_front) is_forward = forward.waiting() <= backward.waiting();
    if (turns == lower_priority) is_forward = forward.next_priority() <= backward.next_priority();
    ModelFront& own = is_forward ? forward : backward;
    const ModelFront& other = is_forward ? backward : forward;
    const ModelFront::State taken = own.take();
    const bool meets = contact == both_closed ? other.has_closed(taken) : other.has_seen(taken);
    const auto meeting =
        meets ? taken
              : own.expand(taken, [&](ModelFront::State next) { return contact == both_seen && other.has_seen(next); });
    if (meeting) return cost_of_trails(problem.graph(), forward.trail(*meeting), backward.trail(*meeting));
  }
  return kNoRoute;
}

}  // namespace

double run_model(const SearchModel& model, const SearchProblem& problem, int variant) {
  if (model.has(Slip::stops_on_contact)) return search_from_both_ends(model, problem, variant);
  const Query& query = problem.query();
  ModelFront front(model, problem, variant, query.is_for_a_field);
  const auto is_goal = [&](ModelFront::State state) {
    return query.is_for_a_path() && std::ranges::count(problem.goals(), problem.graph().index_of(state)) > 0;
  };
  while (!front.is_over()) {
    const ModelFront::State taken = front.take();
    const auto end = is_goal(taken) ? taken : front.expand(taken, [&](ModelFront::State next) {
      return model.has(Slip::stops_on_sight) && is_goal(next);
    });
    if (end) return cost_of_trails(problem.graph(), front.trail(*end), {0});
  }
  return query.is_for_a_path() ? kNoRoute : problem.outcome_of_area(front.costs_by_place());
}

}  // namespace pathproof::gate
