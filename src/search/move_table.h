#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/grid.h"
#include "grid/rules.h"
#include "grid/solver.h"

namespace pathproof {

/// A cell's place in a MoveTable, which has a border of wall so that no search tests for the edge.
using Node = std::uint32_t;
/// An index into kCompass.
using Direction = int;
/// A bit per Direction.
using Moves = unsigned;

inline constexpr Moves kStraightMoves = 0x0F;
inline constexpr Moves kAllMoves = 0xFF;

constexpr Moves move_bit(Direction direction) {
  return 1U << direction;
}
constexpr bool is_diagonal(Direction direction) {
  return direction >= 4;
}
constexpr Direction opposite(Direction direction) {
  return direction ^ 2;
}
/// The two straight parts of a diagonal.
constexpr Direction first_part(Direction diagonal) {
  return diagonal - 4;
}
constexpr Direction second_part(Direction diagonal) {
  return (diagonal - 3) & 3;
}
/// The direction with the signs of `delta`, which must not be zero.
constexpr Direction direction_of(Cell delta) {
  if (delta.y == 0) return delta.x > 0 ? 0 : 2;
  if (delta.x == 0) return delta.y > 0 ? 1 : 3;
  if (delta.y > 0) return delta.x > 0 ? 4 : 5;
  return delta.x > 0 ? 7 : 6;
}
/// Removes one direction from `moves`, straight ones first.
inline Direction take_direction(Moves& moves) {
  const Direction direction = std::countr_zero(moves);
  moves &= moves - 1;
  return direction;
}

/// A map's rules compiled to a byte of legal moves and a cost per cell: all that solvers know of the map.
/// Moves are directed; a search from the goal runs on reversed().
class MoveTable {
 public:
  MoveTable() = default;
  MoveTable(const Grid& grid, const Rules& rules);

  /// The same map with every move turned round.
  MoveTable reversed() const;
  /// Becomes the part of `whole` inside `area`, whose origin is cell (0,0) here. Reuses its memory.
  void assign_window(const MoveTable& whole, Rect area);

  int width() const { return width_; }
  int height() const { return height_; }
  Node stride() const { return static_cast<Node>(width_ + 2); }
  std::size_t node_count() const { return moves_.size(); }

  Node node(Cell cell) const { return static_cast<Node>(cell.y + 1) * stride() + static_cast<Node>(cell.x + 1); }
  Cell cell(Node node) const { return {static_cast<int>(node % stride()) - 1, static_cast<int>(node / stride()) - 1}; }
  std::vector<Cell> cells(std::span<const Node> nodes) const;
  /// Adding it to a node wraps round for negative offsets.
  Node offset(Direction direction) const { return offsets_[direction]; }
  Node neighbour(Node node, Direction direction) const { return node + offsets_[direction]; }

  void prefetch(Node node) const { __builtin_prefetch(&moves_[node]); }
  void prefetch_cost(Node node) const { __builtin_prefetch(&costs_[node]); }
  bool is_open(Node node) const { return open_[node]; }
  /// `found` when a search makes sense.
  Status status_of_ends(Cell start, Cell goal) const;

  bool has_diagonals() const { return allowed_ == kAllMoves; }
  Corners corners() const { return corners_; }
  Moves moves(Node node) const { return moves_[node] & allowed_; }
  bool can_move(Node node, Direction direction) const { return (moves(node) & move_bit(direction)) != 0; }
  /// With the diagonal steps that a line may take through a grid corner on a 4-way map.
  Moves line_moves(Node node) const { return moves_[node]; }

  /// After a step in `direction` from a cell that has `moves`: all but the moves to cells that it reaches itself
  /// at no more cost.
  Moves worth_trying_after(Direction direction, Moves moves) const { return (*onward_)[direction][moves]; }

  /// Every open cell has the same cost.
  bool is_even() const { return costs_.empty(); }
  double cheapest_cost() const { return cheapest_; }
  double dearest_cost() const { return dearest_; }
  /// Of an open cell.
  double cost(Node node) const { return is_even() ? cheapest_ : costs_[node]; }
  double length(Direction direction) const { return lengths_[direction]; }
  /// Cost per unit of length between two neighbours.
  double rate(Node from, Node to) const { return is_even() ? cheapest_ : uneven_rate(from, to); }
  double uneven_rate(Node from, Node to) const { return left_share_ * costs_[from] + (1 - left_share_) * costs_[to]; }
  double step_cost(Node from, Direction direction) const {
    return length(direction) * rate(from, neighbour(from, direction));
  }

  /// On even ground, the cost up to which steps add up without rounding.
  double exact_up_to() const;

  /// Shows an array with a value per node as one with a value per cell.
  template <class Value>
  CellView<Value> view(const Value* per_node) const {
    return {per_node + node({0, 0}), stride()};
  }

  using OnwardTable = std::array<std::array<std::uint8_t, 256>, 8>;

 private:
  void resize(int width, int height);
  void compile_costs(const Grid& grid);
  void compile_moves(const Grid& grid);

  int width_ = 0;
  int height_ = 0;
  std::vector<std::uint8_t> moves_;
  std::vector<bool> open_;
  std::vector<double> costs_;
  std::array<Node, 8> offsets_{};
  std::array<double, 8> lengths_{};
  const OnwardTable* onward_ = nullptr;
  Moves allowed_ = kStraightMoves;
  Corners corners_ = Corners::forbid;
  double left_share_ = 0;
  double cheapest_ = 1;
  double dearest_ = 1;
};

}  // namespace pathproof
