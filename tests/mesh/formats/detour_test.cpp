#include <gmock/gmock.h>
#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

#include <cstring>
#include <map>
#include <set>

#include "base/random.h"
#include "input/files.h"
#include "spaces/mesh/conform.h"
#include "spaces/mesh/edges.h"
#include "spaces/mesh/formats/detour/tile_set.h"
#include "spaces/mesh/formats/mesh_file.h"
#include "spaces/mesh/locator.h"
#include "support/program.h"

// Detour itself makes the tiles here, and says how they are joined.

namespace pathproof::mesh {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

template <class Record>
std::string bytes_of(const Record& record) {
  return {reinterpret_cast<const char*>(&record), sizeof record};
}

template <class Record>
Record record_at(const std::string& bytes, std::size_t offset = 0) {
  Record record{};
  std::memcpy(&record, &bytes.at(offset), sizeof record);
  return record;
}

/// A tile of 8 by 8, cut into four rectangles at a seeded point. Its corners have seeded heights and its sides are
/// mostly portals. It has an off-mesh connection, whose ends may miss the mesh.
std::string seeded_tile(Random& random, int column, int row, int layer) {
  using Shorts = std::vector<std::uint16_t>;
  const std::array<std::array<int, 3>, 2> cuts{{{0, random.between(1, 7), 8}, {0, random.between(1, 7), 8}}};
  Shorts vertices;
  for (int i = 0; i < 9; ++i) {
    for (const int number : {cuts[0][i % 3], 40 * layer + random.below(8), cuts[1][i / 3]})
      vertices.push_back(static_cast<std::uint16_t>(number));
  }
  Shorts polygons;
  Shorts flags;
  for (int i = 0; i < 4; ++i) {
    const int corner = i % 2 + i / 2 * 3;
    const auto across = [&](bool is_inside, int neighbour, int side) {
      return is_inside ? neighbour : 0x8000 | (random.percent(90) ? side : 0xF);
    };
    for (const int number : {corner, corner + 3, corner + 4, corner + 1, across(i % 2 == 1, i - 1, 0),
                             across(i < 2, i + 2, 1), across(i % 2 == 0, i + 1, 2), across(i >= 2, i - 2, 3)})
      polygons.push_back(static_cast<std::uint16_t>(number));
    flags.push_back(random.percent(90) ? 1 : 0);
  }
  const std::array<std::uint8_t, 4> areas{0, 0, 0, 2};
  const auto number = [&](int from, int span) {
    return static_cast<float>(from + random.below(100 * span) / 100.0 + 0.003);
  };
  const std::array<float, 6> ends{number(8 * column, 8),      number(10 * layer, 2), number(8 * row, 8),
                                  number(8 * column - 4, 16), number(0, 2),          number(8 * row - 4, 16)};
  const float radius = 1;
  const std::uint16_t link_flags = 1;
  const std::uint8_t is_two_way = random.percent(50) ? 1 : 0;
  const auto x = static_cast<float>(8 * column);
  const auto z = static_cast<float>(8 * row);
  dtNavMeshCreateParams tile{.verts = vertices.data(),
                             .vertCount = 9,
                             .polys = polygons.data(),
                             .polyFlags = flags.data(),
                             .polyAreas = areas.data(),
                             .polyCount = 4,
                             .nvp = 4,
                             .offMeshConVerts = ends.data(),
                             .offMeshConRad = &radius,
                             .offMeshConFlags = &link_flags,
                             .offMeshConAreas = areas.data(),
                             .offMeshConDir = &is_two_way,
                             .offMeshConCount = 1,
                             .tileX = column,
                             .tileY = row,
                             .tileLayer = layer,
                             .bmin = {x, 0, z},
                             .bmax = {x + 8, 20, z + 8},
                             .walkableClimb = 0.3F,
                             .cs = 1,
                             .ch = 0.25F};
  unsigned char* data = nullptr;
  int size = 0;
  EXPECT_TRUE(dtCreateNavMeshData(&tile, &data, &size));
  std::string bytes(data, data + size);
  dtFree(data);
  return bytes;
}

std::vector<std::string> seeded_tiles(int seed) {
  Random random(seed, 0);
  std::vector<std::string> tiles(18);
  for (int i = 0; i < 18; ++i) tiles[i] = seeded_tile(random, i % 3, i / 3 % 3, i / 9);
  return tiles;
}

constexpr dtNavMeshParams kTileGrid{{}, 8, 8, 4096, 1024};

/// `reference` stands before each tile's size, and `padding` after it.
std::string tile_set(const std::vector<std::string>& tiles, const std::string& reference = bytes_of(1),
                     const std::string& padding = "") {
  std::string bytes = "TESM" + bytes_of(1) + bytes_of(static_cast<int>(tiles.size())) + bytes_of(kTileGrid);
  for (const std::string& tile : tiles)
    bytes.append(reference).append(bytes_of(static_cast<int>(tile.size()))).append(padding + tile);
  return bytes;
}

/// Where the links of a tile begin, and by how much 64-bit references make them longer.
std::pair<std::size_t, std::size_t> links_of(const std::string& tile) {
  const auto header = record_at<dtMeshHeader>(tile);
  return {sizeof header + 12UL * header.vertCount + sizeof(dtPoly) * header.polyCount, 4UL * header.maxLinkCount};
}

struct Joins {
  std::set<std::pair<Index, Index>> sides;
  /// From the first polygon to the second.
  std::multiset<std::pair<Index, Index>> links;
  std::vector<Flat> link_starts;
};

void number_polygons(const dtMeshTile& tile, dtTileRef reference, std::map<dtPolyRef, Index>& numbers) {
  for (int k = 0; k < tile.header->offMeshBase; ++k) {
    if (tile.polys[k].flags != 0) numbers.emplace(reference | k, numbers.size());
  }
}

Joins joins_in_detour(std::vector<std::string> tiles) {
  dtNavMesh detour;
  detour.init(&kTileGrid);
  std::vector<dtTileRef> references(tiles.size());
  std::map<dtPolyRef, Index> numbers;
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    detour.addTile(reinterpret_cast<unsigned char*>(tiles[i].data()), static_cast<int>(tiles[i].size()), 0, 0,
                   &references[i]);
    number_polygons(*detour.getTileByRef(references[i]), references[i], numbers);
  }
  const auto linked_from = [&](dtPolyRef from) {
    const dtMeshTile* tile = nullptr;
    const dtPoly* polygon = nullptr;
    detour.getTileAndPolyByRefUnsafe(from, &tile, &polygon);
    std::vector<dtLink> links;
    for (unsigned i = polygon->firstLink; i != DT_NULL_LINK; i = tile->links[i].next) links.push_back(tile->links[i]);
    return links;
  };
  Joins joins;
  for (const auto& [reference, number] : numbers) {
    for (const dtLink& link : linked_from(reference)) {
      if (numbers.contains(link.ref)) joins.sides.insert(std::minmax(number, numbers[link.ref]));
    }
  }
  for (const dtTileRef reference : references) {
    const dtMeshTile& tile = *detour.getTileByRef(reference);
    for (const dtOffMeshConnection& connection : std::span(tile.offMeshCons, tile.header->offMeshConCount)) {
      const std::vector<dtLink> ends = linked_from(reference | connection.poly);
      const float* start = &tile.verts[3UL * tile.polys[connection.poly].verts[0]];
      for (const dtLink& end : ends) {
        if (end.edge == 0 || !numbers.contains(end.ref) || !numbers.contains(ends.back().ref)) continue;
        joins.links.emplace(numbers[ends.back().ref], numbers[end.ref]);
        if (connection.flags != 0) joins.links.emplace(numbers[end.ref], numbers[ends.back().ref]);
        joins.link_starts.push_back({start[0], start[2]});
      }
    }
  }
  return joins;
}

/// Returns how many links there are.
std::size_t expect_joined_as_in_detour(const std::string& file, const std::vector<std::string>& tiles) {
  const Conformed read = conform(read_mesh(file, "level.bin").scenario.mesh);
  EXPECT_EQ(read.flaws.size() + read.dead_links.size() + read.without_area.size(), 0);
  Joins detour = joins_in_detour(tiles);
  std::set<std::pair<Index, Index>> sides;
  for_each_edge(read.mesh, [&](std::span<const Side> edge) {
    if (edge.size() == 2) sides.emplace(edge[0].polygon, edge[1].polygon);
  });
  EXPECT_THAT(sides, testing::ContainerEq(detour.sides));

  const std::vector<Link>& links = read.mesh.links;
  EXPECT_EQ(links.size(), detour.links.size());
  const Locator locator(read.mesh);
  for (const std::pair<Index, Index>& ends : detour.links) {
    EXPECT_TRUE(std::ranges::any_of(links,
                                    [&](const Link& link) {
                                      return std::ranges::count(locator.polygons_at(link.from), ends.first) > 0 &&
                                             std::ranges::count(locator.polygons_at(link.to), ends.second) > 0;
                                    }))
        << "no link from " << ends.first << " to " << ends.second;
  }
  for (const Flat start : detour.link_starts) {
    EXPECT_TRUE(std::ranges::any_of(
        links, [&](const Link& link) { return length(in_plan(link.from) - start) <= locator.precision(); }));
  }
  return links.size();
}

TEST(DetourFiles, AreJoinedWhereDetourJoinsThem) {
  std::size_t links = 0;
  for (int seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    const std::vector<std::string> tiles = seeded_tiles(seed);
    links += expect_joined_as_in_detour(tile_set(tiles), tiles);
  }
  EXPECT_GT(links, 100);
}

TEST(DetourFiles, ReadTheSameInEveryLayout) {
  const std::vector<std::string> tiles = seeded_tiles(1);
  const MeshFile plain = read_mesh(tile_set(tiles), "level.bin");
  EXPECT_THAT(plain.notes, Contains(HasSubstr("area costs are not judged")));
  EXPECT_THAT(plain.notes, Contains(HasSubstr("with no flags")));
  std::vector<std::string> wide = tiles;
  std::vector<std::string> swapped = tiles;
  std::vector<std::string> java = tiles;
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    const auto [links, more] = links_of(tiles[i]);
    wide[i].insert(links, more, '\0');
    auto* data = reinterpret_cast<unsigned char*>(swapped[i].data());
    dtNavMeshDataSwapEndian(data, static_cast<int>(swapped[i].size()));
    dtNavMeshHeaderSwapEndian(data, static_cast<int>(swapped[i].size()));
    java[i].replace(4, 4, bytes_of(0x8808)).erase(links, 3 * more);
    for (std::size_t part = 4; part > 0; --part) java[i].erase(links + 12 * part - 2, 2);
    for (int polygon = 1; polygon <= record_at<dtMeshHeader>(tiles[i]).polyCount; ++polygon)
      java[i].erase(links - polygon * sizeof(dtPoly), 4);
  }
  for (const std::string& file :
       {tile_set(wide, bytes_of(1LL), "junk"), tile_set(swapped), tile_set(java, bytes_of(1LL))})
    EXPECT_EQ(read_mesh(file, "level").scenario.mesh, plain.scenario.mesh);
  EXPECT_EQ(read_mesh(wide[0], "tile").scenario.mesh, read_mesh(tile_set({tiles[0]}), "set").scenario.mesh);
}

TEST(DetourFiles, SayWhereASideLeadsToTwoStoreys) {
  Random random(3, 0);
  std::vector<std::string> tiles{seeded_tile(random, 0, 0, 0), seeded_tile(random, 1, 0, 0),
                                 seeded_tile(random, 1, 0, 1)};
  for (std::string& tile : tiles) tile.replace(offsetof(dtMeshHeader, walkableClimb), 4, bytes_of(9.0F));
  const MeshFile file = read_mesh(tile_set(tiles), "level.bin");
  EXPECT_THAT(file.warnings, Contains(HasSubstr("joins a side to two storeys")));
  EXPECT_EQ(conform(file.scenario.mesh).flaws.size(), 0);
}

TEST(DetourFiles, AreRefusedWithTheCause) {
  const std::string tile = seeded_tiles(1).front();
  const auto changed = [&](std::size_t offset, auto value) {
    return std::string(tile).replace(offset, sizeof value, bytes_of(value));
  };
  const std::vector<std::pair<std::string, std::string>> files{
      {"TEST" + bytes_of(1), "tile cache (TSET)"},
      {tile_set({}), "no polygons"},
      {tile_set({tile, tile}), "two tiles are at (0, 0)"},
      {tile_set({tile}).substr(0, 200), "cut short"},
      {changed(offsetof(dtMeshHeader, version), 6), "version 6"},
      {changed(offsetof(dtMeshHeader, vertCount), -1), "does not fit its header"},
      {changed(sizeof(dtMeshHeader), NAN), "the number nan"},
      {changed(links_of(tile).first - 4 * sizeof(dtPoly) + 4, 99), "not in its tile"}};
  for (const auto& file : files)
    EXPECT_THAT([&] { read_mesh(file.first, "level.bin"); }, ThrowsMessage<InputError>(HasSubstr(file.second)));
}

TEST(DetourPublishedFiles, AreJoinedWhereDetourJoinsThem) {
  const char* data = std::getenv("PATHPROOF_DATA");
  if (data == nullptr) GTEST_SKIP() << "PATHPROOF_DATA is not set";
  for (const auto& entry : std::filesystem::directory_iterator(std::string(data) + "/meshes/recast")) {
    SCOPED_TRACE(entry.path());
    const std::string file = read_bytes(entry.path());
    const bool is_wide = file.substr(48, 4) != "VAND";
    std::vector<std::string> tiles;
    for (std::size_t at = 40; at < file.size();) {
      const auto size = record_at<unsigned>(file, at + (is_wide ? 8 : 4));
      at += (is_wide ? 16 : 8) + size;
      std::string& tile = tiles.emplace_back(file.substr(at - size, size));
      if (is_wide) tile.erase(links_of(tile).first, links_of(tile).second);
    }
    expect_joined_as_in_detour(file, tiles);
  }
}

TEST(DetourPublishedFiles, OpenWithTheirCountsAndPassRandomQueries) {
  const char* data = std::getenv("PATHPROOF_DATA");
  if (data == nullptr) GTEST_SKIP() << "PATHPROOF_DATA is not set";
  const std::map<std::string, std::array<std::size_t, 3>> files{
      {"all_tiles_navmesh.bin", {66, 271, 818}}, {"dungeon_all_tiles_navmesh_32bit.bin", {41, 143, 398}}};
  for (const auto& [name, counts] : files) {
    const std::string path = std::string(data) + "/meshes/recast/" + name;
    const std::string bytes = read_bytes(path);
    const MeshFile file = read_mesh(bytes, path);
    std::array<std::size_t, 3> found{0, file.scenario.mesh.polygons.size(), 0};
    for (const DetourTile& tile : read_tiles(bytes)) found = {found[0] + 1, found[1], found[2] + tile.vertices.size()};
    EXPECT_EQ(found, counts) << name;
    EXPECT_THAT(file.warnings, IsEmpty()) << name;
    EXPECT_EQ(Sandbox().run("'" + path + "' --random-queries 200 --certify").exit, 0) << name;
  }
}

}  // namespace
}  // namespace pathproof::mesh
