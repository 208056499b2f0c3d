#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "spaces/grid/rules.h"

namespace pathproof::grid {

/// The directions in which an agent can step, as the judge reads them. It places hexes by their centres, and so shares
/// no arithmetic with the solvers, which use axial coordinates.
class Headings {
 public:
  /// A direction, counted round the compass.
  using Heading = int;

  explicit Headings(const Rules& in_force)
      : rules_(in_force),
        count_(in_force.has_hexes() ? 6
               : in_force.diagonal  ? 8
                                    : 4) {}

  int count() const { return count_; }

  /// Of the straight run of steps from one cell to another, if there is one.
  std::optional<Heading> of_run(Cell from, Cell to) const {
    const Cell line = centre(to) - centre(from);
    for (Heading heading = 0; heading < count_; ++heading) {
      const Cell way = offset(heading);
      if (std::int64_t{line.x} * way.y == std::int64_t{line.y} * way.x && line.x * way.x + line.y * way.y > 0)
        return heading;
    }
    return std::nullopt;
  }

  /// None unless one step joins them.
  std::optional<Heading> of_step(Cell from, Cell to) const {
    const Cell line = centre(to) - centre(from);
    for (Heading heading = 0; heading < count_; ++heading) {
      if (line == offset(heading)) return heading;
    }
    return std::nullopt;
  }

  Cell ahead(Cell from, Heading heading) const {
    return from + *std::ranges::find_if(kCompass, [&](Cell way) { return of_step(from, from + way) == heading; });
  }

  /// Nothing for a first step, which has no heading before it.
  double turn_cost(std::optional<Heading> before, Heading after) const {
    if (!before || *before == after) return 0;
    const int one_way = std::abs(*before - after);
    return rules_.turn_cost * (rules_.turn_charge == TurnCharge::flat ? 1 : std::min(one_way, count_ - one_way));
  }

  /// Needs coordinates within 1e9. Of a square, itself. Of a hex, how many half cells it lies along its row or column,
  /// and the number of that line.
  Cell centre(Cell cell) const {
    switch (rules_.hex) {
      case Hex::none: break;
      case Hex::odd_r: return {2 * cell.x + (cell.y % 2 != 0 ? 1 : 0), cell.y};
      case Hex::even_r: return {2 * cell.x + (cell.y % 2 == 0 ? 1 : 0), cell.y};
      case Hex::odd_q: return {2 * cell.y + (cell.x % 2 != 0 ? 1 : 0), cell.x};
      case Hex::even_q: return {2 * cell.y + (cell.x % 2 == 0 ? 1 : 0), cell.x};
    }
    return cell;
  }

 private:
  /// From one centre to the next.
  Cell offset(Heading heading) const {
    static constexpr std::array<Cell, 6> kRoundHex{{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}};
    static constexpr std::array<Cell, 8> kRoundSquare{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    return count_ == 6 ? kRoundHex[heading] : kRoundSquare[heading * 8 / count_];
  }

  Rules rules_;
  int count_;
};

}  // namespace pathproof::grid
