#include "spaces/grid/solvers/turns/heading_search.h"

namespace pathproof::grid {

Answer HeadingSearch::find_path(Cell start, Cell goal, const Estimate& estimate, Budget& budget) {
  search_.start(graph_.state(start), priority_span(graph_.table(), 1), estimate(start));
  for (BestFirst::Expansion from; search_.take(from);) {
    if (!budget.spend()) return {Status::budget_exhausted};
    if (graph_.cell(from.node) == goal) return {Status::found, path_to(from.node), from.cost_so_far};
    graph_.for_each_successor(from.node, [&](Node next, double move) {
      const double total = from.cost_so_far + move;
      if (search_.would_improve(next, total)) search_.open(next, from.node, total, estimate(graph_.cell(next)));
    });
  }
  return {Status::no_path};
}

template <class ForEachMove>
bool HeadingSearch::flood(std::span<const Node> sources, Budget& budget, ForEachMove for_each_move) {
  search_.start(sources.front(), priority_span(graph_.table(), 1));
  for (const Node source : sources.subspan(1)) search_.open(source, source, 0, 0);
  for (BestFirst::Expansion from; search_.take(from);) {
    if (!budget.spend()) return false;
    for_each_move(from.node, [&](Node next, double move) {
      const double total = from.cost_so_far + move;
      if (search_.would_improve(next, total)) search_.open(next, from.node, total, 0);
    });
  }
  return true;
}

bool HeadingSearch::flood_from(std::span<const Cell> starts, Budget& budget) {
  std::vector<Node> sources;
  for (const Cell start : starts) sources.push_back(graph_.state(start));
  return flood(sources, budget, [&](Node state, const auto& visit) { graph_.for_each_successor(state, visit); });
}

bool HeadingSearch::flood_to(std::span<const Cell> goals, Budget& budget) {
  std::vector<Node> sources;
  for (const Cell goal : goals) {
    for (const Node state : graph_.states_in(goal)) sources.push_back(state);
  }
  return flood(sources, budget, [&](Node state, const auto& visit) { graph_.for_each_predecessor(state, visit); });
}

double HeadingSearch::cost(Node state) const {
  const Label& label = search_.labels().stale_or_not(state);
  return search_.labels().is_current(label) ? label.cost_so_far : kUnreached;
}

ArrivalCosts HeadingSearch::costs() const {
  return [this](Cell cell, int arrival) { return cost(graph_.state(cell, arrival)); };
}

}  // namespace pathproof::grid
