#include "spaces/grid/formats/editors/godot/tiles.h"

#include <numbers>

#include "base/text.h"

namespace pathproof::grid {
namespace {

Outline polygon_in(const GodotValue& value) {
  const std::vector<double> numbers = value.numbers(2);
  Outline outline;
  for (std::size_t i = 0; i < numbers.size(); i += 2) outline.points.push_back({numbers[i], numbers[i + 1]});
  return outline;
}

/// Upright, with `height` between the centres of its two ends.
Outline capsule(double radius, double height) {
  constexpr int kSteps = 64;
  Outline outline;
  for (const double side : {1.0, -1.0}) {
    for (int step = 0; step <= kSteps; ++step)
      outline.points.push_back(
          (Affine::turned(std::numbers::pi * step / kSteps)(Point{radius, 0}) + Point{0, height / 2}) * side);
  }
  return outline;
}

/// Of a Shape2D of Godot 3.
std::vector<Outline> outlines_of(const GodotSection& shape, const GodotValue& reference) {
  const std::string type = shape.type();
  if (type == "RectangleShape2D") {
    const Point half = point_in(shape, "extents", {10, 10});
    return {Outline::box(half * -1, half * 2)};
  }
  if (type == "CircleShape2D" || type == "CapsuleShape2D")
    return {capsule(shape.number("radius", 10), type == "CircleShape2D" ? 0 : shape.number("height", 20))};
  if (type == "SegmentShape2D") return {{{point_in(shape, "a", {}), point_in(shape, "b", {0, 10})}, false}};
  if (type != "ConvexPolygonShape2D" && type != "ConcavePolygonShape2D")
    throw reference.error({"a tile's shape is a " + printable(type) + ", which is not read",
                           "give the tile a polygon, rectangle, circle, capsule or segment"});
  const std::optional<GodotValue> points = shape.find(type == "ConvexPolygonShape2D" ? "points" : "segments");
  if (!points) return {};
  Outline outline = polygon_in(*points);
  if (type == "ConvexPolygonShape2D") return {outline};
  // The editor saves a concave polygon as its sides, end to end.
  std::vector<Outline> segments;
  bool is_ring = true;
  for (std::size_t i = 0; i + 1 < outline.points.size(); i += 2) {
    segments.push_back({{outline.points[i], outline.points[i + 1]}, false});
    is_ring = is_ring && outline.points[i + 1] == outline.points[(i + 2) % outline.points.size()];
  }
  return is_ring ? std::vector{outline} : segments;
}

/// Transposes and flips within a box of this size, which has its top left corner at (0,0).
Affine flips_of(const TileId& id, Point size) {
  const Affine transposed = id.is_transposed ? Affine{{0, 1}, {1, 0}} : Affine{};
  size = transposed(size);
  return Affine{
      {id.flips_x ? -1.0 : 1.0, 0}, {0, id.flips_y ? -1.0 : 1.0}, {id.flips_x ? size.x : 0, id.flips_y ? size.y : 0}}
      .after(transposed);
}

/// From the pixels of a tile's image to those of its cell.
Affine placement_in_godot_3(const GodotSection& tile_map, const TileId& id, Point image) {
  const Point cell = point_in(tile_map, "cell_size", {64, 64});
  Affine placement = flips_of(id, image);
  if (tile_map.is_on("centered_textures", false)) {
    placement.origin = placement.origin + (cell - (id.is_transposed ? Point{image.y, image.x} : image)) * 0.5;
  } else if (tile_map.is_on("compatibility_mode", false)) {
    const double origin = tile_map.number("cell_tile_origin", 0);
    placement.origin = placement.origin + (origin == 1 ? cell * 0.5 : origin == 2 ? Point{0, cell.y} : Point{});
  }
  return placement;
}

/// Of a single tile of Godot 3, whose keys begin with `prefix`.
Point image_size(const GodotSection& tile_set, const GodotSection& tile_map, const std::string& prefix) {
  if (const std::optional<GodotValue> region = tile_set.find(prefix + "region"); region && region->exactly(4)[2] > 0)
    return {region->exactly(4)[2], region->exactly(4)[3]};
  return point_in(tile_map, "cell_size", {64, 64});
}

/// What a custom data layer of each of Godot's first types holds on a tile that does not set it.
std::string default_of_type(double type) {
  return type == 1 ? "false" : type == 2 || type == 3 ? "0" : "";
}

void add_custom_data(const GodotSection& tile_set, const GodotSection& source, const std::string& prefix,
                     TileProperties& properties) {
  for (const auto& [key, name] : tile_set.under("custom_data_layer_")) {
    if (!key.ends_with("/name")) continue;
    const std::string_view number = key.substr(0, key.find('/'));
    if (const std::optional<GodotValue> value = source.find(fmt::format("{}custom_data_{}", prefix, number))) {
      properties.own[name.text()] = value->text();
    } else {
      properties.defaults[name.text()] =
          default_of_type(tile_set.number(fmt::format("custom_data_layer_{}/type", number), 0));
    }
  }
}

TileProperties names_of(const TileId& id, const std::optional<GodotValue>& name) {
  TileProperties properties{
      .defaults = {{"id", std::to_string(id.source)}, {"atlas", fmt::format("{}:{}", id.atlas.x, id.atlas.y)}}};
  if (name) properties.defaults["name"] = name->text();
  return properties;
}

}  // namespace

GodotTile tile_of_godot_3(const GodotSection& tile_set, const GodotSection& tile_map, const TileId& id) {
  const std::string prefix = fmt::format("{}/", id.source);
  GodotTile tile{.is_known = !tile_set.under(prefix).empty(),
                 .properties = names_of(id, tile_set.find(prefix + "name"))};
  const bool is_atlas = tile_set.number(prefix + "tile_mode", 0) != 0 || tile_set.is_on(prefix + "is_autotile", false);
  const Point image =
      is_atlas ? point_in(tile_set, prefix + "autotile/tile_size", {64, 64}) : image_size(tile_set, tile_map, prefix);

  const auto add = [&](const std::optional<GodotValue>& shape, const Affine& transform) {
    if (!shape || shape->is_a("null")) return;
    for (const Outline& outline : outlines_of(tile_set.file->resource(*shape), *shape)) {
      if (!outline.points.empty())
        tile.shapes.push_back(placement_in_godot_3(tile_map, id, image).after(transform)(outline));
    }
  };
  const Affine offset{.origin = point_in(tile_set, prefix + "shape_offset", {})};
  const std::optional<GodotValue> shapes = tile_set.find(prefix + "shapes");
  if (!shapes) add(tile_set.find(prefix + "shape"), offset);
  for (const GodotValue& entry : shapes ? shapes->items() : std::vector<GodotValue>()) {
    if (!entry.is_a("{")) {
      add(entry, offset);
      continue;
    }
    const std::optional<GodotValue> part = entry.find("autotile_coord");
    const std::optional<GodotValue> transform = entry.find("shape_transform");
    if (!is_atlas || (part ? point_of(*part) : Point{}) == Point(id.atlas))
      add(entry.find("shape"), transform ? affine_of(transform->exactly(6)) : offset);
  }
  return tile;
}

GodotTile tile_of_godot_4(const GodotSection& tile_set, const TileId& id) {
  const std::optional<GodotValue> reference = tile_set.find(fmt::format("sources/{}", id.source));
  if (!reference) return {.properties = names_of(id, {})};
  const GodotSection& source = tile_set.file->resource(*reference);
  const std::string name = fmt::format("{}:{}/{}", id.atlas.x, id.atlas.y, id.alternative);
  GodotTile tile{.is_known = source.find(name).has_value(), .properties = names_of(id, source.find("resource_name"))};
  add_custom_data(tile_set, source, name + '/', tile.properties);
  for (const auto& [key, value] : source.under(name + "/physics_layer_")) {
    // A physics layer that is in no collision layer stops nothing.
    const std::string collision_layer = fmt::format("physics_layer_{}/collision_layer", key.substr(0, key.find('/')));
    if (!key.ends_with("/points") || tile_set.number(collision_layer, 1) == 0) continue;
    if (const Outline polygon = polygon_in(value); polygon.points.size() >= 3)
      tile.shapes.push_back(flips_of(id, {})(polygon));
  }
  return tile;
}

}  // namespace pathproof::grid
