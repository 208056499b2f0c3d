#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "spaces/grid/formats/editors/godot/cell_layout.h"
#include "spaces/grid/formats/editors/godot/tiles.h"

namespace pathproof::grid {

/// A TileMapLayer, a TileMap of Godot 3, or one layer of a TileMap of Godot 4.
struct GodotLayer {
  /// That of its node from the scene's root, and then its own name in a TileMap with several.
  std::string path;
  CellLayout layout;
  /// From its pixels to the scene's.
  Affine transform;
  /// The node's metadata.
  TileProperties properties;
  /// By Godot's coordinates. It is never empty.
  std::map<Cell, TileId> cells;
  /// Those that it uses. They have no shapes if its collisions are off.
  std::map<TileId, GodotTile> tiles;

  /// From its lattice coordinates to the scene's pixels.
  Affine lattice() const { return transform.after(layout.lattice); }
  std::size_t cells_with_shapes() const;
};

/// What a level needs of a scene.
struct GodotScene {
  /// Throws InputError.
  explicit GodotScene(GodotFile& file);

  /// From the bottom one up.
  std::vector<GodotLayer> layers;
  /// The places of the nodes that are named "start", and of those named "goal".
  std::map<std::string, std::vector<Point>> ends;
  /// The paths of the nodes that could block the way, and are not read.
  std::vector<std::string> static_bodies;
  std::vector<std::string> instances;
};

}  // namespace pathproof::grid
