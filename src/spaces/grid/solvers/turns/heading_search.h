#pragma once

#include <optional>
#include <span>

#include "model/answer.h"
#include "spaces/grid/solvers/best_first.h"
#include "spaces/grid/solvers/heuristic.h"
#include "spaces/grid/solvers/turns/heading_graph.h"

namespace pathproof::grid {

/// Best-first searches over the states of a HeadingGraph. The table must outlive it.
class HeadingSearch {
 public:
  explicit HeadingSearch(const MoveTable& table) : graph_(table), search_(graph_.state_count()) {}

  const HeadingGraph& graph() const { return graph_; }
  void repair(const Rect& area) { graph_.repair(area); }

  /// A* between open cells. No estimate knows of turns, and they only add to a cost, so a consistent one stays so.
  Answer find_path(Cell start, Cell goal, const Estimate& estimate, Budget& budget);
  /// These two are Dijkstra's algorithm over all that it can reach. They return false when the budget runs out.
  bool flood_from(std::span<const Cell> starts, Budget& budget);
  bool flood_to(std::span<const Cell> goals, Budget& budget);

  /// Of the last search: the cost from its start or to its goal. An upper bound where it stopped early.
  double cost(Node state) const;
  /// The same for the judge. It follows later searches.
  ArrivalCosts costs() const;
  /// The next state towards where the search began, for one that it reached.
  Node parent(Node state) const { return search_.labels().stale_or_not(state).came_from; }
  /// From where the search began to a state that it reached.
  Path path_to(Node state) const { return centres_of(graph_.cells(search_.labels().chain_to(state))); }
  std::vector<Cell> expanded_cells() const { return graph_.cells(search_.labels().closed_nodes()); }

 private:
  template <class ForEachMove>
  bool flood(std::span<const Node> sources, Budget& budget, ForEachMove for_each_move);

  HeadingGraph graph_;
  BestFirst search_;
};

}  // namespace pathproof::grid
