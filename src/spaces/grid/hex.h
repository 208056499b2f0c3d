#pragma once

#include <array>
#include <cstdlib>

#include "base/names.h"
#include "spaces/grid/cell.h"

namespace pathproof::grid {

/// A hex is [column, row]. `odd_r` shifts the odd rows half a cell to the right, and `odd_q` the odd columns half a
/// cell down. So each of its six neighbours is one of the eight in kCompass, but which depends on its row or column.
enum class Hex { none, odd_r, even_r, odd_q, even_q };
inline constexpr Names<Hex, 5> kHexNames{{"none", "odd-r", "even-r", "odd-q", "even-q"}};
inline constexpr std::array kHexLayouts{Hex::odd_r, Hex::even_r, Hex::odd_q, Hex::even_q};

constexpr bool shifts_columns(Hex hex) {
  return hex == Hex::odd_q || hex == Hex::even_q;
}

constexpr Hex hex_layout(bool of_columns, bool shifts_odd) {
  if (of_columns) return shifts_odd ? Hex::odd_q : Hex::even_q;
  return shifts_odd ? Hex::odd_r : Hex::even_r;
}

/// Whether the cell's row, or its column, is one of those that are shifted.
constexpr bool is_shifted(Hex hex, Cell cell) {
  const bool is_odd = ((shifts_columns(hex) ? cell.x : cell.y) & 1) != 0;
  return hex != Hex::none && is_odd == (hex == Hex::odd_r || hex == Hex::odd_q);
}

/// The layout of the same hexes, counted from `origin`.
constexpr Hex layout_from(Hex hex, Cell origin) {
  return hex == Hex::none ? hex : hex_layout(shifts_columns(hex), !is_shifted(hex, origin));
}

/// In axial coordinates, the six steps are the same from every hex. These run clockwise.
inline constexpr std::array<Cell, 6> kAxialSteps{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

/// How far axial coordinates have drifted from columns and rows by the row or column of a cell. Both kinds of
/// coordinates agree on which that is.
constexpr Cell axial_drift(Hex hex, Cell cell) {
  if (hex == Hex::none) return {};
  const int line = shifts_columns(hex) ? cell.x : cell.y;
  const int drift = (line + (is_shifted(hex, {}) ? 1 : 0)) >> 1;
  return shifts_columns(hex) ? Cell{0, drift} : Cell{drift, 0};
}
constexpr Cell to_axial(Hex hex, Cell cell) {
  return cell - axial_drift(hex, cell);
}
constexpr Cell from_axial(Hex hex, Cell axial) {
  return axial + axial_drift(hex, axial);
}

/// The steps between two hexes on open ground.
inline int hex_distance(Hex hex, Cell from, Cell to) {
  const Cell line = to_axial(hex, to) - to_axial(hex, from);
  return std::max({std::abs(line.x), std::abs(line.y), std::abs(line.x + line.y)});
}

/// For squares too, as is the next.
inline bool share_a_side(Hex hex, Cell a, Cell b) {
  return (hex == Hex::none ? std::abs(a.x - b.x) + std::abs(a.y - b.y) : hex_distance(hex, a, b)) == 1;
}

/// Visits the cell across each side, on the map or not.
template <class Visit>
void for_each_side(Hex hex, Cell cell, Visit visit) {
  for (const Cell way : kCompass) {
    if (share_a_side(hex, cell, cell + way)) visit(cell + way);
  }
}

}  // namespace pathproof::grid
