// From a grid and its rules to a table, whole or in part.
#include <cmath>

#include "spaces/grid/solvers/moves/move_table.h"

namespace pathproof::grid {
namespace {

/// A length on a lattice of 2^-40 adds up without rounding, so routes of equal cost tie exactly and tie-breaking
/// works. It is off by under 5e-13; reported costs are the judge's, which uses the length as given.
double snapped(double length) {
  return std::ldexp(std::round(std::ldexp(length, 40)), -40);
}

Moves legal_moves(Moves open_neighbours, Corners corners) {
  if (corners == Corners::allow) return open_neighbours;
  // These have a bit for each diagonal, from 0 to 3, whose side is open.
  const Moves first_sides = open_neighbours & kStraightMoves;
  const Moves second_sides = (first_sides >> 1 | first_sides << 3) & kStraightMoves;
  const Moves diagonals = corners == Corners::forbid ? first_sides & second_sides : first_sides | second_sides;
  return open_neighbours & (kStraightMoves | diagonals << 4);
}

/// The six of the eight directions that lead to this hex's neighbours.
Moves hex_moves(Hex hex, Cell cell) {
  Moves moves = 0;
  for (const Cell step : kAxialSteps)
    moves |= move_bit(direction_of(from_axial(hex, to_axial(hex, cell) + step) - cell));
  return moves;
}

double left_share_of(Charge charge) {
  if (charge == Charge::mean) return 0.5;
  return charge == Charge::left ? 1 : 0;
}

bool has_difference_over(const Grid& grid, double limit) {
  bool found = false;
  if (grid.elevations().empty() || limit == kNoLimit) return found;
  for_each_cell(grid, [&](Cell cell) {
    for (const Direction later : {0, 1, 4, 5}) {
      const Cell next = cell + kCompass[later];
      found = found || (grid.contains(next) && std::abs(grid.elevation(next) - grid.elevation(cell)) > limit);
    }
  });
  return found;
}

}  // namespace

MoveTable::MoveTable(const Grid& grid, const Rules& rules)
    : rules_(rules.in_force()),
      has_ledges_(grid.has_thin_walls() ||
                  has_difference_over(grid, std::min(rules.max_step, rules.drop_limit()) + kHeightSlack)),
      allowed_(rules_.diagonal || rules_.has_hexes() ? kAllMoves : kStraightMoves),
      left_share_(left_share_of(rules.charge)) {
  for (Direction direction = 0; direction < 8; ++direction) {
    lengths_[direction] = is_diagonal(direction) && !rules_.has_hexes() ? snapped(rules_.diagonal_cost) : 1;
  }
  resize(grid.width(), grid.height());
  at_ledge_.resize(has_ledges_ ? node_count() : 0);
  compile_clearance(grid, area());
  compile_moves(grid, area());
  find_cost_range(grid);
  copy_costs(grid, area());
  std::vector<NodeLink> links;
  for (const Link& link : grid.links()) links.push_back({node(link.from), node(link.to), link.cost});
  set_links(std::move(links));
}

void MoveTable::resize(int width, int height) {
  width_ = width;
  height_ = height;
  moves_.assign(static_cast<std::size_t>(stride()) * (height + 2), 0);
  open_.reset(moves_.size());
  for (Direction direction = 0; direction < 8; ++direction) {
    offsets_[direction] = static_cast<Node>(kCompass[direction].y * (width + 2) + kCompass[direction].x);
  }
}

void MoveTable::set_links(std::vector<NodeLink> links) {
  links_ = std::move(links);
  std::sort(links_.begin(), links_.end(), [](const NodeLink& a, const NodeLink& b) {
    return std::tie(a.from, a.to, a.cost) < std::tie(b.from, b.to, b.cost);
  });
  link_ends_.resize(has_links() ? node_count() : 0);
  for (const NodeLink& link : links_) {
    link_ends_[link.from] = link_ends_[link.to] = true;
    cheapest_link_ = std::min(cheapest_link_, link.cost);
    costliest_link_ = std::max(costliest_link_, link.cost);
  }
}

/// The agent fits where enough rows in a row have a wide enough run of open cells.
void MoveTable::compile_clearance(const Grid& grid, const Rect& area) {
  const Cell end{std::min(area.end().x + rules_.agent_size - 1, width_),
                 std::min(area.end().y + rules_.agent_size - 1, height_)};
  std::vector<int> wide_rows(end.x - area.origin.x, 0);
  for (Cell cell{0, end.y - 1}; cell.y >= area.origin.y; --cell.y) {
    int run = 0;
    for (cell.x = end.x - 1; cell.x >= area.origin.x; --cell.x) {
      run = grid.cost(cell) == kWall ? 0 : run + 1;
      int& rows = wide_rows[cell.x - area.origin.x];
      rows = run >= rules_.agent_size ? rows + 1 : 0;
      if (area.contains(cell)) open_.set(node(cell), rows >= rules_.agent_size);
    }
  }
}

void MoveTable::compile_moves(const Grid& grid, const Rect& area) {
  for_each_cell(area, [&](Cell cell) {
    const Node here = node(cell);
    Moves open_neighbours = 0;
    for (Direction direction = 0; direction < 8 && is_open(here); ++direction)
      open_neighbours |= static_cast<Moves>(is_open(neighbour(here, direction))) << direction;
    moves_[here] = static_cast<std::uint8_t>(rules_.has_hexes() ? open_neighbours & hex_moves(rules_.hex, cell)
                                                                : legal_moves(open_neighbours, corners()));
    if (has_ledges_) apply_barriers(grid, cell);
  });
}

bool MoveTable::can_step(const Grid& grid, Cell from, Cell to) const {
  if (!is_open(node(to)) || grid.has_thin_wall(from, to)) return false;
  const double rise = grid.elevation(to) - grid.elevation(from);
  return rise <= rules_.max_step + kHeightSlack && -rise <= rules_.drop_limit() + kHeightSlack;
}

bool MoveTable::has_ways_round(const Grid& grid, Cell cell, Direction diagonal) const {
  const Cell next = cell + kCompass[diagonal];
  int clear_sides = 0;
  int unwalled_sides = 0;
  for (const Cell side : {cell + kCompass[first_part(diagonal)], cell + kCompass[second_part(diagonal)]}) {
    clear_sides += can_step(grid, cell, side) && can_step(grid, side, next) ? 1 : 0;
    unwalled_sides += grid.has_thin_wall(cell, side) || grid.has_thin_wall(side, next) ? 0 : 1;
  }
  if (corners() == Corners::allow) return unwalled_sides > 0;
  return clear_sides >= (corners() == Corners::forbid ? 2 : 1);
}

/// Takes away the moves that heights and thin walls rule out.
void MoveTable::apply_barriers(const Grid& grid, Cell cell) {
  Moves legal = 0;
  for (Moves moves = moves_[node(cell)]; moves != 0;) {
    const Direction direction = take_direction(moves);
    const bool passes_corners = is_diagonal(direction) && !rules_.has_hexes();
    if (can_step(grid, cell, cell + kCompass[direction]) && (!passes_corners || has_ways_round(grid, cell, direction)))
      legal |= move_bit(direction);
  }
  at_ledge_[node(cell)] = legal != moves_[node(cell)];
  moves_[node(cell)] = static_cast<std::uint8_t>(legal);
}

void MoveTable::find_cost_range(const Grid& grid) {
  double cheapest = kMaxCost;
  double costliest = 0;
  for_each_cell(grid, [&](Cell cell) {
    if (!is_open(node(cell))) return;
    cheapest = std::min(cheapest, grid.cost(cell));
    costliest = std::max(costliest, grid.cost(cell));
  });
  if (costliest > 0) std::tie(cheapest_, costliest_) = std::pair(cheapest, costliest);
}

void MoveTable::copy_costs(const Grid& grid, const Rect& area) {
  if (costs_.empty() && is_even()) return;
  const Rect stale = costs_.empty() ? this->area() : area;
  costs_.resize(node_count());
  for (Cell first = stale.origin; first.y < stale.end().y; ++first.y)
    std::copy_n(&grid.costs()[grid.index(first)], stale.width, &costs_[node(first)]);
}

/// Takes the cells of `area` out of the counts, as the table has them.
void MoveTable::uncount_costs(const Rect& area) {
  for_each_cell(area, [&](Cell cell) {
    if (!is_open(node(cell))) return;
    const auto count = cost_counts_.find(cost(node(cell)));
    if (--count->second == 0) cost_counts_.erase(count);
  });
}

Rect MoveTable::update(const Grid& grid, Cell edited) {
  if (cost_counts_.empty() && is_even()) {
    if (const std::int64_t open = open_.size(); open > 0) cost_counts_[cheapest_] = open;
  } else if (cost_counts_.empty()) {
    for (Node here = 0; here < node_count(); ++here) {
      if (is_open(here)) ++cost_counts_[costs_[here]];
    }
  }
  const Rect covering =
      Rect{edited - Cell{rules_.agent_size - 1, rules_.agent_size - 1}, rules_.agent_size, rules_.agent_size}.within(
          area());
  uncount_costs(covering);
  compile_clearance(grid, covering);
  for_each_cell(covering, [&](Cell cell) {
    if (is_open(node(cell))) ++cost_counts_[grid.cost(cell)];
  });
  cheapest_ = cost_counts_.empty() ? 1 : cost_counts_.begin()->first;
  costliest_ = cost_counts_.empty() ? 1 : cost_counts_.rbegin()->first;
  copy_costs(grid, covering);
  const Rect changed = covering.widened(1).within(area());
  compile_moves(grid, changed);
  return changed;
}

}  // namespace pathproof::grid
