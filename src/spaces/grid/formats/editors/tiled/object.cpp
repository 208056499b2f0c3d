#include "spaces/grid/formats/editors/tiled/object.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "spaces/grid/formats/editors/choice.h"

namespace pathproof::grid {
namespace {

/// A rectangle whose corners are quarters of an ellipse with these radii.
std::vector<Point> rounded_box(Point size, Point radii) {
  if (radii == Point{}) return {{0, 0}, {size.x, 0}, size, {0, size.y}};
  constexpr int kStepsPerCorner = 64;
  std::vector<Point> points;
  for (int corner = 0; corner < 4; ++corner) {
    const Point centre{corner == 0 || corner == 3 ? size.x - radii.x : radii.x,
                       corner < 2 ? size.y - radii.y : radii.y};
    for (int step = 0; step <= kStepsPerCorner; ++step) {
      const double angle = std::numbers::pi / 2 * (corner + static_cast<double>(step) / kStepsPerCorner);
      points.push_back(centre + Point{radii.x * std::cos(angle), radii.y * std::sin(angle)});
    }
  }
  return points;
}

/// The share of a tile object's width and height that lies before its position.
Point anchor_of(const std::string& alignment, bool is_isometric) {
  if (alignment.empty() || alignment == "unspecified") return {is_isometric ? 0.5 : 0, 1};
  const auto share = [](bool low, bool high) { return low ? 0 : high ? 1 : 0.5; };
  return {share(alignment.ends_with("left"), alignment.ends_with("right")),
          share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

}  // namespace

TiledObject::TiledObject(TiledElement::Handle element, Tilesets& tilesets, const std::filesystem::path& owner,
                         const Projection& projection)
    : element_(std::move(element)),
      tilesets_(tilesets),
      template_(tilesets.template_of(*element_, owner)),
      projection_(projection) {}

const TiledElement& TiledObject::holder_of(std::string_view attribute) const {
  return template_ == nullptr || !element_->text(attribute).empty() ? *element_ : *template_->object;
}

const TiledElement& TiledObject::shape_holder() const {
  constexpr std::array<std::string_view, 5> kShapes{"ellipse", "capsule", "point", "polygon", "polyline"};
  const bool has_own = std::ranges::any_of(kShapes, [&](auto shape) { return element_->has_shape(shape); });
  return template_ == nullptr || has_own ? *element_ : *template_->object;
}

Gid TiledObject::gid() const {
  return static_cast<Gid>(holder_of("gid").whole("gid", 0, std::numeric_limits<Gid>::max(), 0));
}

Tilesets& TiledObject::tile_source() const {
  return &holder_of("gid") == element_.get() ? tilesets_ : *template_->tilesets;
}

const TiledTile* TiledObject::tile() const {
  return (gid() & kGidBits) == 0 ? nullptr : &tile_source().tile_or_blank(gid());
}

std::string TiledObject::own_class() const {
  const std::string name = element_->class_name();
  return name.empty() && template_ != nullptr ? template_->object->class_name() : name;
}

std::string TiledObject::own_end_name() const {
  const std::string name = end_named(holder_of("name").text("name"));
  return name.empty() ? end_named(own_class()) : name;
}

std::string TiledObject::end_name() const {
  const std::string name = own_end_name();
  return name.empty() && own_class().empty() && tile() != nullptr ? end_named(tile()->class_name) : name;
}

TileProperties TiledObject::properties() const {
  TiledClasses& classes = tilesets_.classes();
  const std::string class_name = own_class();
  TileProperties properties = classes.own_properties(*element_);
  if (template_ != nullptr) properties.inherit(classes.own_properties(*template_->object));
  if (!class_name.empty()) properties.own.emplace("class", class_name);
  // Some games find their walls by the object's name.
  if (const std::string name = holder_of("name").text("name"); is_named_like_a_barrier(name))
    properties.own.emplace("name", name);
  const TiledTile* shown = tile() == nullptr ? nullptr : &tile_source().tile(gid());
  if (shown != nullptr) properties.inherit(tilesets_.own_properties(*shown));
  classes.add_defaults(class_name, "object", properties);
  if (shown == nullptr) return properties;
  if (class_name.empty()) {
    for (const char* use : {"object", "tile"}) classes.add_class(shown->class_name, use, properties);
  }
  tilesets_.add_tileset_properties(*shown, properties);
  return properties;
}

Point TiledObject::size() const {
  return {holder_of("width").number("width", 0), holder_of("height").number("height", 0)};
}

TilePlacement TiledObject::placement() const {
  // On an isometric map the usual footprint serves where the tileset is missing.
  const TiledTile& shown = projection_.is_isometric ? *tile() : tile_source().tile(gid());
  const Point natural = shown.size_or(projection_.cell_size);
  const Point given = size();
  const Point box{given.x == 0 ? natural.x : given.x, given.y == 0 ? natural.y : given.y};
  const TiledElement::Handle& tileset = shown.tileset->element;
  const Point anchor = anchor_of(tileset ? tileset->text("objectalignment") : "", projection_.is_isometric);
  return {shown, gid(), {-anchor.x * box.x, -anchor.y * box.y}, box};
}

Outline TiledObject::tile_outline() const {
  const TilePlacement image = placement();
  const Point drawn = image.drawn_size();
  if (!projection_.is_isometric && !projection_.is_staggered) return Outline::box(image.centre() - drawn * 0.5, drawn);
  // The rest of an isometric image is height. Its ground is the largest diamond that fits, and at least a cell.
  const Point cell = projection_.cell_size;
  const Point diamond = cell * std::max(1.0, std::min(drawn.x / cell.x, drawn.y / cell.y));
  const Point foot = image.centre() + Point{0, drawn.y / 2};
  return {{foot, foot - diamond * 0.5, foot - Point{0, diamond.y}, foot + Point{diamond.x, -diamond.y} * 0.5}};
}

Outline TiledObject::shape_outline() const {
  const TiledElement& shape = shape_holder();
  const Point box = size();
  Outline outline;
  if (shape.has_shape("polygon")) {
    outline = {shape.points("polygon")};
  } else if (shape.has_shape("polyline")) {
    outline = {shape.points("polyline"), false};
  } else if (!shape.has_shape("point")) {
    Point radii;
    if (shape.has_shape("ellipse")) radii = box * 0.5;
    if (shape.has_shape("capsule")) radii = Point{0.5, 0.5} * std::min(box.x, box.y);
    outline = {rounded_box(box, radii), box.x != 0 && box.y != 0};
  }
  if (outline.points.empty()) outline.points.emplace_back();
  // Text is drawn upright on any map.
  if (shape.has_shape("text")) return outline;
  for (Point& point : outline.points) point = projection_.pixel_to_screen(point);
  return outline;
}

Outline TiledObject::rotated_and_moved(Outline outline) const {
  const Point position = projection_.pixel_to_screen({element_->number("x", 0), element_->number("y", 0)});
  const double angle = holder_of("rotation").number("rotation", 0) * std::numbers::pi / 180;
  const double cos = std::cos(angle);
  const double sin = std::sin(angle);
  for (Point& point : outline.points)
    point = position + Point{point.x * cos - point.y * sin, point.x * sin + point.y * cos};
  return outline;
}

Outline TiledObject::outline() const {
  return rotated_and_moved(tile() == nullptr ? shape_outline() : tile_outline());
}

Outline TiledObject::place_tile_shape(const Outline& shape) const {
  return rotated_and_moved(placement().to_screen(shape));
}

}  // namespace pathproof::grid
