#pragma once

#include "spaces/grid/formats/editors/tiled/classes.h"
#include "spaces/grid/formats/editors/tiled/projection.h"

namespace pathproof::grid {

/// A layer of tiles or of objects, taken out of its groups.
struct TiledLayer {
  /// A rectangle of cells: the whole layer, or a chunk of an infinite map.
  struct Patch {
    TiledElement::Handle element;
    Rect area;
  };

  std::string path;
  TiledElement::Handle element;
  bool has_tiles = false;
  /// In pixels. This and the properties include those of its groups.
  Point offset;
  TileProperties properties;
  std::vector<Patch> patches;
  /// The offset, to the nearest whole cells of the lattice.
  Cell shift;
  /// The map's.
  Projection projection;

  /// Visits each tile, with its flip bits, at the cell to which the shift moves it.
  void for_each_tile(const std::function<void(Cell, Gid)>& visit) const;
  /// Those that lie outside this area, which by default is all of them.
  std::size_t count_tiles(const Rect& except = {}) const;
  std::string describe() const;
};

bool is_infinite(const TiledElement& map);
/// From the bottom one up. Refuses a map that would unpack to more than the limit.
std::vector<TiledLayer> layers_of(const TiledElement& map, const Projection& projection, TiledClasses& classes);
/// The map's cells, as the file numbers them. An infinite one is cropped to the filled cells of all tile layers.
Rect cells_of(const TiledElement& map, const std::vector<TiledLayer>& layers);
/// The smallest part of the grid that holds those. Only on a staggered map is it any other.
Rect extent_of(const TiledElement& map, const Projection& projection, const Rect& cells);

}  // namespace pathproof::grid
