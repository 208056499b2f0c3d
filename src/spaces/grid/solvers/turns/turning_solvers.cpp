#include <algorithm>
#include <array>
#include <utility>

#include "spaces/grid/solvers/solvers.h"
#include "spaces/grid/solvers/table_solver.h"
#include "spaces/grid/solvers/turns/heading_search.h"
#include "spaces/grid/solvers/two_fronts.h"

// A*, the bidirectional search and the flow field under a turn cost. An expansion is of one heading in one cell.

namespace pathproof::grid {
namespace {

class TurningAStar final : public TableSolver {
 public:
  using TableSolver::TableSolver;

 private:
  Answer search(Cell start, Cell goal, Budget& budget) override {
    Answer answer =
        search_.find_path(start, goal, Estimate(table(), goal, options().weight, options().heuristic), budget);
    if (answer.status == Status::found) answer.claimed_cost = search_.graph().cost_along(answer.path);
    return answer;
  }

  std::vector<Cell> list_expanded() override { return search_.expanded_cells(); }
  void repair_prepared(const Rect& area) override { search_.repair(area); }

  HeadingSearch search_{table()};
};

class TurningBidirectional final : public TableSolver {
 public:
  using TableSolver::TableSolver;

 private:
  Answer search(Cell start, Cell goal, Budget& budget) override {
    const auto [status, states, cost] =
        fronts_.run(graph_, graph_.state(start), graph_.states_in(goal), options().weight, budget);
    if (status != Status::found) return {status};
    const Path path = centres_of(graph_.cells(states));
    return {status, path, graph_.cost_along(path)};
  }

  std::vector<Cell> list_expanded() override { return graph_.cells(fronts_.closed_nodes()); }
  void repair_prepared(const Rect& area) override { graph_.repair(area); }

  HeadingGraph graph_{table()};
  TwoFronts fronts_{graph_.state_count()};
};

/// Its field has an arrow for each heading in each cell, and is kept until the goal changes.
class TurningFlow final : public TableSolver {
 public:
  using TableSolver::TableSolver;

  ArrivalCosts take_new_turning_field() override {
    return std::exchange(is_new_, false) ? search_.costs() : ArrivalCosts();
  }

 private:
  Answer search(Cell start, Cell goal, Budget& budget) override {
    if (goal_ != goal) {
      is_new_ = search_.flood_to(std::array{goal}, budget);
      goal_ = is_new_ ? std::optional(goal) : std::nullopt;
    }
    if (!goal_) return {Status::budget_exhausted};
    const Node first = search_.graph().state(start);
    if (search_.cost(first) == kUnreached) return {Status::no_path};
    Path path = search_.path_to(first);
    std::ranges::reverse(path);
    return {Status::found, std::move(path), search_.cost(first)};
  }

  std::vector<Cell> list_expanded() override { return search_.expanded_cells(); }

  void repair_prepared(const Rect& area) override {
    search_.repair(area);
    goal_.reset();
  }

  HeadingSearch search_{table()};
  std::optional<Cell> goal_;
  bool is_new_ = false;
};

}  // namespace

std::unique_ptr<Solver> make_turning_astar(const MoveTable& table, const SearchOptions& options) {
  return std::make_unique<TurningAStar>(table, options);
}

std::unique_ptr<Solver> make_turning_bidirectional(const MoveTable& table, const SearchOptions& options) {
  return std::make_unique<TurningBidirectional>(table, options);
}

std::unique_ptr<Solver> make_turning_flow(const MoveTable& table, const SearchOptions& options) {
  return std::make_unique<TurningFlow>(table, options);
}

}  // namespace pathproof::grid
