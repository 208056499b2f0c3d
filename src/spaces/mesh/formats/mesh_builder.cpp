#include "spaces/mesh/formats/mesh_builder.h"

#include <fmt/format.h>

#include <cmath>

#include "base/text.h"
#include "input/values.h"

namespace pathproof::mesh {
namespace {

void check_mesh_limit(std::size_t count, std::size_t limit, std::string_view things) {
  if (count <= limit) return;
  throw BadValue(fmt::format("the mesh is over the limit of {} {}", limit, things), "check a part of it at a time");
}

}  // namespace

void check_vertex_count(std::size_t count) {
  check_mesh_limit(count, kMaxVertices, "vertices");
}

void check_polygon_count(std::size_t count) {
  check_mesh_limit(count, kMaxPolygons, "polygons");
}

void check_link_count(std::size_t count) {
  check_mesh_limit(count, kMaxLinks, "links");
}

void check_side_count(std::size_t count) {
  if (count < 3) throw BadValue("this polygon has " + counted(count, "vertex", "vertices"), "give it three or more");
  if (count > kMaxSides)
    throw BadValue(fmt::format("a polygon is over the limit of {} vertices", kMaxSides), "split it into smaller ones");
}

void check_mesh_size(const Mesh& mesh) {
  check_vertex_count(mesh.vertices.size());
  check_polygon_count(mesh.polygons.size());
  check_link_count(mesh.links.size());
  std::size_t sides = 0;
  for (const Polygon& polygon : mesh.polygons) {
    check_side_count(polygon.size());
    sides += polygon.size();
  }
  check_mesh_limit(sides, kMaxSidesInAll, "sides in all");
}

double parse_coordinate(std::string_view text) {
  return parse_number(text, "a coordinate", -kMaxCoordinate, kMaxCoordinate);
}

Place MeshBuilder::checked(Place point) const {
  for (const double number : {point.x, point.y, point.z}) {
    if (std::abs(number) <= kMaxCoordinate) continue;
    throw BadValue(fmt::format("a coordinate cannot be {}", number),
                   fmt::format("use numbers from {} to {}", -kMaxCoordinate, kMaxCoordinate));
  }
  return with_up(mesh_.up, point);
}

Index MeshBuilder::add_vertex(Place point) {
  check_vertex_count(vertex_count() + 1);
  mesh_.vertices.push_back(checked(point));
  return static_cast<Index>(vertex_count() - 1);
}

void MeshBuilder::add_polygon(Polygon polygon) {
  check_polygon_count(mesh_.polygons.size() + 1);
  check_side_count(polygon.size());
  sides_ += polygon.size();
  check_mesh_limit(sides_, kMaxSidesInAll, "sides in all");
  for (const Index vertex : polygon) {
    if (vertex < vertex_count()) continue;
    throw BadValue(fmt::format("a polygon has vertex {}, but the mesh has {}", vertex,
                               counted(vertex_count(), "vertex", "vertices")),
                   "number the vertices from 0");
  }
  mesh_.polygons.push_back(std::move(polygon));
}

void MeshBuilder::add_link(Link link) {
  check_link_count(mesh_.links.size() + 1);
  if (std::isnan(link.cost) || link.cost < 0 || link.cost > kMaxLinkCost) {
    throw BadValue(fmt::format("a link cannot cost {}", link.cost),
                   fmt::format("use a number from 0 to {}", kMaxLinkCost));
  }
  mesh_.links.push_back({checked(link.from), checked(link.to), link.cost});
}

}  // namespace pathproof::mesh
