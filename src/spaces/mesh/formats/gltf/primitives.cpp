#include "spaces/mesh/formats/gltf/primitives.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace pathproof::mesh {
namespace {

/// The modes below these are points and lines.
constexpr std::size_t kTriangleList = 4;
constexpr std::size_t kTriangleStrip = 5;
constexpr std::size_t kTriangleFan = 6;

/// Where a triangle's corners are in the list of indices.
std::array<std::size_t, 3> corners_of_triangle(std::size_t mode, std::size_t i) {
  if (mode == kTriangleList) return {3 * i, 3 * i + 1, 3 * i + 2};
  if (mode == kTriangleFan) return {0, i + 1, i + 2};
  // Every second triangle of a strip is turned, so that all face one way.
  return {i, i + 1 + i % 2, i + 2 - i % 2};
}

/// Each of these moves vertices away from where the file lists them.
void refuse_moved_vertices(const PlacedMesh& placed) {
  const std::string fix = "apply that in the modelling tool, and export a plain mesh";
  const JsonValue node = placed.node.value_or(placed.mesh);
  if (const auto skin = node.find_filled("skin")) throw skin->key_error({"this mesh is bent by a skeleton", fix});
  const JsonValue weighted = node.find_filled("weights") ? node : placed.mesh;
  for (const JsonValue& weight : weighted.items_at("weights")) {
    if (weight.number() != 0) throw weight.error({"this mesh is bent by a morph target", fix});
  }
  const std::optional<JsonValue> extensions = node.find_filled("extensions");
  if (const auto copies = extensions ? extensions->find("EXT_mesh_gpu_instancing") : std::nullopt)
    throw copies->key_error({"this mesh is copied by EXT_mesh_gpu_instancing, which is not read", fix});
}

}  // namespace

void PrimitiveReader::add(const PlacedMesh& placed) {
  refuse_moved_vertices(placed);
  // Primitives with different materials often share their vertices.
  std::map<double, Index> first_vertices;
  for (const JsonValue& primitive : placed.mesh.at("primitives").items()) {
    const std::size_t mode = primitive.find_filled("mode") ? whole_member(primitive, "mode") : kTriangleList;
    if (mode > kTriangleFan) primitive.at("mode").require(false, "a mode from 0 to 6");
    if (mode < kTriangleList) {
      met_points_or_lines_ = true;
      primitive.parse_here([&] { check_polygon_count(++triangles_); });
      continue;
    }
    const JsonValue positions = primitive.at("attributes").at("POSITION");
    const auto [known, is_new] = first_vertices.try_emplace(positions.number());
    if (is_new) known->second = add_vertices(positions, placed.transform);
    add_triangles(primitive, mode, known->second, placed.transform.mirrors());
  }
}

Index PrimitiveReader::add_vertices(const JsonValue& positions, const NodeTransform& transform) {
  const auto first = static_cast<Index>(builder_.vertex_count());
  positions.parse_here([&] {
    check_vertex_count(first + accessors_.count(positions));
    const std::vector<double> numbers = accessors_.positions(positions);
    for (std::size_t i = 0; i < numbers.size(); i += 3)
      builder_.add_vertex(transform.applied_to({numbers[i], numbers[i + 1], numbers[i + 2]}));
  });
  return first;
}

void PrimitiveReader::add_triangles(const JsonValue& primitive, std::size_t mode, Index first_vertex,
                                    bool is_mirrored) {
  const std::size_t vertices = accessors_.count(primitive.at("attributes").at("POSITION"));
  const std::optional<JsonValue> listed = primitive.find_filled("indices");
  const std::size_t corners = listed ? accessors_.count(*listed) : vertices;
  if (corners < 3 || (mode == kTriangleList && corners % 3 != 0))
    throw primitive.error({fmt::format("{} corners do not make whole triangles", corners), "export the file again"});
  const std::size_t count = mode == kTriangleList ? corners / 3 : corners - 2;
  triangles_ += count;
  primitive.parse_here([&] { check_polygon_count(triangles_); });
  const std::vector<double> indices = listed ? accessors_.indices(*listed) : std::vector<double>();
  if (listed && std::ranges::max(indices) >= static_cast<double>(vertices)) {
    throw listed->error({fmt::format("a triangle has vertex {}, but there are {}", std::ranges::max(indices), vertices),
                         "export the file again"});
  }
  const auto vertex_at = [&](std::size_t corner) {
    return first_vertex + (listed ? static_cast<Index>(indices[corner]) : static_cast<Index>(corner));
  };
  for (std::size_t i = 0; i < count; ++i) {
    const auto [a, b, c] = corners_of_triangle(mode, i);
    Polygon triangle{vertex_at(a), vertex_at(is_mirrored ? c : b), vertex_at(is_mirrored ? b : c)};
    // A strip repeats a vertex to jump to another place.
    const bool is_jump = mode == kTriangleStrip &&
                         (triangle[0] == triangle[1] || triangle[1] == triangle[2] || triangle[2] == triangle[0]);
    if (!is_jump) primitive.parse_here([&] { builder_.add_polygon(std::move(triangle)); });
  }
}

}  // namespace pathproof::mesh
