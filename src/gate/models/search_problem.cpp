#include "gate/models/search_problem.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace pathproof::inline gate {

std::optional<SearchProblem> SearchProblem::of(const SharedMap& map, const Query& query,
                                               const KnownMistakes& mistakes) {
  const std::unique_ptr<Oracle> oracle = map->make_oracle(PathStyle::cells, false);
  const std::unique_ptr<StateSpace> states = oracle->states_for(query);
  if (!std::ranges::all_of(query.ends(), [&](Place end) { return states->standing_index(end).has_value(); }) ||
      (query.is_for_a_field && states->headings() > 1))
    return std::nullopt;
  SearchProblem problem(map, query.bare(), mistakes, *states);
  problem.start_ = states->index_of(query.start).value();
  for (const Place goal : query.all_goals()) problem.goals_.push_back(states->index_of(goal).value());
  for (std::size_t index = 0; index < states->places(); ++index) problem.can_stand_.push_back(states->can_stand(index));
  return problem;
}

const std::vector<double>& SearchProblem::estimates(std::size_t which, Aim aim) const {
  const auto [entry, is_new] = estimates_.try_emplace({which, aim}, graph_.places(), kNoRoute);
  if (!is_new) return entry->second;
  std::span<const std::size_t> targets = goals_;
  if (aim == Aim::start || goals_.empty()) targets = {&start_, 1};
  if (aim == Aim::first_goal) targets = targets.first(1);
  if (aim == Aim::last_goal) targets = targets.last(1);
  const KnownEstimate::Function estimate = mistakes_->estimates[which].on(*map_);
  for (std::size_t index = 0; index < graph_.places(); ++index) {
    for (const std::size_t target : targets)
      entry->second[index] = std::min(entry->second[index], estimate(graph_.place_at(index), graph_.place_at(target)));
  }
  return entry->second;
}

const std::vector<StepPrice>& SearchProblem::prices(std::size_t which) const {
  const auto [entry, is_new] = prices_.try_emplace(which, graph_.move_count());
  for (MoveGraph::State state = 0; is_new && state < graph_.states(); ++state) {
    for (const MoveGraph::Move& move : graph_.from(state)) {
      entry->second[move.number] = mistakes_->pricings[which].price(
          *map_, graph_.place_at(graph_.index_of(state)), graph_.place_at(graph_.index_of(move.to)), move.cost);
    }
  }
  return entry->second;
}

std::optional<double> SearchProblem::outcome_of(const Observation& seen) const {
  if (query_.is_for_a_path()) return seen.judgement.cost;
  if (seen.answer.breakdown) return std::nullopt;
  if (query_.is_for_a_field)
    return seen.answer.field.distances.size() == graph_.places()
               ? std::optional(outcome_of_area(seen.answer.field.distances))
               : std::nullopt;
  const std::set<Place> range(seen.answer.range.begin(), seen.answer.range.end());
  std::vector<double> costs;
  costs.reserve(graph_.places());
  for (std::size_t index = 0; index < graph_.places(); ++index)
    costs.push_back(range.contains(graph_.place_at(index)) || index == start_ ? 0 : kNoRoute);
  return outcome_of_area(costs);
}

double SearchProblem::outcome_of_area(std::span<const double> costs) const {
  double sum = 0;
  for (std::size_t index = 0; index < costs.size(); ++index) {
    // Square roots, so that no two sets of places have the same sum.
    if (can_stand_[index] && costs[index] != kNoRoute)
      sum += std::sqrt(static_cast<double>(index) + 2.5) * (query_.budget ? 1 : costs[index]);
  }
  return sum;
}

bool SearchProblem::is_same(double outcome, double other) const {
  // A port adds up its own distances, perhaps in single precision.
  return outcome == other ||
         std::abs(outcome - other) <= std::min(outcome, other) * (query_.is_for_a_field ? 1e-6 : 1e-9);
}

}  // namespace pathproof::gate
