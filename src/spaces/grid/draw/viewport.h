#pragma once

#include <span>
#include <string>

#include "base/screen.h"
#include "spaces/grid/grid.h"
#include "spaces/grid/rules.h"

namespace pathproof::grid {

/// How cells are laid out in characters.
enum class CellStyle {
  /// A character for each cell, or for each block of them.
  packed,
  /// Every side of every cell has a place: a maze with posts, or the outlines of hexagons.
  outlined,
  /// Half as wide. A maze keeps its walls, and hexes only their stagger.
  narrow,
};

/// The part of a map that is drawn, and how. Only a packed view is scaled: each character then stands for several
/// cells.
struct Viewport {
  Rect area;
  Cell scale{1, 1};
  CellStyle style = CellStyle::packed;
  Hex hex = Hex::none;

  /// The column and row of a cell's own character.
  Cell spot_of(Cell cell) const;
  int columns() const { return size().x; }
  int rows() const { return size().y; }
  /// In characters.
  Cell size() const;
  bool is_scaled() const { return scale != Cell{1, 1}; }
  bool shows_sides() const { return style == CellStyle::outlined || (style == CellStyle::narrow && hex == Hex::none); }
};

/// Visits the cells that each character stands for.
template <class Visit>
void for_each_block(const Viewport& view, Visit visit) {
  for (int y = view.area.origin.y; y < view.area.end().y; y += view.scale.y) {
    for (int x = view.area.origin.x; x < view.area.end().x; x += view.scale.x)
      visit(Rect{{x, y}, view.scale.x, view.scale.y}.within(view.area));
  }
}

/// The lowest and the highest open cell of an area.
std::pair<double, double> elevation_range(const Grid& grid, const Rect& area);

/// The columns and rows that a picture may fill.
inline Cell room_on(const Screen& screen) {
  return {std::max(screen.columns, 10), std::max(screen.rows - 2, 5)};
}

/// The whole map if it fits; else a crop that holds every cell of `focus`; else that crop scaled down.
Viewport fit_viewport(const Grid& grid, std::span<const Cell> focus, Cell room);
/// The same, in the roomiest style that needs no scaling, where there are hexes or thin walls to show.
Viewport fit_viewport(const Grid& grid, Hex hex, std::span<const Cell> focus, Cell room);

/// Says how the view is cropped and scaled. Empty for the whole map.
std::string describe(const Viewport& viewport, const Grid& grid);

}  // namespace pathproof::grid
