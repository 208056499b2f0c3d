#include <gmock/gmock.h>

#include <cstdlib>

#include "support/maps.h"
#include "support/packing.h"

namespace pathproof::grid {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

std::string refusal_of_file(const std::string& name, const std::string& bytes, const ReadOptions& options = {}) {
  try {
    read_map_bytes(bytes, name, options);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(OtherFormats, AreNamedWhateverTheFileIsCalled) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"\xEF\xBB\xBF[gd_resource type=\"TileSet\"]\r\n", "a Godot resource"},
      {"RSRC\0\0\0\0"s, "a binary Godot"},
      {"%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n", "a Unity scene"},
      {"ply\nformat ascii 1.0\n", "a PLY model"},
      {"; FBX 7.4.0 project file\n", "an FBX model"},
      {"TESM\x01\0\0\0"s, "a Detour navigation mesh"},
      {R"({"mesh": {"vertices": [[0, 0]]}})", "a mesh in another kind of JSON"},
      {"<?xml version='1.0'?>\n<!-- a <b> -->\n<gexf/>", "a GEXF graph"},
      {"<?xml version='1.0'?>\n<osm/>", "OpenStreetMap data"},
      {"digraph {\n  a -> b\n}\n", "a Graphviz or GML graph"},
      {"*Vertices 2\n*Arcs\n1 2\n", "a Pajek graph"},
      {R"({"type": "FeatureCollection", "features": []})", "GeoJSON with no route graph"},
      {"c roads\np aux sp co 1\nv 1 2 5\n", "a DIMACS file of coordinates"},
      {"p max 2 1\na 1 2 5\n", "a DIMACS problem other than shortest paths"},
      {R"({"nodes": [{"grid": 1}], "adjacency": [[]]})", "a graph in another kind of JSON"},
      {R"([{"from": 1, "to": 2}])", "a graph in another kind of JSON"},
      {"<?xml version=\"1.0\"?><template/>", "a Tiled object template"},
      {R"({"tilewidth": 8, "type": "tileset"})", "a Tiled tileset"},
      {R"({"maps": [{"fileName": "a.tmx"}]})", "a Tiled world"},
      {R"({"extensionsPath": "x", "folders": ["."]})", "a Tiled project"},
      {"type octile-corner\nheight 2\nwidth 2\nmap\n", "a MovingAI map with heights"},
      {"type raw\nheight 1\nwidth 1\nmap\n\0\0"s, "a binary HOG2 map"},
      {"voxel 4 4 4\n1 2 3\n", "a MovingAI 3D voxel map"},
      {"version 1\na.3dmap\n0 0 0 1 1 1 1.73 1.0\n", "a scenario for a MovingAI 3D"},
      {"GIF89a\x01\0"s, "a GIF image"},
      {"RIFF\x10\0\0\0WEBP"s, "a WebP image"},
      {"II*\0\x08\0\0\0"s, "a TIFF image"},
      {"PK\x03\x04\x14\0"s, "a zip archive"},
      {compressed("S..G\n", "gzip"), "a gzip archive"},
      {"version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "a Git LFS pointer"},
      {R"({"format": 1, "maps": [], "pass": true})", "a pathproof report"},
      {R"({"format": 1, "baseline": []})", "a pathproof baseline"},
      {"{\"t\": 0, \"agent\": \"a\"}\n{\"t\": 1, \"agent\": \"a\"}\n", "a crowd trace"},
      {R"({"id": 1, "path": [[0, 0]]})", "a recorded path"}};
  for (const auto& [bytes, kind] : cases) {
    for (const std::string name : {"level", "level.json", "level.png"})
      EXPECT_THAT(refusal_of_file(name, bytes), HasSubstr(std::string(name).append(": error: this is ").append(kind)));
  }
  EXPECT_THAT(refusal_of_file("level.xlsx", "PK\x03\x04\x14\0"s), HasSubstr("save the sheet as CSV"));
  EXPECT_THAT(refusal_of_file("level.blend", "\x28\xB5\x2F\xFD\0\0"s), HasSubstr("as OBJ or glTF"));
  // Its first four bytes would pass for a character in UTF-32.
  EXPECT_THAT(refusal_of_file("level.bin", "\x40\0\0\0\x2C\x01\0\0"s), HasSubstr("raw binary data"));
}

TEST(OtherFormats, AreNotReadAsTablesOfCells) {
  const ReadOptions zero_is_wall{.walls = {{0}}};
  const std::string rows = "4,0,9\n2,3,7\n";
  EXPECT_THAT(refusal_of_file("a.adjlist", "4 0 9\n2 3 7\n", zero_is_wall), HasSubstr("adjacency list"));
  EXPECT_THAT(refusal_of_file("a.csv", "x,y,distance\n" + rows, zero_is_wall), HasSubstr("a flow field"));
  EXPECT_EQ(refusal_of_file("a.csv", "x,y,distance\n" + rows, {InputFormat::csv, {}, {{0}}}), "accepted");
}

TEST(OtherFormats, DoNotHideAMapOrItsFault) {
  EXPECT_THAT(refusal_of_file("a.json", R"({"grid": ["SG"], "nodes": 2})"), HasSubstr("unknown key 'nodes'"));
  EXPECT_THAT(refusal_of_file("a.json", R"({"format": 1, "path": 2, "grid": ["SG"]})"), HasSubstr("unknown key"));
  const std::string maze = "+-+-+\n|S*G|\n+-+-+\n";
  EXPECT_THAT(refusal_of_file("a.txt", maze, {.legend = parse_legend("+=wall,-=wall,|=wall")}),
              testing::StartsWith("a.txt:2:3: error: unknown tile '*'"));
  EXPECT_THAT(refusal_of_file("a.txt", maze), testing::StartsWith("a.txt:2:3: error: this does not line up"));
  for (const std::string text :
       {R"({"gird": ["SG"], "from": [0, 0], "to": [1, 0]})", R"({"gird": ["SG"], "nodes": 2})"})
    EXPECT_THAT(refusal_of_file("a.json", text), testing::StartsWith("a.json:1:")) << text;
  EXPECT_EQ(refusal_of_file("a.txt", "S..G\n; from, to\n"), "accepted");
  EXPECT_EQ(sketch_of(read_text("+--+\n|SG|\n+--+\n", {.legend = parse_legend("+=wall,-=wall,|=wall")})),
            "####/#SG#/####");
}

TEST(OtherFormats, CoverThePublishedMeshes) {
  const char* data = std::getenv("PATHPROOF_DATA");
  if (data == nullptr) GTEST_SKIP() << "PATHPROOF_DATA is not set";
  for (const auto& entry : std::filesystem::recursive_directory_iterator(std::filesystem::path(data) / "meshes")) {
    // The mesh's own tests read these.
    if (std::string(".mesh .scen .obj .gltf .glb").find(entry.path().extension().string()) != std::string::npos)
      continue;
    if (!entry.is_regular_file() || entry.path().filename() == "attribution.txt") continue;
    const char* words =
        entry.path().extension() == ".tscn" ? "no TileMap or TileMapLayer" : "not a map that pathproof reads";
    EXPECT_THAT([&] { read_map(entry.path(), {.walls = {{0}}}); }, testing::ThrowsMessage<InputError>(HasSubstr(words)))
        << entry.path();
  }
}

}  // namespace
}  // namespace pathproof::grid
