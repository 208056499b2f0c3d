#pragma once

#include <algorithm>
#include <span>
#include <tuple>
#include <vector>

#include "model/answer.h"
#include "spaces/grid/solvers/best_first.h"
#include "spaces/grid/solvers/heuristic.h"

namespace pathproof::grid {

/// A* from both ends. Each side's estimate is half the difference of the two heuristics, so the two estimates of a
/// cell cancel, and the two lowest priorities add up to a floor under any route that is not yet found.
class TwoFronts {
 public:
  struct Route {
    Status status = Status::no_path;
    std::vector<Node> nodes;
    double cost = kUnreached;
  };

  explicit TwoFronts(std::size_t node_count) : forward_(node_count), backward_(node_count) {}

  /// A `Graph` has `table()` and its `reversed()`, `cell(node)`, and `for_each_successor` and `for_each_predecessor`,
  /// which visit a node and the cost of the move. All the `targets` are in one cell.
  template <class Graph>
  Route run(const Graph& graph, Node source, std::span<const Node> targets, double weight, Budget& budget) {
    // A weight above 1 would make the estimates inconsistent, so it loosens the stopping rule instead.
    const double half = std::min(weight, 1.0) / 2;
    const double bound = std::max(weight, 1.0);
    const Estimate to_goal(graph.table(), graph.cell(targets.front()), half);
    const Estimate to_start(graph.reversed(), graph.cell(source), half);
    const auto ahead = [&](Node node) {
      const Cell cell = graph.cell(node);
      return to_goal(cell) - to_start(cell);
    };
    forward_.start(source, priority_span(graph.table(), 1), ahead(source));
    backward_.start(targets.front(), priority_span(graph.table(), 1), -ahead(targets.front()));
    for (const Node target : targets.subspan(1)) backward_.open(target, target, 0, -ahead(target));

    Node meeting = source;
    double best = backward_.label(source).cost_so_far;
    for (bool forwards = true;; forwards = !forwards) {
      const double floor = forward_.next_priority() + backward_.next_priority();
      if (floor == kUnreached || (best != kUnreached && best <= bound * floor)) break;
      if (!budget.spend()) return {Status::budget_exhausted};
      BestFirst& side = forwards ? forward_ : backward_;
      BestFirst& other = forwards ? backward_ : forward_;
      BestFirst::Expansion from;
      side.take(from);
      const auto reach = [&](Node next, double move) {
        const double cost = from.cost_so_far + move;
        if (!side.would_improve(next, cost)) return;
        side.open(next, from.node, cost, forwards ? ahead(next) : -ahead(next));
        const double whole = cost + other.label(next).cost_so_far;
        if (whole < best) std::tie(meeting, best) = std::pair(next, whole);
      };
      forwards ? graph.for_each_successor(from.node, reach) : graph.for_each_predecessor(from.node, reach);
    }
    if (best == kUnreached) return {};
    Route route{Status::found, forward_.labels().chain_to(meeting), best};
    const std::vector<Node> from_goal = backward_.labels().chain_to(meeting);
    route.nodes.insert(route.nodes.end(), from_goal.rbegin() + 1, from_goal.rend());
    return route;
  }

  std::vector<Node> closed_nodes() const {
    std::vector<Node> closed = forward_.labels().closed_nodes();
    for (const Node node : backward_.labels().closed_nodes()) closed.push_back(node);
    return closed;
  }

 private:
  BestFirst forward_;
  BestFirst backward_;
};

}  // namespace pathproof::grid
