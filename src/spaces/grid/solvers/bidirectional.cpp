#include <array>

#include "spaces/grid/solvers/loops.h"
#include "spaces/grid/solvers/solvers.h"
#include "spaces/grid/solvers/table_solver.h"
#include "spaces/grid/solvers/two_fronts.h"

namespace pathproof::grid {
namespace {

/// The cells and their moves, as TwoFronts needs them.
class CellGraph {
 public:
  explicit CellGraph(const MoveTable& table) : table_(table) {}

  const MoveTable& table() const { return table_; }
  const MoveTable& reversed() const { return reversed_; }
  void repair(const Rect& area) { reversed_.update_reversed(table_, area); }
  Cell cell(Node node) const { return table_.cell(node); }

  template <class Visit>
  void for_each_successor(Node node, Visit visit) const {
    table_.for_each_move(node, [&](Node next, Direction, double cost) { visit(next, cost); });
  }
  template <class Visit>
  void for_each_predecessor(Node node, Visit visit) const {
    reversed_.for_each_move(node, [&](Node next, Direction, double cost) { visit(next, cost); });
  }

 private:
  const MoveTable& table_;
  MoveTable reversed_ = table_.reversed();
};

class Bidirectional final : public TableSolver {
 public:
  using TableSolver::TableSolver;

 private:
  Answer search(Cell start, Cell goal, Budget& budget) override {
    const auto [status, nodes, cost] =
        fronts_.run(graph_, table().node(start), std::array{table().node(goal)}, options().weight, budget);
    if (status != Status::found) return {status};
    return {status, without_free_loops(table(), centres_of(table().cells(nodes)), cost), cost};
  }

  void repair_prepared(const Rect& area) override { graph_.repair(area); }
  std::vector<Cell> list_expanded() override { return table().cells(fronts_.closed_nodes()); }

  CellGraph graph_{table()};
  TwoFronts fronts_{table().node_count()};
};

}  // namespace

std::unique_ptr<Solver> make_bidirectional(const MoveTable& table, const SearchOptions& options) {
  return std::make_unique<Bidirectional>(table, options);
}

}  // namespace pathproof::grid
