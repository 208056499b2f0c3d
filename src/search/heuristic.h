#pragma once

#include <algorithm>
#include <cmath>

#include "grid/names.h"
#include "search/move_table.h"

namespace pathproof {

enum class Heuristic { automatic, manhattan, octile, euclid, chebyshev, zero };
inline constexpr Names<Heuristic, 6> kHeuristicNames{{"auto", "manhattan", "octile", "euclid", "chebyshev", "zero"}};

/// Whether it never overestimates under these rules.
inline bool is_admissible(Heuristic heuristic, const Rules& rules) {
  if (!rules.diagonal) return true;
  if (heuristic == Heuristic::manhattan) return rules.diagonal_cost >= 2;
  return heuristic != Heuristic::euclid || rules.diagonal_cost >= std::numbers::sqrt2;
}

/// A heuristic towards one goal, scaled by the cheapest tile and the weight.
class Estimate {
 public:
  Estimate() = default;
  Estimate(const MoveTable& table, Cell goal, double weight, Heuristic heuristic = Heuristic::automatic)
      : goal_(goal),
        // A weight beyond the cap searches no more greedily, and could overflow.
        scale_(heuristic == Heuristic::zero ? 0 : std::min(weight, 1e100) * table.cheapest_cost()),
        extra_for_diagonal_(diagonal_length(table, heuristic) - 1),
        euclid_(heuristic == Heuristic::euclid),
        consistent_(
            scale_ <= table.cheapest_cost() &&
            (!table.has_diagonals() || (*this)(goal + kCompass[7]) <= table.cheapest_cost() * table.length(7))) {}

  /// Whether it never falls by more than the cost of a step, so that A* settles each cell at its true cost.
  bool is_consistent() const { return consistent_; }

  double operator()(Cell cell) const {
    const int across = std::abs(cell.x - goal_.x);
    const int down = std::abs(cell.y - goal_.y);
    if (euclid_) return scale_ * std::sqrt(across * across + down * down);
    return scale_ * (std::max(across, down) + extra_for_diagonal_ * std::min(across, down));
  }

 private:
  static double diagonal_length(const MoveTable& table, Heuristic heuristic) {
    if (heuristic == Heuristic::chebyshev) return 1;
    const bool manhattan =
        heuristic == Heuristic::manhattan || (heuristic == Heuristic::automatic && !table.has_diagonals());
    return manhattan ? 2 : table.length(7);
  }

  Cell goal_;
  double scale_ = 0;
  double extra_for_diagonal_ = 0;
  bool euclid_ = false;
  bool consistent_ = false;
};

/// How far a move of up to `cells` cells usually raises a priority: its cost, and as much again in the estimate.
inline double priority_span(const MoveTable& table, int cells) {
  return 2 * cells * std::min(table.dearest_cost(), 16 * table.cheapest_cost()) * table.length(7);
}

}  // namespace pathproof
