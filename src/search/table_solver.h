#pragma once

#include "search/budget.h"
#include "search/move_table.h"
#include "search/options.h"

namespace pathproof {

/// The base of the built-in solvers: tests the end points and counts expansions. The table must outlive it.
class TableSolver : public Solver {
 public:
  TableSolver(const MoveTable& table, const SearchOptions& options) : table_(table), options_(options) {}

  Answer solve(Cell start, Cell goal) final {
    Budget budget(options_.max_expansions);
    Answer answer{table_.status_of_ends(start, goal)};
    if (answer.status == Status::found) answer = search(start, goal, budget);
    answer.expanded = budget.spent();
    expanded_any_ = budget.spent() > 0;
    return answer;
  }

  std::vector<Cell> expanded_cells() final { return expanded_any_ ? list_expanded() : std::vector<Cell>{}; }

 protected:
  /// Both ends are open.
  virtual Answer search(Cell start, Cell goal, Budget& budget) = 0;
  virtual std::vector<Cell> list_expanded() = 0;

  const MoveTable& table() const { return table_; }
  const SearchOptions& options() const { return options_; }

  Path path_of(const std::vector<Node>& nodes) const {
    Path path;
    path.reserve(nodes.size());
    for (const Node node : nodes) path.push_back(centre_of(table_.cell(node)));
    return path;
  }

 private:
  const MoveTable& table_;
  SearchOptions options_;
  bool expanded_any_ = false;
};

}  // namespace pathproof
