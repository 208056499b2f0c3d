#include "spaces/grid/formats/editors/stamp.h"
#include "spaces/grid/formats/editors/tiled/level.h"

#include <algorithm>
#include <unordered_map>

namespace pathproof::grid {
namespace {

class ShapeStamper {
 public:
  explicit ShapeStamper(TiledLevel& level) : level_(level), found_{{level.area(), "collision shapes"}} {}

  CollisionShapes stamp_all() && {
    const bool reads_tile_layers = level_.tilesets.may_have_shapes();
    for (const TiledLayer& layer : level_.layers) {
      if (reads_tile_layers) add_tiles(layer);
      level_.for_each_object(layer, [&](const TiledObject& object) { add_object(object, layer); });
    }
    return std::move(found_);
  }

 private:
  /// In the pixels of the tile's image.
  const std::vector<Outline>& outlines_of(const TiledTile& tile) {
    const auto [known, is_new] = outlines_.try_emplace(&tile);
    if (!is_new) return known->second;
    const Projection& grid = tile.tileset->grid;
    // On an isometric grid, shapes start from the top corner of a diamond at the bottom left of the image.
    const Point origin =
        grid.is_isometric ? Point{grid.cell_size.x / 2, tile.size_or(grid.cell_size).y - grid.cell_size.y} : Point{};
    for (const TiledElement::Handle& shape : tile.shapes) {
      Outline outline = TiledObject(shape, level_.tilesets, tile.tileset->path, grid).outline();
      found_.mask.rasterizer().spend(outline.points.size());
      for (Point& point : outline.points) point = point + origin;
      known->second.push_back(std::move(outline));
    }
    return known->second;
  }

  /// For a tile of this layer, in cells like this one.
  Stamp stamp_of(Gid gid, const TiledLayer& layer, Cell like) {
    const Projection& projection = level_.projection;
    const TiledTile& tile = level_.tilesets.tile_or_blank(gid);
    const Point size = tile.tileset->fits_grid ? projection.cell_size : tile.size_or(projection.cell_size);
    const TilePlacement placement(tile, gid, projection.tile_corner() - Point{0, size.y}, size,
                                  projection.hex() != Hex::none);
    const Point origin = Point(layer.shift) + level_.grid_fraction;
    std::vector<Outline> shapes;
    for (const Outline& outline : outlines_of(tile))
      shapes.push_back(projection.to_cells(placement.to_screen(outline), layer.offset, origin));
    return Stamp::of_tile(shapes, level_.window(), like, level_.area(), found_.mask.rasterizer());
  }

  void add_tiles(const TiledLayer& layer) {
    std::array<std::unordered_map<Gid, Stamp>, 2> stamps_by_shift;
    layer.for_each_tile([&](Cell in_map, Gid gid) {
      const Cell cell = in_map - level_.extent.origin;
      auto& stamps = stamps_by_shift[is_shifted(level_.projection.hex(), in_map) ? 1 : 0];
      auto known = stamps.find(gid);
      if (known == stamps.end()) {
        if (level_.tilesets.tile_or_blank(gid).shapes.empty()) return;
        known = stamps.emplace(gid, stamp_of(gid, layer, cell)).first;
        found_.layers.insert(&layer);
      }
      known->second.press(found_.mask, cell);
    });
  }

  void add_object(const TiledObject& object, const TiledLayer& layer) {
    if (object.tile() == nullptr || object.tile()->shapes.empty() || level_.is_end(object)) return;
    found_.layers.insert(&layer);
    const Cell home = level_.cell_of(object, layer);
    Stamp stamp;
    for (const Outline& outline : outlines_of(*object.tile()))
      stamp.add(level_.in_lattice(object.place_tile_shape(outline), layer), level_.window(), level_.area(), home,
                found_.mask.rasterizer());
    stamp.press(found_.mask, {});
  }

  TiledLevel& level_;
  CollisionShapes found_;
  std::unordered_map<const TiledTile*, std::vector<Outline>> outlines_;
};

}  // namespace

CollisionShapes collision_shapes_of(TiledLevel& level) {
  return ShapeStamper(level).stamp_all();
}

}  // namespace pathproof::grid
