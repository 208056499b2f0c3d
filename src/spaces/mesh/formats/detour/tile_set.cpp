#include "spaces/mesh/formats/detour/tile_set.h"

#include <fmt/format.h>

#include <set>

namespace pathproof::mesh {
namespace {

/// What precedes each tile: a reference of 4 or 8 bytes, the tile's size, and perhaps padding. No field says which, so
/// this looks for where the first tile begins.
std::size_t find_entry_bytes(std::string_view entries) {
  for (const std::size_t size : {8, 12, 16}) {
    if (entries.size() > size && order_of_signature(entries.substr(size), "DNAV")) return size;
  }
  throw BadValue("no tile follows the header, so the file is damaged, or is not laid out as RecastDemo's are",
                 "save it as RecastDemo or recast4j does, or export the mesh as OBJ");
}

std::vector<DetourTile> read_tile_set(ByteReader bytes) {
  constexpr std::uint32_t kDemoVersion = 1;
  constexpr std::uint32_t kJavaVersion = 0x8801;
  constexpr std::uint32_t kJavaVersionWithSides = 0x8802;
  const std::uint32_t version = bytes.u32();
  if (version != kDemoVersion && version != kJavaVersion && version != kJavaVersionWithSides) {
    throw BadValue(fmt::format("this set of tiles has version {}, which is not read", version),
                   "save it as RecastDemo or recast4j does, or export the mesh as OBJ");
  }
  const std::uint32_t count = bytes.u32();
  if (count == 0) return {};
  bytes.skip(7, 4);  // The grid's origin and spacing, and how many tiles and polygons it has room for.
  std::optional<std::size_t> most_sides;
  if (version == kJavaVersionWithSides) most_sides = bytes.u32();

  const std::size_t entry_bytes = find_entry_bytes(bytes.rest());
  std::vector<DetourTile> tiles;
  std::size_t polygons = 0;
  while (tiles.size() < count) {
    ByteReader entry = bytes.take(entry_bytes);
    const std::uint64_t reference = entry_bytes == 8 ? entry.u32() : entry.u64();
    const std::uint32_t size = entry.u32();
    // RecastDemo's loader stops at such an entry.
    if (reference == 0 || size == 0) break;
    tiles.push_back(read_tile(bytes.take(size).rest(), most_sides));
    polygons += std::max<std::size_t>(tiles.back().polygons.size(), 1);
    if (polygons > kMaxPolygons)
      throw BadValue(fmt::format("the mesh is over the limit of {} polygons", kMaxPolygons), "save fewer tiles");
  }
  return tiles;
}

}  // namespace

bool is_detour_file(std::string_view bytes) {
  // A version follows the signature, and has a zero byte in it, which no text has.
  return bytes.substr(0, 8).find('\0') != std::string_view::npos &&
         (order_of_signature(bytes, "MSET") || order_of_signature(bytes, "DNAV") || order_of_signature(bytes, "TSET"));
}

std::vector<DetourTile> read_tiles(std::string_view bytes) {
  if (order_of_signature(bytes, "DNAV")) return {read_tile(bytes)};
  if (order_of_signature(bytes, "TSET")) {
    throw BadValue("this is a Detour tile cache (TSET), which holds layers of cells and no polygons",
                   "build its tiles, and save the dtNavMesh as RecastDemo's Tile Mesh sample does");
  }
  const std::optional<std::endian> order = order_of_signature(bytes, "MSET");
  if (!order) {
    throw BadValue("this is no Detour mesh: it begins with neither MSET nor DNAV",
                   "name a file that RecastDemo's Save wrote, or one tile from dtCreateNavMeshData");
  }
  std::vector<DetourTile> tiles = read_tile_set(ByteReader(bytes.substr(4), *order));
  std::set<std::pair<TileCell, std::int32_t>> places;
  for (const DetourTile& tile : tiles) {
    if (places.emplace(tile.cell, tile.layer).second) continue;
    throw damaged_file(
        fmt::format("two tiles are at ({}, {}) in layer {}", tile.cell.first, tile.cell.second, tile.layer));
  }
  return tiles;
}

}  // namespace pathproof::mesh
