#include "spaces/mesh/formats/godot/regions.h"

#include <fmt/format.h>

#include "base/text.h"
#include "input/values.h"
#include "spaces/mesh/formats/godot/placement.h"

namespace pathproof::mesh {
namespace {

/// A list's length is checked by this before it is parsed.
std::size_t commas_in(const GodotValue& value) {
  return std::ranges::count(value.written(), ',');
}

/// Runs `read`, and reports a BadValue from it at the value.
template <class Read>
void at_value(const GodotValue& value, Read read) {
  locating_faults(read, [&](const BadValue& bad) { return value.error(bad); });
}

Polygon polygon_from(const GodotValue& list, std::size_t first_vertex, std::size_t vertices) {
  if (commas_in(list) > kMaxSides) check_side_count(commas_in(list));
  Polygon polygon;
  for (const GodotValue& item : list.items()) {
    const std::int64_t vertex =
        parse_whole(item.written(), "a vertex's number", 0, static_cast<std::int64_t>(vertices) - 1);
    polygon.push_back(static_cast<Index>(first_vertex + vertex));
  }
  return polygon;
}

}  // namespace

bool is_region_2d(const SceneNode& node) {
  return node.type == "NavigationRegion2D" || node.type == "NavigationPolygonInstance";
}

bool is_region(const SceneNode& node) {
  return is_region_2d(node) || node.type == "NavigationRegion3D" || node.type == "NavigationMeshInstance";
}

bool is_navigation_resource(std::string_view type) {
  return type == "NavigationMesh" || type == "NavigationPolygon";
}

const GodotSection* resource_of_region(const SceneNode& region) {
  const bool is_2d = is_region_2d(region);
  // Godot 3 has the shorter names.
  const GodotSection* resource = region.resource(is_2d ? "navigation_polygon" : "navigation_mesh");
  if (resource == nullptr) resource = region.resource(is_2d ? "navpoly" : "navmesh");
  const std::string_view wanted = is_2d ? "NavigationPolygon" : "NavigationMesh";
  if (resource == nullptr || resource->type() == wanted) return resource;
  throw BadValue(fmt::format("the region {} holds {}, which is no {}", in_quotes(region.label()),
                             in_quotes(resource->type()), wanted),
                 "give it one in Godot");
}

std::uint32_t layers_of(const SceneNode& node) {
  return static_cast<std::uint32_t>(
      static_cast<std::int64_t>(std::clamp(node.settings.number("navigation_layers", 1), -0x1p32, 0x1p32)));
}

std::size_t add_resource(const GodotSection& resource, const NodeTransform& placement, MeshBuilder& builder) {
  const bool is_2d = resource.type() == "NavigationPolygon";
  const std::optional<GodotValue> vertices = resource.find("vertices");
  const std::optional<GodotValue> polygons = resource.find("polygons");
  if (!vertices || !polygons || commas_in(*polygons) == 0) {
    if (const std::optional<GodotValue> outlines = resource.find("outlines"); outlines && commas_in(*outlines) > 0) {
      throw BadValue("a NavigationPolygon has outlines, but its polygons were never baked",
                     "select its region in Godot, press Bake NavigationPolygon, and save");
    }
    return 0;
  }
  const std::size_t first_vertex = builder.vertex_count();
  at_value(*vertices, [&] {
    check_vertex_count(first_vertex + commas_in(*vertices) / (is_2d ? 2 : 3));
    for (const Place point : godot_points(*vertices, is_2d)) builder.add_vertex(placement.applied_to(point));
  });
  at_value(*polygons, [&] {
    check_polygon_count(std::max<std::size_t>(std::ranges::count(polygons->written(), '('), commas_in(*polygons) / 5));
  });
  const std::vector<GodotValue> lists = polygons->items();
  for (const GodotValue& list : lists)
    at_value(list,
             [&] { builder.add_polygon(polygon_from(list, first_vertex, builder.vertex_count() - first_vertex)); });
  return lists.size();
}

}  // namespace pathproof::mesh
