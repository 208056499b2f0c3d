#include "search/move_table.h"

#include <algorithm>
#include <cmath>

namespace pathproof {
namespace {

/// A length on a lattice of 2^-40 adds up without rounding, so routes of equal cost tie exactly and tie-breaking
/// works. It is off by under 5e-13; reported costs are the judge's, which uses the length as given.
double snapped(double length) {
  return std::ldexp(std::round(std::ldexp(length, 40)), -40);
}

/// On even ground one step never costs more than two. Elsewhere only the way back is sure to be useless.
constexpr MoveTable::OnwardTable make_onward_table(bool even) {
  MoveTable::OnwardTable table{};
  for (Direction arrival = 0; arrival < 8; ++arrival) {
    table[arrival].fill(static_cast<std::uint8_t>(kAllMoves & ~move_bit(opposite(arrival))));
    for (Direction onward = 0; even && onward < 8; ++onward) {
      const Cell both = kCompass[arrival] + kCompass[onward];
      if (both == Cell{} || both.x * both.x > 1 || both.y * both.y > 1) continue;
      const Moves one_step = move_bit(direction_of(both));
      for (Moves moves = 0; moves <= kAllMoves; ++moves) {
        if ((moves & one_step) != 0) table[arrival][moves] &= static_cast<std::uint8_t>(~move_bit(onward));
      }
    }
  }
  return table;
}
constexpr MoveTable::OnwardTable kOnwardOnEvenGround = make_onward_table(true);
constexpr MoveTable::OnwardTable kOnwardOnTerrain = make_onward_table(false);

Moves legal_moves(Moves open_neighbours, Corners corners) {
  const Moves first_sides = open_neighbours & kStraightMoves;
  const Moves second_sides = (first_sides >> 1 | first_sides << 3) & kStraightMoves;
  if (corners == Corners::allow) return open_neighbours;
  const Moves clear = corners == Corners::forbid ? first_sides & second_sides : first_sides | second_sides;
  return open_neighbours & (kStraightMoves | clear << 4);
}

double left_share_of(Charge charge) {
  if (charge == Charge::mean) return 0.5;
  return charge == Charge::left ? 1 : 0;
}

}  // namespace

MoveTable::MoveTable(const Grid& grid, const Rules& rules)
    : allowed_(rules.diagonal ? kAllMoves : kStraightMoves),
      corners_(rules.in_force().corners),
      left_share_(left_share_of(rules.charge)) {
  for (Direction direction = 0; direction < 8; ++direction) {
    lengths_[direction] = is_diagonal(direction) ? snapped(rules.in_force().diagonal_cost) : 1;
  }
  resize(grid.width(), grid.height());
  compile_costs(grid);
  compile_moves(grid);
}

void MoveTable::resize(int width, int height) {
  width_ = width;
  height_ = height;
  moves_.assign(static_cast<std::size_t>(stride()) * (height + 2), 0);
  open_.assign(moves_.size(), false);
  for (Direction direction = 0; direction < 8; ++direction) {
    offsets_[direction] = static_cast<Node>(kCompass[direction].y * (width + 2) + kCompass[direction].x);
  }
}

void MoveTable::compile_costs(const Grid& grid) {
  double cheapest = kMaxCost;
  double dearest = 0;
  for (const double cost : grid.costs()) {
    cheapest = std::min(cheapest, cost == kWall ? kMaxCost : cost);
    dearest = std::max(dearest, cost);
  }
  if (dearest > 0) {
    cheapest_ = cheapest;
    dearest_ = dearest;
  }
  onward_ = cheapest_ == dearest_ ? &kOnwardOnEvenGround : &kOnwardOnTerrain;
  if (cheapest_ == dearest_) return;
  costs_.resize(node_count());
  for (int y = 0; y < height_; ++y) std::copy_n(&grid.costs()[grid.index({0, y})], width_, &costs_[node({0, y})]);
}

void MoveTable::compile_moves(const Grid& grid) {
  std::vector<std::uint8_t> open(node_count(), 0);
  for (Cell cell; cell.y < height_; ++cell.y) {
    for (cell.x = 0; cell.x < width_; ++cell.x) open[node(cell)] = grid.cost(cell) == kWall ? 0 : 1;
  }
  for (Node here = 0; here < node_count(); ++here) {
    if (open[here] == 0) continue;
    Moves open_neighbours = 0;
    for (Direction direction = 0; direction < 8; ++direction) {
      open_neighbours |= Moves{open[neighbour(here, direction)]} << direction;
    }
    open_[here] = true;
    moves_[here] = static_cast<std::uint8_t>(legal_moves(open_neighbours, corners_));
  }
}

MoveTable MoveTable::reversed() const {
  MoveTable result = *this;
  result.left_share_ = 1 - left_share_;
  for (Node here = stride() + 1; here + stride() + 1 < node_count(); ++here) {
    Moves incoming = 0;
    for (Direction direction = 0; direction < 8; ++direction) {
      incoming |= (line_moves(neighbour(here, direction)) >> opposite(direction) & 1U) << direction;
    }
    result.moves_[here] = static_cast<std::uint8_t>(incoming);
  }
  return result;
}

void MoveTable::assign_window(const MoveTable& whole, Rect area) {
  constexpr std::array<Moves, 4> kLeaving{0b10010001, 0b00110010, 0b01100100, 0b11001000};
  lengths_ = whole.lengths_;
  allowed_ = whole.allowed_;
  corners_ = whole.corners_;
  left_share_ = whole.left_share_;
  cheapest_ = whole.cheapest_;
  dearest_ = whole.dearest_;
  onward_ = whole.onward_;
  resize(area.width, area.height);
  costs_.resize(whole.is_even() ? 0 : node_count());
  for (int y = 0; y < height_; ++y) {
    const Node source = whole.node({area.origin.x, area.origin.y + y});
    const Node target = node({0, y});
    const Moves kept = ~((y == height_ - 1 ? kLeaving[1] : 0) | (y == 0 ? kLeaving[3] : 0));
    for (int x = 0; x < width_; ++x) {
      moves_[target + x] = static_cast<std::uint8_t>(whole.moves_[source + x] & kept);
      open_[target + x] = whole.open_[source + x];
    }
    moves_[target + width_ - 1] &= static_cast<std::uint8_t>(~kLeaving[0]);
    moves_[target] &= static_cast<std::uint8_t>(~kLeaving[2]);
    if (!is_even()) std::copy_n(&whole.costs_[source], width_, &costs_[target]);
  }
}

std::vector<Cell> MoveTable::cells(std::span<const Node> nodes) const {
  std::vector<Cell> result;
  result.reserve(nodes.size());
  for (const Node node : nodes) result.push_back(cell(node));
  return result;
}

double MoveTable::exact_up_to() const {
  const auto limit_for = [](double step) {
    int exponent = 0;
    const auto digits = static_cast<std::uint64_t>(std::ldexp(std::frexp(step, &exponent), 53));
    return std::ldexp(1.0, exponent + std::countr_zero(digits));
  };
  return std::min(limit_for(cheapest_), limit_for(cheapest_ * length(has_diagonals() ? 7 : 0)));
}

Status MoveTable::status_of_ends(Cell start, Cell goal) const {
  const Rect map{{}, width_, height_};
  if (!map.contains(start)) return Status::start_outside;
  if (!map.contains(goal)) return Status::goal_outside;
  if (!is_open(node(start))) return Status::start_blocked;
  return is_open(node(goal)) ? Status::found : Status::goal_blocked;
}

}  // namespace pathproof
