#include <fmt/format.h>
#include <gmock/gmock.h>

#include <bit>
#include <set>

#include "input/files.h"
#include "spaces/mesh/conform.h"
#include "spaces/mesh/formats/mesh_file.h"
#include "spaces/mesh/neighbours.h"
#include "support/packing.h"
#include "support/program.h"

namespace pathproof::mesh {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

/// A square of 10 by 10, as resource "flat" in 2D and "ramp" in 3D.
constexpr std::string_view kSquares = R"([sub_resource type="NavigationPolygon" id="flat"]
vertices = PackedVector2Array(0, 0, 10, 0, 10, 10, 0, 10)
polygons = Array[PackedInt32Array]([PackedInt32Array(0, 1, 2, 3)])
[sub_resource type="NavigationMesh" id="ramp"]
vertices = PackedVector3Array(0, 0, 0, 10, 10, 0, 10, 10, 10, 0, 0, 10)
polygons = [PackedInt32Array(3, 2, 1, 0)]
)";

std::string godot_scene(const std::string& nodes, const std::string& externals = "") {
  return fmt::format("[gd_scene format=3]\n{}\n{}[node name=\"Root\" type=\"Node\"]\n{}", externals, kSquares, nodes);
}

std::string godot_node(const std::string& name, const std::string& type, const std::string& properties,
                       const std::string& parent = ".") {
  return fmt::format("[node name=\"{}\" type=\"{}\" parent=\"{}\"]\n{}\n", name, type, parent, properties);
}

std::string flat_region(const std::string& name, const std::string& properties = "", const std::string& parent = ".") {
  return godot_node(name, "NavigationRegion2D", "navigation_polygon = SubResource(\"flat\")\n" + properties, parent);
}

std::string ramp_region(const std::string& properties = "", const std::string& parent = ".") {
  return godot_node("Ramp", "NavigationRegion3D", "navigation_mesh = SubResource(\"ramp\")\n" + properties, parent);
}

MeshFile read_scene(const std::string& nodes, const std::vector<std::string>& objects = {}) {
  return read_mesh(godot_scene(nodes), "-", {.objects = objects});
}

std::size_t islands_in(const MeshFile& file) {
  const Conformed conformed = conform(file.scenario.mesh);
  EXPECT_EQ(conformed.flaws.size(), 0);
  const std::vector<Index> islands = Neighbours(conformed.mesh).islands();
  return std::set(islands.begin(), islands.end()).size();
}

MATCHER_P3(IsNearPlace, x, y, z, "") {
  return std::abs(arg.x - x) + std::abs(arg.y - y) + std::abs(arg.z - z) < 1e-9;
}

TEST(GodotMeshes, FollowTheirParents) {
  const auto corner = [](const std::string& nodes) { return read_scene(nodes).scenario.mesh.vertices.at(1); };
  const std::string turned = godot_node("A", "Node2D", "position = Vector2(100, 5)\nrotation = 1.5707963267948966");
  EXPECT_THAT(corner(turned + flat_region("R", "scale = Vector2(2, 1)", "A")), IsNearPlace(100, 0, 25));
  EXPECT_THAT(corner(turned + flat_region("R", "top_level = true", "A")), IsNearPlace(10, 0, 0));
  EXPECT_THAT(corner(turned + godot_node("B", "Node", "", "A") + flat_region("R", "", "A/B")), IsNearPlace(10, 0, 0));
  for (const std::string same :
       {"transform = Transform3D(0, 0, 1, 0, 1, 0, -1, 0, 0, 1, 2, 3)",
        "position = Vector3(1, 2, 3)\nrotation_degrees = Vector3(0, 90, 0)",
        "transform = Transform3D(-1, 0, 0, 0, 1, 0, 0, 0, -1, 1, 2, 3)\nrotation_degrees = Vector3(0, 90, 0)"})
    EXPECT_THAT(corner(godot_node("A", "Node3D", same) + ramp_region("", "A")), IsNearPlace(1, 12, -7));
}

TEST(GodotMeshes, JoinRegionsWithinTheMargin) {
  const auto beside = [](const std::string& place, const std::string& more = "") {
    return read_scene(flat_region("A") + flat_region("B", "position = Vector2(" + place + ")\n" + more));
  };
  for (const std::string place : {"10, 0", "10, 4", "10.9, 4", "9.5, -3", "4, 10.5"})
    EXPECT_EQ(islands_in(beside(place)), 1) << place;
  for (const std::string place : {"11.1, 0", "10, 10"}) EXPECT_EQ(islands_in(beside(place)), 2) << place;
  EXPECT_THAT(beside("10, 4").notes, IsEmpty());
  EXPECT_THAT(beside("10.5, 4").notes, ElementsAre(HasSubstr("--precision 0.5")));
  EXPECT_EQ(islands_in(beside("10, 4", "use_edge_connections = false")), 2);
  EXPECT_EQ(islands_in(beside("10.001, 0", "use_edge_connections = false")), 1);

  EXPECT_THAT(beside("10.9, 9.5").warnings, ElementsAre(HasSubstr("line the regions up")));
  const MeshFile uneven =
      read_scene(flat_region("A") + flat_region("B", "position = Vector2(10.2, -0.1)") +
                 flat_region("C", "position = Vector2(0.3, 9.8)") + flat_region("D", "position = Vector2(9.9, 10.1)"));
  EXPECT_EQ(islands_in(uneven), 1);
  EXPECT_EQ(conform(uneven.scenario.mesh).mesh.vertices.size(), 9);

  const Sandbox box;
  box.write("project.godot", "[navigation]\n\n2d/default_edge_connection_margin=3.0\n");
  EXPECT_EQ(islands_in(read_mesh(godot_scene(flat_region("A") + flat_region("B", "position = Vector2(12, 0)")),
                                 box.folder() / "a.tscn")),
            1);
}

TEST(GodotMeshes, TakeTheRegionsThatAnAgentWalksOn) {
  const std::string nodes = flat_region("A", "travel_cost = 2.0") + flat_region("B", "enabled = false") +
                            flat_region("C", "navigation_layers = 2", "B") + godot_node("D", "NavigationRegion2D", "");
  const MeshFile file = read_scene(nodes);
  EXPECT_EQ(file.scenario.mesh.polygons.size(), 1);
  EXPECT_THAT(file.notes, ElementsAre(HasSubstr("left out 'B' and 'B/C'"), HasSubstr("costs of 'A' are not judged")));
  EXPECT_THAT(file.warnings, ElementsAre(HasSubstr("no polygons are baked for 'D'")));
  EXPECT_EQ(read_scene(nodes, {"C"}).scenario.mesh.polygons.size(), 1);
  EXPECT_EQ(read_scene(nodes, {"A", "B"}).scenario.mesh.polygons.size(), 3);
}

TEST(GodotMeshes, AttachLinksToTheNearestPoint) {
  const auto link = [](const std::string& name, const std::string& more) {
    return godot_node(name, "NavigationLink3D", "start_position = Vector3(4, 5, 2)\n" + more);
  };
  const MeshFile file = read_scene(ramp_region() + link("Both", "end_position = Vector3(0, 0, -0.5)") +
                                   link("One", "bidirectional = false") + link("Off", "enabled = false") +
                                   link("Loose", "end_position = Vector3(0, 0, -1.5)"));
  const std::vector<Link>& links = file.scenario.mesh.links;
  ASSERT_EQ(links.size(), 3);
  EXPECT_THAT(links[0].from, IsNearPlace(4.5, 4.5, 2));
  EXPECT_THAT(links[1].from, IsNearPlace(0, 0, 0));
  EXPECT_THAT(file.warnings, ElementsAre(HasSubstr("left out 'Loose'")));
}

TEST(GodotMeshes, ComeFromInstancedScenesWithTheirChanges) {
  const Sandbox box;
  box.write("parts/room.tscn", godot_scene(flat_region("Floor", "position = Vector2(50, 50)")));
  const std::string level = R"([gd_scene format=3]
[ext_resource type="PackedScene" path="res://parts/room.tscn" id="1"]
[ext_resource type="PackedScene" path="res://tree.glb" id="2"]
[node name="Level" instance=ExtResource("1")]
[node name="Next" parent="." instance=ExtResource("1")]
[node name="Floor" parent="Next" index="0"]
position = Vector2(60, 50)
[node name="Tree" parent="." instance=ExtResource("2")]
)";
  const MeshFile file = read_mesh(level, box.folder() / "level.tscn");
  EXPECT_EQ(file.scenario.mesh.polygons.size(), 2);
  EXPECT_EQ(islands_in(file), 1);
  EXPECT_THAT(file.warnings, ElementsAre(HasSubstr("'Tree'")));
  EXPECT_THAT([&] { read_mesh(level, box.write("parts/room.tscn", level), {MeshFormat::godot_mesh}); },
              ThrowsMessage<InputError>(HasSubstr("instances itself")));
}

TEST(GodotMeshes, LeaveASceneWithTilesToTheGrid) {
  const Sandbox box;
  const std::string padding = godot_node("Notes", "Label", "text = \"" + std::string(70000, 'x') + '"');
  box.write("late.tscn", godot_scene(padding + flat_region("R")));
  box.write("tiles.tscn", godot_scene(flat_region("R") + padding + godot_node("Map", "TileMapLayer", "")));
  EXPECT_EQ(box.run("late.tscn --random-queries 3").exit, 0);
  EXPECT_THAT(box.run("tiles.tscn --random-queries 3").err, HasSubstr("so it is no grid"));
  EXPECT_THAT(box.run("tiles.tscn --random-queries 3 --input-format godot-mesh").out, HasSubstr("1 polygon"));
}

/// A triangle, as Godot 4 built with double precision saves it. It has no signature, which would take `start` bytes.
std::string binary_triangle(std::uint32_t start) {
  using grid::little_endian;
  const auto text = [](const std::string& letters) {
    return little_endian({static_cast<std::uint32_t>(letters.size() + 1)}) + letters + '\0';
  };
  std::string bytes = little_endian({0, 0, 4, 3, 6}) + text("NavigationPolygon") + little_endian({0, 0, 15, 0, 0}) +
                      text("Script") + std::string(44, '\0') + little_endian({2}) + text("vertices") +
                      text("polygons") + little_endian({0, 1}) + text("local://a");
  bytes += little_endian({static_cast<std::uint32_t>(start + bytes.size() + 8), 0});
  bytes += text("NavigationPolygon") + little_endian({2, 0, 37, 3});
  for (const double number : {0.1, 0.0, 4.0, 0.0, 0.0, 3.0}) {
    const auto bits = std::bit_cast<std::uint64_t>(number);
    bytes += little_endian({static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32)});
  }
  return bytes + little_endian({1, 30, 1, 32, 3, 0, 1, 2});
}

std::string compressed_triangle(std::uint32_t method, const std::string& method_name) {
  const std::string plain = binary_triangle(0);
  std::vector<std::uint32_t> header{method, 100, static_cast<std::uint32_t>(plain.size())};
  std::string blocks;
  for (std::size_t at = 0; at <= plain.size(); at += 100) {
    const std::string block = grid::compressed(plain.substr(at, 100), method_name);
    header.push_back(static_cast<std::uint32_t>(block.size()));
    blocks += block;
  }
  return "RSCC" + grid::little_endian(header) + blocks + "RSCC";
}

TEST(GodotMeshes, ReadTheSameInBinary) {
  for (const std::string& file : {"RSRC" + binary_triangle(4), compressed_triangle(1, "zlib"),
                                  compressed_triangle(2, "zstd"), compressed_triangle(3, "gzip")})
    EXPECT_EQ(read_mesh(file, "a.res").scenario.mesh, (Mesh{{{0.1, 0, 0}, {4, 0, 0}, {0, 0, 3}}, {{0, 1, 2}}}));
  // Godot 3 saved these.
  const auto seed = [](const std::string& name) {
    const std::string path = PATHPROOF_SOURCE_DIR "/tests/fuzz/seeds/godot_mesh/" + name;
    return read_mesh(read_bytes(path), path).scenario.mesh;
  };
  EXPECT_EQ(seed("corner.res").vertices.size(), 6);
  EXPECT_EQ(seed("fastlz.res"), seed("corner.res"));
  EXPECT_EQ(seed("rooms.scn"), seed("rooms.tscn"));
}

TEST(GodotMeshes, AreRefusedWithTheCause) {
  const std::string resource = "[gd_resource type=\"NavigationPolygon\" format=3]\n[resource]\n";
  const std::string triangle = resource + "vertices = PackedVector2Array(0, 0, 1, 0, 0, 1)\n";
  const std::vector<std::pair<std::string, std::string>> files{
      {resource + "outlines = [PackedVector2Array(0, 0, 1, 0, 0, 1)]",
       "has outlines, but its polygons were never baked"},
      {resource, "no polygons are baked"},
      {triangle + "polygons = [PackedInt32Array(0, 1, 3)]", ":4:13: error: a vertex's number cannot be '3'"},
      {triangle + "polygons = [PackedInt32Array(0, 1)]", "has 2 vertices"},
      {godot_scene(flat_region("A") + ramp_region()), "both 2D and 3D"},
      {godot_scene(flat_region("A", "enabled = false")), "every region is disabled"},
      {godot_scene(flat_region("A", "position = Vector2(1e10, 0)")), "a coordinate cannot be"},
      {godot_scene(flat_region("A", "navigation_polygon = ExtResource(\"1\")"),
                   R"([ext_resource path="res://gone.res" id="1"])"),
       "cannot find the resource 'gone.res'"},
      {"RSRC" + binary_triangle(4).substr(0, 230), "cut short"},
      {"RSCC" + grid::little_endian({2, 4096, 0x7FFFFFFF}), "size limit"},
      {compressed_triangle(2, "zlib"), "damaged"},
      {compressed_triangle(4, ""), "method 4"}};
  for (const auto& file : files)
    EXPECT_THAT([&] { read_mesh(file.first, "a"); }, ThrowsMessage<InputError>(HasSubstr(file.second)));
}

TEST(GodotPublishedMeshes, OpenWithTheirCountsAndPassRandomQueries) {
  const char* data = std::getenv("PATHPROOF_DATA");
  if (data == nullptr) GTEST_SKIP() << "PATHPROOF_DATA is not set";
  const std::vector<std::tuple<std::string, std::size_t, std::size_t>> files{
      {"3.5-3d-navmesh/navmesh.tscn", 167, 101},         {"4.0-2d-navigation/level.tscn", 73, 31},
      {"master-2d-navigation/navigation.tscn", 117, 52}, {"master-2d-navigation/navigation_polygon.res", 117, 52},
      {"master-3d-navigation/navmesh.tscn", 250, 137},   {"master-3d-navigation/navmesh.res", 250, 137}};
  for (const auto& [name, vertices, polygons] : files) {
    const std::string path = std::string(data) + "/meshes/godot-" + name;
    const Mesh mesh = read_mesh(read_bytes(path), path).scenario.mesh;
    EXPECT_EQ(std::pair(mesh.vertices.size(), mesh.polygons.size()), std::pair(vertices, polygons)) << name;
    EXPECT_EQ(Sandbox().run("'" + path + "' --random-queries 200 --certify").exit, 0) << name;
  }
}

}  // namespace
}  // namespace pathproof::mesh
