#pragma once

#include <array>
#include <span>
#include <vector>

#include "spaces/mesh/formats/byte_reader.h"
#include "spaces/mesh/mesh.h"

// What Detour keeps of a mesh: square tiles, each with its own vertices. It joins them as it loads them.

namespace pathproof::mesh {

/// Single precision, so that a test which Detour makes has the same result here.
using DetourPoint = std::array<float, 3>;

inline Place place_of(const DetourPoint& point) {
  return {point[0], point[1], point[2]};
}

/// A tile's column and row.
using TileCell = std::pair<std::int64_t, std::int64_t>;

/// Detour numbers the eight directions from +x round towards +z.
TileCell cell_towards(TileCell cell, unsigned direction);

struct DetourPolygon {
  /// In `neighbours`, this marks a portal: a side on the tile's border. The low bits are then its direction.
  static constexpr std::uint16_t kPortal = 0x8000;

  Polygon vertices;
  /// For each side: 0 for a wall, or the number of a polygon of this tile, from 1, or a portal.
  std::vector<std::uint16_t> neighbours;
  /// A query's filter needs one of these to be set.
  std::uint16_t flags = 0;
  std::uint8_t area = 0;
  /// An off-mesh connection has a polygon of two vertices, to hold its flags.
  bool is_ground = true;
  /// Its number in the Mesh, unless it is left out.
  Index number = kNone;
};

struct OffMeshConnection {
  DetourPoint start{};
  DetourPoint end{};
  /// How far from the mesh an end may be.
  float radius = 0;
  Index polygon = 0;
  bool is_two_way = false;
  /// Of the tile that holds the end. Any number over 7 means the same cell.
  std::uint8_t direction = 0;
};

/// A box round a polygon, by which Detour looks for it.
struct DetourBounds {
  DetourPoint low{};
  DetourPoint high{};
  Index polygon = 0;
};

/// It refers to the bytes that it was read from. Its vertex and polygon numbers are all in range.
struct DetourTile {
  TileCell cell;
  std::int32_t layer = 0;
  /// The highest step that an agent takes.
  float climb = 0;
  DetourPoint low{};
  DetourPoint high{};
  std::vector<DetourPoint> vertices;
  std::vector<DetourPolygon> polygons;
  std::vector<OffMeshConnection> connections;
  /// Detour's pool of links for it. recast4j's own versions have no such limit.
  std::optional<std::size_t> most_links;

  /// The leaves of its tree of boxes, if it has one. They count from `low`, in steps of 1 / `steps_per_unit`.
  std::vector<DetourBounds> leaves;
  float steps_per_unit = 0;

  /// The finer triangles that give the true height of the ground, still as bytes.
  ByteReader detail_parts;
  std::size_t detail_part_bytes = 0;
  ByteReader detail_vertices;
  ByteReader detail_triangles;

  /// Those of one polygon. Throws BadValue.
  Mesh detail_of(Index polygon) const;
};

/// `bytes` is one whole tile, in either byte order. `most_sides` is for one polygon, if the file says it. Throws
/// BadValue.
DetourTile read_tile(std::string_view bytes, std::optional<std::size_t> most_sides = std::nullopt);

/// Detour writes a signature as one number, so the order of its letters is the file's byte order.
std::optional<std::endian> order_of_signature(std::string_view bytes, std::string_view signature);

}  // namespace pathproof::mesh
