#pragma once

#include <functional>

#include "spaces/grid/formats/editors/godot/values.h"

namespace pathproof::grid {

/// Where the cells of a TileMap or a TileMapLayer lie, in the pixels of that node.
struct CellLayout {
  Hex hex = Hex::none;
  /// The centre of a cell, by Godot's coordinates for it.
  std::function<Point(Cell)> centre;
  /// From lattice coordinates.
  Affine lattice;
  /// From a cell's centre to where its tile's shapes are measured from.
  Point anchor;
  /// Whether Godot's coordinates are the columns and rows of a grid. In some layouts they run at an angle to those.
  bool keeps_coordinates = true;
};

/// In Godot 3 the TileMap has the layout, and in Godot 4 its TileSet. These throw InputError.
CellLayout layout_of_tile_map(const GodotSection& node);
CellLayout layout_of_tile_set(const GodotSection& tile_set);

}  // namespace pathproof::grid
