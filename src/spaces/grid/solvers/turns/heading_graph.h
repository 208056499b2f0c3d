#pragma once

#include <array>
#include <vector>

#include "spaces/grid/solvers/moves/move_table.h"

namespace pathproof::grid {

/// Of two steps in a row.
double cost_of_turn(const Rules& rules, Cell before, Cell at, Cell after);

/// Under a turn cost, the cheapest way into a cell may face the wrong way for what follows. So a search runs over
/// states: a cell, and the Direction of the step that led into it, or kNoHeading. The table must outlive it.
class HeadingGraph {
 public:
  static constexpr Node kArrivals = kNoHeading + 1;

  explicit HeadingGraph(const MoveTable& table);

  const MoveTable& table() const { return table_; }
  const MoveTable& reversed() const { return reversed_; }
  /// The table has been updated in `area`.
  void repair(const Rect& area) { reversed_.update_reversed(table_, area); }

  std::size_t state_count() const { return table_.node_count() * kArrivals; }
  Node state(Cell cell, Direction arrival = kNoHeading) const { return table_.node(cell) * kArrivals + arrival; }
  Cell cell(Node state) const { return table_.cell(state / kArrivals); }
  std::vector<Cell> cells(std::span<const Node> states) const;
  /// Those in which an agent can be, the one with no heading first.
  std::vector<Node> states_in(Cell cell) const;
  /// Of a legal path. Where a link joins two neighbours, the cells do not say which way was taken, so the cheapest
  /// counts. A weighted search may have meant the other.
  double cost_along(const Path& path) const;

  /// These two visit a state and the cost of the move, with its turn.
  template <class Visit>
  void for_each_successor(Node state, Visit visit) const {
    const Turns& turns = turns_in(state / kArrivals);
    table_.for_each_move(state / kArrivals, [&](Node next, Direction way, double cost) {
      visit(next * kArrivals + way, cost + turns[state % kArrivals][way]);
    });
  }

  template <class Visit>
  void for_each_predecessor(Node state, Visit visit) const {
    const auto way = static_cast<Direction>(state % kArrivals);
    reversed_.for_each_move(state / kArrivals, [&](Node before, Direction back, double cost) {
      if (turned_round(back) != way) return;
      const Turns& turns = turns_in(before);
      for_each_arrival(before,
                       [&](Direction arrival) { visit(before * kArrivals + arrival, cost + turns[arrival][way]); });
    });
  }

 private:
  /// The cost of going on in a direction, by the direction of arrival. Either may be kNoHeading.
  using Turns = std::array<std::array<double, kArrivals>, kArrivals>;

  static Direction turned_round(Direction way) { return way == kNoHeading ? way : opposite(way); }

  const Turns& turns_in(Node node) const { return turns_[is_shifted(table_.rules().hex, table_.cell(node)) ? 1 : 0]; }

  template <class Visit>
  void for_each_arrival(Node node, Visit visit) const {
    visit(kNoHeading);
    for (Moves back = reversed_.moves(node); back != 0;) visit(opposite(take_direction(back)));
  }

  const MoveTable& table_;
  MoveTable reversed_;
  /// On hexes, what a Direction means depends on whether the cell's row or column is shifted.
  std::array<Turns, 2> turns_{};
};

}  // namespace pathproof::grid
