#pragma once

#include <vector>

#include "spaces/grid/formats/editors/lattice.h"
#include "spaces/grid/formats/editors/wall_mask.h"

namespace pathproof::grid {

/// What the collision shapes of a tile do to the cells. It is worked out once, and pressed wherever the tile is.
class Stamp {
 public:
  /// `shape` is in lattice coordinates. `area`, beyond which it does not matter, and `home`, the tile's own cell, are
  /// in the window's.
  void add(const Outline& shape, const LatticeWindow& window, const Rect& area, Cell home, Rasterizer& rasterizer);
  void press(WallMask& mask, Cell shift) const;

  /// For the shapes of a tile that lies in the lattice's cell (0,0), to be pressed at cells like this one. On hexes,
  /// those in shifted and in other lines need a stamp each.
  static Stamp of_tile(const std::vector<Outline>& shapes, const LatticeWindow& window, Cell like, const Rect& map,
                       Rasterizer& rasterizer);

 private:
  std::vector<CellCoverage> shapes_;
  /// The middles of those that cover no centre.
  std::vector<Cell> slivers_;
};

}  // namespace pathproof::grid
