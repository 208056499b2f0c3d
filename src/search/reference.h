#pragma once

#include "search/flood.h"
#include "search/table_solver.h"

namespace pathproof {

/// The Dijkstra search that every solver is compared with. It has no budget.
class Reference final : public TableSolver {
 public:
  explicit Reference(const MoveTable& table, Flood::Queue queue = Flood::Queue::best_suited)
      : TableSolver(table, {}), flood_(table.node_count(), queue) {}

  /// The distances from the start of the last search, for the judge to certify.
  CellView<double> distances() const { return table().view(flood_.distances()); }

 private:
  Answer search(Cell start, Cell goal, Budget& budget) override {
    const Node target = table().node(goal);
    const Status status = flood_.run(table(), table().node(start), target, budget);
    if (status != Status::found) return {status};
    Path path = flood_.trace_back(table(), target);
    std::reverse(path.begin(), path.end());
    return {status, std::move(path), flood_.distances()[target]};
  }

  std::vector<Cell> list_expanded() override { return flood_.settled_cells(table()); }

  Flood flood_;
};

}  // namespace pathproof
