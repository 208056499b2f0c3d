#include "gate/models/move_graph.h"

#include <algorithm>
#include <deque>

#include "model/answer.h"

namespace pathproof::inline gate {

MoveGraph::MoveGraph(const StateSpace& space) : headings_(space.headings()), moves_(space.places() * headings_) {
  for (std::size_t index = 0; index < space.places(); ++index) places_.push_back(space.place_at(index));
  std::vector<StateSpace::Move> moves;
  for (State state = 0; state < moves_.size(); ++state) {
    moves.clear();
    if (space.can_stand(index_of(state))) space.list_moves(state, moves);
    moves_[state].reserve(moves.size());
    for (const auto [to, cost] : moves) moves_[state].push_back({to, cost, move_count_++});
  }
}

MoveGraph MoveGraph::reversed() const {
  MoveGraph back = *this;
  for (std::vector<Move>& moves : back.moves_) moves.clear();
  for (State state = 0; state < states(); ++state) {
    for (const Move& move : from(state)) back.moves_[move.to].push_back({state, move.cost, move.number});
  }
  return back;
}

std::vector<double> MoveGraph::costs_from(std::span<const State> sources) const {
  std::vector<double> costs(states(), kNoRoute);
  for (const State source : sources) costs[source] = 0;
  for (std::deque<State> changed(sources.begin(), sources.end()); !changed.empty(); changed.pop_front()) {
    for (const Move& move : from(changed.front())) {
      const double cost = costs[changed.front()] + move.cost;
      if (cost < costs[move.to]) costs[changed.emplace_back(move.to)] = cost;
    }
  }
  return costs;
}

std::vector<double> MoveGraph::state_costs_to(std::span<const std::size_t> goals) const {
  std::vector<State> sources;
  for (const std::size_t goal : goals) {
    for (State state = first_state(goal); state < first_state(goal + 1); ++state) sources.push_back(state);
  }
  return reversed().costs_from(sources);
}

std::vector<double> MoveGraph::costs_to(std::span<const std::size_t> goals) const {
  const std::vector<double> costs = state_costs_to(goals);
  std::vector<double> by_place(places());
  for (State state = 0; state < states(); ++state)
    by_place[index_of(state)] = std::max(by_place[index_of(state)], costs[state]);
  return by_place;
}

double MoveGraph::cost_of(std::span<const std::size_t> walk) const {
  double cost = 0;
  State state = first_state(walk.front());
  for (const std::size_t next : walk.subspan(1)) {
    Move best{state, kNoRoute};
    for (const Move& move : from(state)) {
      if (index_of(move.to) == next && move.cost < best.cost) best = move;
    }
    cost += best.cost;
    state = best.to;
  }
  return cost;
}

}  // namespace pathproof::gate
