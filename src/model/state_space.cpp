#include "model/state_space.h"

#include <cmath>
#include <functional>
#include <queue>
#include <tuple>

#include "model/answer.h"

namespace pathproof::inline model {
namespace {

/// A float holds every multiple of 1/256 below 65,536.
bool is_exact_in_a_float(double cost) {
  return cost < 65536 && cost * 256 == std::floor(cost * 256);
}

}  // namespace

std::vector<ReachedPlace> places_within(const StateSpace& space, Place start, double limit) {
  const std::optional<std::size_t> first = space.standing_index(start);
  if (!first) return {};
  using Entry = std::tuple<double, StateSpace::State, bool>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  std::vector<double> costs(space.places() * space.headings(), kNoRoute);
  std::vector<bool> is_listed(space.places());
  std::vector<ReachedPlace> reached;
  std::vector<StateSpace::Move> moves;
  costs[space.first_state(*first)] = 0;
  open.emplace(0, space.first_state(*first), true);
  while (!open.empty()) {
    const auto [cost, state, is_exact] = open.top();
    open.pop();
    if (cost > costs[state]) continue;
    const std::size_t index = state / space.headings();
    if (!is_listed[index]) reached.push_back({index, cost, is_exact});
    is_listed[index] = true;
    moves.clear();
    space.list_moves(state, moves);
    for (const auto [to, step] : moves) {
      if (cost + step > limit || cost + step >= costs[to]) continue;
      costs[to] = cost + step;
      open.emplace(cost + step, to, is_exact && is_exact_in_a_float(cost + step));
    }
  }
  return reached;
}

}  // namespace pathproof::model
