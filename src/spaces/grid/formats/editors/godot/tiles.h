#pragma once

#include <compare>
#include <vector>

#include "spaces/grid/formats/editors/godot/values.h"
#include "spaces/grid/formats/editors/properties.h"

namespace pathproof::grid {

/// Which tile of its tile set a cell shows, and how.
struct TileId {
  /// In Godot 3, the tile's own number.
  int source = 0;
  Cell atlas;
  int alternative = 0;
  bool flips_x = false;
  bool flips_y = false;
  /// Before the flips.
  bool is_transposed = false;

  friend auto operator<=>(const TileId&, const TileId&) = default;
};

struct GodotTile {
  /// False for one that the tile set lacks, and for a scene, which is not opened.
  bool is_known = false;
  /// In pixels from CellLayout::anchor, with the flips made.
  std::vector<Outline> shapes;
  TileProperties properties;
};

/// These throw InputError. In Godot 3, the TileMap has a say in where shapes go.
GodotTile tile_of_godot_3(const GodotSection& tile_set, const GodotSection& tile_map, const TileId& id);
GodotTile tile_of_godot_4(const GodotSection& tile_set, const TileId& id);

}  // namespace pathproof::grid
