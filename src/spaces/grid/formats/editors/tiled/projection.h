#pragma once

#include "spaces/grid/formats/editors/lattice.h"
#include "spaces/grid/formats/editors/tiled/element.h"

namespace pathproof::grid {

/// Relates Tiled's three kinds of coordinates, which share their origin here. Objects are stored in *pixels* along the
/// map's axes. Offsets, rotations and the images of tiles apply on the *screen*, where the axes of an isometric or an
/// oblique map are slanted. *Cells* are lattice coordinates, as in LatticeWindow.
struct Projection {
  Point cell_size;
  bool is_isometric = false;
  /// Of an oblique map: how far each row is drawn to the right of the last, and each column below it.
  Point skew;

  /// Of a hexagonal or a staggered map: which of its rows or columns are shifted, and how far on the screen each
  /// of those is from the next, along both axes.
  Hex stagger = Hex::none;
  Point pitch;
  /// The map is staggered. Its cells are diamonds with four sides, so they are a square grid that stands on a corner.
  bool is_staggered = false;

  static Projection of(const TiledElement& map);

  Hex hex() const { return is_staggered ? Hex::none : stagger; }
  /// The column and row on the grid of a cell of the file, after a shift along the lattice, and the way back.
  Cell placed(Cell in_file, Cell shift = {}) const;
  Cell in_file(Cell placed) const;

  Point pixel_to_screen(Point pixel) const;
  /// Of an offset.
  Point screen_to_cells(Point screen) const;
  /// Where the bottom left corner of the tile in cell (0,0) is drawn.
  Point tile_corner() const;
  /// The whole cells that are nearest to an offset on the screen. Half a cell is none.
  Cell nearest_shift(Point offset) const;
  /// From the screen to cells, with `origin`, in cells, as their new (0,0).
  Outline to_cells(Outline outline, Point offset, Point origin) const;

 private:
  /// From cells to the screen, for a hexagonal or a staggered map.
  Affine shifted_lattice() const;
  /// The top left of its first cell's bounding box.
  Point first_box() const;
};

}  // namespace pathproof::grid
