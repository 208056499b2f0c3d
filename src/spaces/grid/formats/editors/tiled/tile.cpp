#include "spaces/grid/formats/editors/tiled/tile.h"

#include <algorithm>
#include <numbers>

namespace pathproof::grid {
namespace {

/// A size under one pixel is none.
Point size_attributes(const TiledElement& element, std::string_view width, std::string_view height) {
  const Point size{element.number(width, 0), element.number(height, 0)};
  return size.x >= 1 && size.y >= 1 ? size : Point{};
}

}  // namespace

TilesetStyle TilesetStyle::of(TiledElement::Handle tileset, std::filesystem::path path) {
  TilesetStyle style{std::move(path), std::move(tileset)};
  const TiledElement& element = *style.element;
  style.tile_size = size_attributes(element, "tilewidth", "tileheight");
  if (const TiledElement::Handle offset = element.child("tileoffset"))
    style.offset = {offset->number("x", 0), offset->number("y", 0)};
  style.fits_grid = element.text("tilerendersize") == "grid";
  style.keeps_aspect = element.text("fillmode") == "preserve-aspect-fit";
  style.grid.cell_size = {1, 1};
  if (const TiledElement::Handle grid = element.child("grid"); grid && grid->text("orientation") == "isometric") {
    const Point size = size_attributes(*grid, "width", "height");
    style.grid = {size == Point{} ? style.tile_size : size, true};
    if (style.grid.cell_size == Point{}) throw grid->error({"this grid has no size", "save the file again in Tiled"});
  }
  return style;
}

void TiledTile::add_entry(const TiledElement::Handle& entry) {
  entries.push_back(entry);
  if (class_name.empty()) class_name = entry->class_name();
  const TiledElement::Handle image = entry->child("image");
  const Point whole =
      image ? size_attributes(*image, "width", "height") : size_attributes(*entry, "imagewidth", "imageheight");
  if (whole != Point{}) size = whole;
  // A tile may be only a part of its image.
  if (const Point part = size_attributes(*entry, "width", "height"); part != Point{}) size = part;
  const TiledElement::Handle group = entry->child("objectgroup");
  if (!group) return;
  // Before version 1.1 a tile's properties could be set on this group.
  entries.push_back(group);
  for (TiledElement::Handle& shape : group->children("object")) {
    if (!shape->has_shape("point")) shapes.push_back(std::move(shape));
  }
}

TilePlacement::TilePlacement(const TiledTile& tile, Gid gid, Point top_left, Point size, bool in_hex)
    : gid_(gid), image_size_(tile.size_or(size)), scale_{1, 1} {
  if (in_hex) {
    turn_ = std::numbers::pi / 3 * (((gid & kFlippedDiagonally) != 0 ? 1 : 0) + ((gid & kTurnedByAThird) != 0 ? 2 : 0));
    gid_ &= ~kFlippedDiagonally;
  }
  if (image_size_ != size) scale_ = {size.x / image_size_.x, size.y / image_size_.y};
  if (tile.tileset->keeps_aspect) scale_ = Point{1, 1} * std::min(scale_.x, scale_.y);
  const Point offset = tile.tileset->offset;
  centre_ = top_left + size * 0.5 + Point{offset.x * scale_.x, offset.y * scale_.y};
  // Swapping the sides of the box leaves its bottom left corner in place.
  if ((gid_ & kFlippedDiagonally) != 0) centre_ = centre_ + Point{0.5, 0.5} * (size.y - size.x);
}

Outline TilePlacement::to_screen(Outline outline) const {
  for (Point& point : outline.points) {
    point = {(point.x - image_size_.x / 2) * scale_.x, (point.y - image_size_.y / 2) * scale_.y};
    if ((gid_ & kFlippedDiagonally) != 0) std::swap(point.x, point.y);
    if ((gid_ & kFlippedHorizontally) != 0) point.x = -point.x;
    if ((gid_ & kFlippedVertically) != 0) point.y = -point.y;
    point = Affine::turned(turn_)(point) + centre_;
  }
  return outline;
}

Point TilePlacement::drawn_size() const {
  const Point size{image_size_.x * scale_.x, image_size_.y * scale_.y};
  return (gid_ & kFlippedDiagonally) != 0 ? Point{size.y, size.x} : size;
}

}  // namespace pathproof::grid
