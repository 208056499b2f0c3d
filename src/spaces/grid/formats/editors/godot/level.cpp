#include "spaces/grid/formats/editors/godot/level.h"

#include <map>
#include <optional>

#include "spaces/grid/formats/editors/stamp.h"
#include "spaces/grid/formats/grid_values.h"
#include "spaces/grid/geometry.h"

namespace pathproof::grid {
namespace {

/// In cells. Godot saves about six digits.
constexpr double kSamePlace = 1e-3;

void extend(std::optional<Rect>& bounds, Cell cell) {
  bounds = bounds.value_or(Rect{cell, 1, 1}).joined({cell, 1, 1});
}

}  // namespace

GodotLevel::GodotLevel(const GodotScene& scene, const GodotLayer& base)
    : scene_(scene), base_(base), to_lattice_(base.lattice().inverse()), window_{base.layout.hex} {
  std::optional<Rect> bounds;
  const auto take_in = [&](Point in_scene) {
    // Beyond where Godot's own coordinates go, so that sums of cells stay within an int.
    if (!(norm(to_lattice_(in_scene)) < 0x1p18)) refuse_long_side();
    extend(bounds, cell_holding(in_scene));
  };
  for (const GodotLayer& layer : scene.layers) {
    if (!has_same_cells(layer) && layer.cells_with_shapes() == 0) continue;
    for (const auto& [cell, id] : layer.cells) take_in(layer.transform(layer.layout.centre(cell)));
  }
  for (const auto& [name, places] : scene.ends) std::ranges::for_each(places, take_in);
  check_grid_size(bounds.value().width, bounds->height);
  window_.origin = bounds->origin;
  area_ = {{}, bounds->width, bounds->height};
}

bool GodotLevel::has_same_cells(const GodotLayer& layer) const {
  const Affine relative = to_lattice_.after(layer.lattice());
  return (layer.layout.hex == Hex::none) == (window_.hex == Hex::none) &&
         norm(relative.x_axis - Point{1, 0}) + norm(relative.y_axis - Point{0, 1}) < kSamePlace / kMaxSide;
}

bool GodotLevel::is_aligned(const GodotLayer& layer) const {
  const Point centre = layer.transform(layer.layout.centre(layer.cells.begin()->first));
  return has_same_cells(layer) && norm(to_lattice_(centre) - window_.centre_of(cell_holding(centre))) < kSamePlace;
}

Affine GodotLevel::placement(const GodotLayer& layer, Cell in_godot) const {
  return to_lattice_.after(layer.transform).after({.origin = layer.layout.centre(in_godot) + layer.layout.anchor});
}

WallMask GodotLevel::shapes() const {
  WallMask mask(area_, "collision shapes");
  for (const GodotLayer& layer : scene_.layers) {
    const bool reuses_stamps = is_aligned(layer);
    std::map<std::pair<TileId, bool>, Stamp> stamps;
    for (const auto& [in_godot, id] : layer.cells) {
      const std::vector<Outline>& own_shapes = layer.tiles.at(id).shapes;
      if (own_shapes.empty()) continue;
      const Cell cell = cell_of(layer, in_godot);
      const auto [stamp, is_new] = stamps.try_emplace({id, is_shifted(window_.hex, cell)});
      if (is_new || !reuses_stamps) {
        const Affine to_first_cell =
            Affine{.origin = Point{0.5, 0.5} - window_.centre_of(cell)}.after(placement(layer, in_godot));
        std::vector<Outline> shapes;
        shapes.reserve(own_shapes.size());
        for (const Outline& shape : own_shapes) shapes.push_back(without_rounding(to_first_cell(shape)));
        stamp->second = Stamp::of_tile(shapes, window_, cell, area_, mask.rasterizer());
      }
      stamp->second.press(mask, cell);
    }
  }
  return mask;
}

void GodotLevel::close_corners(Grid& grid) const {
  if (base_.layout.keeps_coordinates) return;
  WallMask outside(area_, "", true);
  for (const GodotLayer& layer : scene_.layers) {
    if (!has_same_cells(layer)) continue;
    std::optional<Rect> painted;
    for (const auto& [cell, id] : layer.cells) extend(painted, cell);
    check_grid_size(painted.value().width, painted->height);
    for_each_cell(*painted, [&](Cell cell) { outside.fill(cell_of(layer, cell), false); });
  }
  for_each_cell(grid, [&](Cell cell) {
    if (outside.blocks(cell)) grid.set_cost(cell, kWall);
  });
}

}  // namespace pathproof::grid
