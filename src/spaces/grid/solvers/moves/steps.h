#pragma once

#include "spaces/grid/solvers/search_tree.h"

// Ways to expand a settled node. Each calls `improve(next, direction, cost)` for the neighbours that it reaches for
// less than their distance so far.

namespace pathproof::grid {

class StepsBase {
 public:
  const MoveTable& table() const { return table_; }
  void prefetch(const SearchTree::Cursor& tree, Node node) const {
    tree.prefetch(node + offset_[1]);
    tree.prefetch(node + offset_[3]);
    table_.prefetch(node);
  }

 protected:
  explicit StepsBase(const MoveTable& table) : table_(table) {
    for (Direction direction = 0; direction < 8; ++direction) {
      offset_[direction] = table.offset(direction);
      even_cost_[direction] = table.step_cost_at(table.cheapest_cost(), direction);
    }
  }

  const MoveTable& table_;
  std::array<Node, 8> offset_{};
  std::array<double, 8> even_cost_{};
};

/// Only where CanonicalMoves::suffice_on the table.
class CanonicalSteps : public StepsBase {
 public:
  static constexpr bool kMayMeetLinks = false;
  explicit CanonicalSteps(const MoveTable& table) : StepsBase(table), canonical_(CanonicalMoves::of(table)) {}

  template <class Improve>
  void expand(const SearchTree::Cursor& tree, Node node, Improve improve) const {
    const double cost_so_far = tree.distance(node);
    for (Moves moves = canonical_.away_from(tree.way_back(node), table_.line_moves(node)); moves != 0;) {
      const Direction direction = take_direction(moves);
      const Node next = node + offset_[direction];
      const double cost = cost_so_far + even_cost_[direction];
      if (cost < tree.distance(next)) improve(next, direction, cost);
    }
  }

 private:
  const CanonicalMoves& canonical_;
};

/// What a step's cost depends on, beside its direction.
enum class StepPricing { even, multiplied, added };

/// Tries every legal move. Which of them improve is a coin toss, so all are compared before any branch is taken.
template <StepPricing Price>
class AllSteps : public StepsBase {
 public:
  static constexpr bool kMayMeetLinks = true;
  explicit AllSteps(const MoveTable& table) : StepsBase(table) {}

  void prefetch(const SearchTree::Cursor& tree, Node node) const {
    StepsBase::prefetch(tree, node);
    tree.prefetch(node);
    if constexpr (Price != StepPricing::even) {
      for (const Node row : {node + offset_[3], node, node + offset_[1]}) table_.prefetch_cost(row);
    }
  }

  template <class Improve>
  void expand(const SearchTree::Cursor& tree, Node node, Improve improve) const {
    const double cost_so_far = tree.distance(node);
    std::array<double, 8> cost;  // NOLINT(*-member-init)
    Moves better = 0;
#pragma GCC unroll 8
    for (Direction direction = 0; direction < 8; ++direction) {
      const Node next = node + offset_[direction];
      cost[direction] = cost_so_far + step_cost(node, next, direction);
      better |= static_cast<Moves>(cost[direction] < tree.distance(next)) << direction;
    }
    for (better &= table_.moves(node); better != 0;) {
      const Direction direction = take_direction(better);
      improve(node + offset_[direction], direction, cost[direction]);
    }
  }

 private:
  double step_cost(Node from, Node to, Direction direction) const {
    if constexpr (Price == StepPricing::even) return even_cost_[direction];
    if constexpr (Price == StepPricing::added) return (table_.length(direction) - 1) + table_.uneven_rate(from, to);
    return table_.length(direction) * table_.uneven_rate(from, to);
  }
};

/// Returns `search(steps)`, with the AllSteps that suit the table.
template <class Search>
Status with_all_steps(const MoveTable& table, Search search) {
  if (table.is_even()) return search(AllSteps<StepPricing::even>(table));
  if (table.rules().adds_to_diagonals()) return search(AllSteps<StepPricing::added>(table));
  return search(AllSteps<StepPricing::multiplied>(table));
}

}  // namespace pathproof::grid
