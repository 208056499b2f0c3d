#pragma once

#include "grid/grid.h"
#include "grid/rules.h"
#include "grid/solver.h"

namespace pathproof {

enum class StepFault { none, off_map, wall, cut_corner };

/// The movement rules as the judge reads them, straight from the grid. Solvers have their own reading.
class Ground {
 public:
  Ground(const Grid& grid, const Rules& rules) : grid_(grid), rules_(rules.in_force()) {}

  const Grid& grid() const { return grid_; }
  const Rules& rules() const { return rules_; }

  /// `found` when both ends can be stood on.
  Status status_of_ends(Cell start, Cell goal) const {
    if (!grid_.contains(start)) return Status::start_outside;
    if (!grid_.contains(goal)) return Status::goal_outside;
    if (!grid_.is_open(start)) return Status::start_blocked;
    if (!grid_.is_open(goal)) return Status::goal_blocked;
    return Status::found;
  }

  /// For an open cell and one of its eight neighbours. Lines step diagonally on 4-way maps too, so that is the
  /// caller's to rule out.
  StepFault step_fault(Cell from, Cell to) const {
    if (!grid_.contains(to)) return StepFault::off_map;
    if (!grid_.is_open(to)) return StepFault::wall;
    if (!is_diagonal(from, to) || rules_.corners == Corners::allow) return StepFault::none;
    const bool first_side = grid_.is_open({to.x, from.y});
    const bool second_side = grid_.is_open({from.x, to.y});
    const bool clear = rules_.corners == Corners::forbid ? first_side && second_side : first_side || second_side;
    return clear ? StepFault::none : StepFault::cut_corner;
  }

  /// Cost per unit of length.
  double rate(Cell from, Cell to) const {
    if (rules_.charge == Charge::entered) return grid_.cost(to);
    if (rules_.charge == Charge::left) return grid_.cost(from);
    return (grid_.cost(from) + grid_.cost(to)) / 2;
  }

  double step_cost(Cell from, Cell to) const {
    return (is_diagonal(from, to) ? rules_.diagonal_cost : 1.0) * rate(from, to);
  }

  /// How many of kCompass are steps on this map.
  int directions() const { return rules_.diagonal ? 8 : 4; }

  static bool is_diagonal(Cell from, Cell to) { return from.x != to.x && from.y != to.y; }

 private:
  const Grid& grid_;
  Rules rules_;
};

}  // namespace pathproof
