#pragma once

#include "spaces/grid/formats/editors/tiled/layers.h"
#include "spaces/grid/formats/editors/tiled/object.h"
#include "spaces/grid/formats/editors/wall_mask.h"

namespace pathproof::grid {

/// The parts of a Tiled map, and where the grid lies over them.
struct TiledLevel {
  TiledLevel(const TiledElement& map, const std::filesystem::path& path,
             const std::set<std::string>& wanted_properties);

  /// The cells of the grid, from (0,0).
  Rect area() const { return {{}, extent.width, extent.height}; }
  LatticeWindow window() const { return {projection.hex(), extent.origin}; }
  /// From the screen to the lattice, and on to the grid, for an outline on this layer.
  Outline in_lattice(Outline outline, const TiledLayer& layer) const {
    return projection.to_cells(std::move(outline), layer.offset, grid_fraction);
  }
  Outline on_grid(Outline outline, const TiledLayer& layer) const {
    return window().on_grid(in_lattice(std::move(outline), layer));
  }
  Cell cell_of(const TiledObject& object, const TiledLayer& layer) const {
    return window().middle_of(in_lattice(object.outline(), layer));
  }
  /// Reports a BadValue from `visit` at the object.
  /// In the order that Tiled draws them.
  void for_each_object(const TiledLayer& layer, const std::function<void(const TiledObject&)>& visit);
  /// Whether the object marks an end, and so is no wall.
  bool is_end(const TiledObject& object) const {
    return !object.own_end_name().empty() || (!ends_by_tile.empty() && ends_by_tile.contains(object.end_name()));
  }

  Projection projection;
  TiledClasses classes;
  std::vector<TiledLayer> layers;
  Tilesets tilesets;
  /// The map's cells as the file numbers them, and the columns and rows that make the grid.
  Rect cells;
  Rect extent;
  /// The part of a cell by which the grid is moved, so that objects stay on the tiles of the walls.
  Point grid_fraction;
  /// Of "start" and "goal", those that are taken from the class of an object's tile.
  std::set<std::string> ends_by_tile;
};

/// How many tiles with collision shapes are placed, on tile layers or as objects other than a start or a goal.
std::size_t count_tiles_with_shapes(TiledLevel& level);
using PropertyTest = bool (*)(const std::string& name, const std::string& value);

/// The properties that pass the test for a tile or an object on an open cell.
std::set<std::string> properties_on_open_cells(PropertyTest test, TiledLevel& level, const Grid& grid);
/// Lines for an error: the properties and the collision shapes that could be the walls.
std::string list_properties_and_shapes(TiledLevel& level);

// Where its start and goal are, in ends.cpp.

struct TiledEnds {
  std::set<const TiledLayer*> layers;
  bool is_any_off_grid = false;
  /// The cells of the ends that only a tile marks, and that were not taken.
  std::set<Cell> not_taken;
};

/// Sets the file's start and goal, and the level's `ends_by_tile`. An object that only shows the tile of an end is
/// taken as one if ends are `wanted` and nothing else marks that end. Otherwise it is an object like any other.
TiledEnds find_tiled_ends(TiledLevel& level, bool wanted, MapFile& file);

/// Unsets an end that was not taken, if its object became a wall.
void drop_ends_that_are_walls(const TiledEnds& ends, MapFile& file);

// What the shapes of its tiles block, in collision.cpp.

struct CollisionShapes {
  WallMask mask;
  /// Those on which a tile has a shape.
  std::set<const TiledLayer*> layers;
};

/// The cells that the collision shapes of a level's tiles block, on every layer, as Tiled draws those shapes. Skips the
/// tiles of a tileset that cannot be read. Throws BadValue or InputError.
CollisionShapes collision_shapes_of(TiledLevel& level);

// What the offsets of its layers mean for the grid, in offsets.cpp.

/// The layers from which a reading took something. The others are art, and never move the grid.
struct UsedLayers {
  using Layers = std::set<const TiledLayer*>;

  /// Whose tiles are walls, floors or costs. A tile can move only by whole cells.
  Layers by_cell;
  /// Whose objects or collision shapes are. These are placed exactly.
  Layers by_shape;
  Layers with_ends;
};

/// The offset that the grid should have: that of the tiles that were used, if they agree. Where only shapes were used,
/// they and all tiles must agree. Otherwise zero.
Point offset_for_grid(const TiledLevel& level, const UsedLayers& used);
/// Says how offsets moved the grid and the tiles, and which tiles they moved off it.
void report_offsets(const TiledLevel& level, const UsedLayers& used, MapFile& file);

}  // namespace pathproof::grid
