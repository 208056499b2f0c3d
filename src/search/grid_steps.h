#pragma once

#include "search/best_first.h"

namespace pathproof {

/// Expands a cell to its neighbours, as A* does. `on_open` hears of each one that got a better cost.
template <class EstimateOf, class OnOpen>
void open_neighbours(const MoveTable& table, BestFirst& search, const BestFirst::Expansion& from,
                     const EstimateOf& estimate, OnOpen on_open) {
  const Cell cell = table.cell(from.node);
  const Moves legal = table.moves(from.node);
  for (Moves moves = legal & from.moves; moves != 0;) {
    const Direction direction = take_direction(moves);
    const Node next = table.neighbour(from.node, direction);
    const double cost = from.cost_so_far + table.step_cost(from.node, direction);
    if (!search.would_improve(next, cost)) continue;
    search.open(next, from.node, cost, estimate(cell + kCompass[direction]),
                table.worth_trying_after(direction, legal));
    on_open(next, cost);
  }
}

/// A* from cell to cell. The route is left in `search`.
template <class EstimateOf>
Status run_astar(const MoveTable& table, BestFirst& search, Node start, Node goal, const EstimateOf& estimate,
                 Budget& budget) {
  search.start(table.node_count(), start);
  return search.run(goal, budget, [&](const BestFirst::Expansion& from) {
    open_neighbours(table, search, from, estimate, [](Node, double) {});
  });
}

}  // namespace pathproof
