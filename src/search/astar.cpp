#include "search/grid_steps.h"
#include "search/solvers.h"
#include "search/table_solver.h"

namespace pathproof {
namespace {

class AStar final : public TableSolver {
 public:
  using TableSolver::TableSolver;

 private:
  Answer search(Cell start, Cell goal, Budget& budget) override {
    const Estimate estimate(table(), goal, options().weight, options().heuristic);
    const Node target = table().node(goal);
    const Status status = run_astar(table(), search_, table().node(start), target, estimate, budget);
    if (status != Status::found) return {status};
    return {status, path_of(search_.labels().chain_to(target)), search_.label(target).cost_so_far};
  }

  std::vector<Cell> list_expanded() override { return cells_of(search_.labels().closed_nodes()); }

  BestFirst search_{table().node_count()};
};

}  // namespace

std::unique_ptr<Solver> make_astar(const MoveTable& table, const SearchOptions& options) {
  return std::make_unique<AStar>(table, options);
}

}  // namespace pathproof
