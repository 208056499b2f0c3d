#include "support/fake_port.h"

#include <utility>

#include "spaces/grid/solvers/reference.h"

namespace pathproof::grid {

void FakePort::load(SharedMap map) {
  if (std::exchange(has_used_map_, false)) earlier_.push_back(grid_);
  grid_ = as_grid(*map).grid;
  rules_ = as_grid(*map).rules;
}

void FakePort::restart() {
  ++processes;
  earlier_.clear();
  has_used_map_ = false;
}

Answer FakePort::solve_query(const Query& query) {
  const Place start = query.start;
  const Place goal = query.goal;
  ++queries;
  has_used_map_ = true;
  Grid believed = grid_;
  Rules rules = rules_;
  misread(believed, rules, earlier_);
  const MoveTable table(believed, rules);
  Answer answer = Reference(table).solve(cell_at(start), cell_at(goal));
  answer.claimed_cost.reset();
  spoil(answer, grid_, cell_at(start), cell_at(goal));
  if (answer.breakdown && answer.breakdown->ended_process) restart();
  return answer;
}

}  // namespace pathproof::grid
