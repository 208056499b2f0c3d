#include "spaces/mesh/formats/detour/tile.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace pathproof::mesh {
namespace {

constexpr std::uint32_t kDetourVersion = 7;
/// recast4j and DotRecast leave out links and padding. Then they dropped a polygon's first link, and then widened
/// boxes.
constexpr std::uint32_t kFirstJavaVersion = 0x8807;
constexpr std::uint32_t kWithoutFirstLink = 0x8808;
constexpr std::uint32_t kWithWideBoxes = 0x8809;

constexpr std::size_t kPointBytes = 12;
constexpr std::size_t kDetailTriangleBytes = 4;
constexpr std::size_t kConnectionBytes = 36;

/// How many records of each kind a tile has, in the order of its header, or the bytes that one of them takes.
struct TileParts {
  std::uint64_t polygons = 0;
  std::uint64_t vertices = 0;
  std::uint64_t links = 0;
  std::uint64_t detail_parts = 0;
  std::uint64_t detail_vertices = 0;
  std::uint64_t detail_triangles = 0;
  std::uint64_t boxes = 0;
  std::uint64_t connections = 0;
};

struct TileLayout {
  TileLayout(std::uint32_t version, std::size_t sides, std::size_t link_bytes)
      : most_sides(sides),
        has_first_link(version < kWithoutFirstLink),
        has_wide_boxes(version >= kWithWideBoxes),
        bytes{.polygons = (has_first_link ? 8 : 4) + 4 * sides,
              .vertices = kPointBytes,
              .links = link_bytes,
              .detail_parts = version == kDetourVersion ? 12U : 10U,
              .detail_vertices = kPointBytes,
              .detail_triangles = kDetailTriangleBytes,
              .boxes = has_wide_boxes ? 28U : 16U,
              .connections = kConnectionBytes} {}

  std::uint64_t bytes_for(const TileParts& counts) const {
    return counts.polygons * bytes.polygons + counts.vertices * bytes.vertices + counts.links * bytes.links +
           counts.detail_parts * bytes.detail_parts + counts.detail_vertices * bytes.detail_vertices +
           counts.detail_triangles * bytes.detail_triangles + counts.boxes * bytes.boxes +
           counts.connections * bytes.connections;
  }

  std::size_t most_sides;
  bool has_first_link;
  bool has_wide_boxes;
  TileParts bytes;
};

/// The size of some records was chosen when the engine was built, and only the size of the whole tile shows it.
TileLayout find_layout(std::uint32_t version, const TileParts& counts, std::optional<std::size_t> most_sides,
                       std::size_t size) {
  constexpr std::size_t kUsualSides = 6;
  constexpr std::size_t kMostSides = 255;
  if (version == kDetourVersion) {
    // A link holds a reference of 32 or 64 bits.
    for (const std::size_t link_bytes : {12, 16}) {
      const TileLayout layout(version, most_sides.value_or(kUsualSides), link_bytes);
      if (layout.bytes_for(counts) == size) return layout;
    }
  } else {
    for (std::size_t sides = 3; sides <= kMostSides; ++sides) {
      const TileLayout layout(version, sides, 0);
      if (sides == most_sides.value_or(sides) && layout.bytes_for(counts) == size) return layout;
    }
  }
  throw BadValue("the size of a tile does not fit its header, so it is damaged, or from a Detour with other records",
                 "save it again; from Unreal, or with another DT_VERTS_PER_POLYGON, export the mesh as OBJ");
}

float read_distance(ByteReader& bytes) {
  const float distance = bytes.f32();
  if (std::abs(distance) <= kMaxCoordinate) return distance;
  throw BadValue(fmt::format("a tile has the number {}, and the limit is {}", distance, kMaxCoordinate),
                 "restore the file, or move the mesh nearer to the origin");
}

DetourPoint read_detour_point(ByteReader& bytes) {
  return {read_distance(bytes), read_distance(bytes), read_distance(bytes)};
}

DetourPolygon read_detour_polygon(ByteReader bytes, const TileLayout& layout, const TileParts& counts) {
  if (layout.has_first_link) bytes.skip(4);
  ByteReader vertices = bytes.take(layout.most_sides, 2);
  ByteReader neighbours = bytes.take(layout.most_sides, 2);
  DetourPolygon polygon{.flags = bytes.u16()};
  const std::size_t sides = bytes.u8();
  const unsigned area_and_type = bytes.u8();
  polygon.area = area_and_type & 0x3F;
  polygon.is_ground = area_and_type >> 6 != 1;
  if (!polygon.is_ground) return polygon;
  if (sides < 3 || sides > layout.most_sides) throw damaged_file(fmt::format("a polygon has {} sides", sides));
  for (std::size_t i = 0; i < sides; ++i) {
    if (polygon.vertices.emplace_back(vertices.u16()) >= counts.vertices)
      throw damaged_file("a polygon has a vertex that is not in its tile");
    const std::uint16_t neighbour = polygon.neighbours.emplace_back(neighbours.u16());
    if (neighbour < DetourPolygon::kPortal && neighbour > counts.polygons)
      throw damaged_file("a polygon has a neighbour that is not in its tile");
  }
  return polygon;
}

void read_leaves(ByteReader bytes, const TileLayout& layout, DetourTile& tile) {
  const auto step = [&] { return layout.has_wide_boxes ? static_cast<float>(bytes.i32()) : bytes.u16(); };
  while (!bytes.rest().empty()) {
    const DetourBounds box{{step(), step(), step()}, {step(), step(), step()}, bytes.u32()};
    // A branch has a negative number in the place of a polygon's.
    if (box.polygon < tile.polygons.size() && tile.polygons[box.polygon].is_ground) tile.leaves.push_back(box);
  }
}

OffMeshConnection read_connection(ByteReader bytes, const TileParts& counts) {
  const OffMeshConnection connection{.start = read_detour_point(bytes),
                                     .end = read_detour_point(bytes),
                                     .radius = read_distance(bytes),
                                     .polygon = bytes.u16(),
                                     .is_two_way = (bytes.u8() & 1) != 0,
                                     .direction = bytes.u8()};
  if (connection.polygon >= counts.polygons) throw damaged_file("an off-mesh connection has no polygon");
  return connection;
}

void read_records(ByteReader bytes, const TileLayout& layout, const TileParts& counts, DetourTile& tile) {
  tile.vertices.resize(counts.vertices);
  for (DetourPoint& vertex : tile.vertices) vertex = read_detour_point(bytes);
  tile.polygons.resize(counts.polygons);
  for (DetourPolygon& polygon : tile.polygons)
    polygon = read_detour_polygon(bytes.take(layout.bytes.polygons), layout, counts);
  // Detour makes the links anew, whatever was saved.
  bytes.skip(counts.links, layout.bytes.links);
  tile.detail_part_bytes = layout.bytes.detail_parts;
  tile.detail_parts = bytes.take(counts.detail_parts, layout.bytes.detail_parts);
  tile.detail_vertices = bytes.take(counts.detail_vertices, kPointBytes);
  tile.detail_triangles = bytes.take(counts.detail_triangles, kDetailTriangleBytes);
  read_leaves(bytes.take(counts.boxes, layout.bytes.boxes), layout, tile);
  tile.connections.resize(counts.connections);
  for (OffMeshConnection& connection : tile.connections)
    connection = read_connection(bytes.take(kConnectionBytes), counts);
}

}  // namespace

TileCell cell_towards(TileCell cell, unsigned direction) {
  constexpr std::array<int, 8> kSteps{1, 1, 0, -1, -1, -1, 0, 1};
  if (direction >= kSteps.size()) return cell;
  return {cell.first + kSteps[direction], cell.second + kSteps[(direction + 6) % 8]};
}

Mesh DetourTile::detail_of(Index polygon) const {
  const auto from = [](ByteReader records, std::size_t first, std::size_t bytes_each) {
    records.skip(first, bytes_each);
    return records;
  };
  ByteReader part = from(detail_parts, polygon, detail_part_bytes);
  ByteReader points = from(detail_vertices, part.u32(), kPointBytes);
  ByteReader triangles = from(detail_triangles, part.u32(), kDetailTriangleBytes);
  Mesh detail;
  for (const Index vertex : polygons[polygon].vertices) detail.vertices.push_back(place_of(vertices[vertex]));
  for (int left = part.u8(); left > 0; --left) detail.vertices.push_back(place_of(read_detour_point(points)));
  detail.polygons.resize(part.u8());
  for (Polygon& triangle : detail.polygons) {
    triangle = {triangles.u8(), triangles.u8(), triangles.u8()};
    triangles.skip(1);
    if (std::ranges::max(triangle) >= detail.vertices.size()) throw damaged_file("a detail triangle lacks a vertex");
  }
  return detail;
}

std::optional<std::endian> order_of_signature(std::string_view bytes, std::string_view signature) {
  if (bytes.starts_with(signature)) return std::endian::big;
  if (bytes.starts_with(std::string(signature.rbegin(), signature.rend()))) return std::endian::little;
  return std::nullopt;
}

DetourTile read_tile(std::string_view bytes, std::optional<std::size_t> most_sides) {
  const std::optional<std::endian> order = order_of_signature(bytes, "DNAV");
  if (!order) throw damaged_file("a tile does not begin with DNAV");
  ByteReader header(bytes.substr(4), *order);
  const std::uint32_t version = header.u32();
  if (version != kDetourVersion && (version < kFirstJavaVersion || version > kWithWideBoxes)) {
    throw BadValue(fmt::format("a tile has version {} of Detour's format, which is not read", version),
                   "save it with a Detour that writes version 7, or export the mesh as OBJ");
  }
  DetourTile tile{.cell = {header.i32(), header.i32()}, .layer = header.i32()};
  header.skip(4);  // The user's own number.
  const TileParts counts{header.u32(), header.u32(), header.u32(), header.u32(),
                         header.u32(), header.u32(), header.u32(), header.u32()};
  header.skip(3, 4);  // The first off-mesh polygon, and the agent's height and radius.
  tile.climb = header.f32();
  tile.low = read_detour_point(header);
  tile.high = read_detour_point(header);
  tile.steps_per_unit = header.f32();
  if (version == kDetourVersion) tile.most_links = counts.links;
  const TileLayout layout = find_layout(version, counts, most_sides, header.rest().size());
  if (counts.polygons > kMaxPolygons) throw damaged_file("a tile has more polygons than it can number");
  read_records(header, layout, counts, tile);
  return tile;
}

}  // namespace pathproof::mesh
