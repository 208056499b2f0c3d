#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <string>
#include "model/place.h"

namespace pathproof::grid {

/// x runs to the right and y down, both from 0.
struct Cell {
  int x = 0;
  int y = 0;

  /// Implicit, since it loses nothing. The way back is `cell_at`.
  constexpr operator Place() const { return {static_cast<double>(x), static_cast<double>(y)}; }

  friend auto operator<=>(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

/// Needs a cell centre within the range of int.
inline Cell cell_at(Place place) {
  return {static_cast<int>(place.x), static_cast<int>(place.y)};
}

inline std::string to_string(Cell cell) {
  return "(" + std::to_string(cell.x) + "," + std::to_string(cell.y) + ")";
}

/// East, south, west, north, then the diagonals: diagonal 4 + k lies between straights k and k + 1.
inline constexpr std::array<Cell, 8> kCompass{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// The place of a step in kCompass, or 8 for anything else.
constexpr int compass_index(Cell step) {
  constexpr std::array kByRow{6, 3, 7, 2, 8, 0, 5, 1, 4};
  return step.x < -1 || step.x > 1 || step.y < -1 || step.y > 1 ? 8 : kByRow[3 * step.y + step.x + 4];
}

/// Whether it is one of kCompass.
constexpr bool is_one_step(Cell step) {
  return compass_index(step) < 8;
}

struct Rect {
  Cell origin;
  int width = 0;
  int height = 0;

  bool contains(Cell cell) const {
    return cell.x >= origin.x && cell.y >= origin.y && cell.x - origin.x < width && cell.y - origin.y < height;
  }

  Cell nearest(Cell cell) const {
    return {std::clamp(cell.x, origin.x, end().x - 1), std::clamp(cell.y, origin.y, end().y - 1)};
  }

  /// The first cell past it, on the diagonal.
  Cell end() const { return origin + Cell{width, height}; }
  Rect widened(int margin) const { return {origin - Cell{margin, margin}, width + 2 * margin, height + 2 * margin}; }
  Rect joined(const Rect& other) const {
    const Cell first{std::min(origin.x, other.origin.x), std::min(origin.y, other.origin.y)};
    return {first, std::max(end().x, other.end().x) - first.x, std::max(end().y, other.end().y) - first.y};
  }
  /// Empty when the two do not meet.
  Rect within(const Rect& other) const {
    const Cell first{std::max(origin.x, other.origin.x), std::max(origin.y, other.origin.y)};
    const Cell size = Cell{std::min(end().x, other.end().x), std::min(end().y, other.end().y)} - first;
    return size.x > 0 && size.y > 0 ? Rect{first, size.x, size.y} : Rect{};
  }
};

/// Row after row.
template <class Visit>
void for_each_cell(const Rect& area, Visit visit) {
  const Cell end = area.end();
  for (Cell cell = area.origin; cell.y < end.y; ++cell.y) {
    for (cell.x = area.origin.x; cell.x < end.x; ++cell.x) visit(cell);
  }
}

/// One value per cell, borrowed from an array whose rows may be padded.
template <class Value>
struct CellView {
  const Value* first = nullptr;
  std::ptrdiff_t stride = 0;

  Value operator[](Cell cell) const { return first[cell.y * stride + cell.x]; }
};

}  // namespace pathproof::grid
