#pragma once

#include <functional>

#include "spaces/grid/formats/editors/godot/scene.h"
#include "spaces/grid/formats/editors/wall_mask.h"

namespace pathproof::grid {

/// A grid laid over a scene: the cells of one layer, cropped to the tiles and the ends. Its functions throw BadValue.
class GodotLevel {
 public:
  /// Both must outlive it.
  GodotLevel(const GodotScene& scene, const GodotLayer& base);

  const LatticeWindow& window() const { return window_; }
  Rect area() const { return area_; }
  Cell cell_holding(Point in_scene) const { return window_.cell_holding(to_lattice_(in_scene)); }
  Cell cell_of(const GodotLayer& layer, Cell in_godot) const {
    return cell_holding(layer.transform(layer.layout.centre(in_godot)));
  }

  /// Whether its cells have the shape and size of the grid's, and whether they also lie right on them.
  bool has_same_cells(const GodotLayer& layer) const;
  bool is_aligned(const GodotLayer& layer) const;

  /// What the collision shapes of all layers block.
  WallMask shapes() const;
  /// Where Godot's coordinates run at an angle to the grid, its corners lie outside the painted part of the map, and
  /// become walls.
  void close_corners(Grid& grid) const;

 private:
  /// From the pixels of a tile's shapes to the lattice.
  Affine placement(const GodotLayer& layer, Cell in_godot) const;

  const GodotScene& scene_;
  const GodotLayer& base_;
  Affine to_lattice_;
  LatticeWindow window_;
  Rect area_;
};

}  // namespace pathproof::grid
