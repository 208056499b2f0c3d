#include "spaces/grid/solvers/turns/heading_graph.h"
#include "spaces/grid/solvers/best_first.h"

#include <algorithm>
#include <cstdlib>

namespace pathproof::grid {
namespace {

/// How far round the compass a step points: in eighths, or on hexes in sixths.
int bearing(Hex hex, Cell from, Cell to) {
  if (hex != Hex::none)
    return static_cast<int>(std::ranges::find(kAxialSteps, to_axial(hex, to) - to_axial(hex, from)) -
                            kAxialSteps.begin());
  const Direction direction = direction_of(to - from);
  return is_diagonal(direction) ? 2 * first_part(direction) + 1 : 2 * direction;
}

}  // namespace

double cost_of_turn(const Rules& rules, Cell before, Cell at, Cell after) {
  const int whole_turn = rules.has_hexes() ? 6 : 8;
  const int difference = std::abs(bearing(rules.hex, before, at) - bearing(rules.hex, at, after));
  const int angle = std::min(difference, whole_turn - difference);
  if (rules.turn_charge == TurnCharge::flat) return angle == 0 ? 0 : rules.turn_cost;
  return rules.turn_cost * (rules.has_hexes() || rules.diagonal ? angle : angle / 2);
}

HeadingGraph::HeadingGraph(const MoveTable& table) : table_(table), reversed_(table.reversed()) {
  for (const Cell cell : {Cell{0, 0}, Cell{1, 1}}) {
    Turns& turns = turns_[is_shifted(table.rules().hex, cell) ? 1 : 0];
    for (Direction arrival = 0; arrival < kNoHeading; ++arrival) {
      for (Direction way = 0; way < kNoHeading; ++way)
        turns[arrival][way] = cost_of_turn(table.rules(), cell - kCompass[arrival], cell, cell + kCompass[way]);
    }
  }
}

std::vector<Cell> HeadingGraph::cells(std::span<const Node> states) const {
  std::vector<Cell> result;
  result.reserve(states.size());
  for (const Node one : states) result.push_back(cell(one));
  return result;
}

std::vector<Node> HeadingGraph::states_in(Cell cell) const {
  std::vector<Node> states;
  for_each_arrival(table_.node(cell), [&](Direction arrival) { states.push_back(state(cell, arrival)); });
  return states;
}

double HeadingGraph::cost_along(const Path& path) const {
  std::array<double, kArrivals> by_arrival{};
  by_arrival.fill(kUnreached);
  by_arrival[kNoHeading] = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const std::array before = by_arrival;
    by_arrival.fill(kUnreached);
    for (Direction arrival = 0; arrival <= kNoHeading; ++arrival) {
      if (before[arrival] == kUnreached) continue;
      for_each_successor(state(cell_at(path[i - 1]), arrival), [&](Node next, double move) {
        double& best = by_arrival[next % kArrivals];
        if (cell(next) == cell_at(path[i])) best = std::min(best, before[arrival] + move);
      });
    }
  }
  return std::ranges::min(by_arrival);
}

}  // namespace pathproof::grid
