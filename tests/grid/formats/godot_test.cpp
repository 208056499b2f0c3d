#include <gmock/gmock.h>

#include <cstdlib>

#include "input/files.h"
#include "support/maps.h"

namespace pathproof::grid {
namespace {

std::string scene_named(const std::string& name, const std::string& old_text = "", const std::string& new_text = "") {
  std::string text = read_bytes(PATHPROOF_SOURCE_DIR "/tests/fuzz/seeds/godot/" + name);
  return text.replace(text.find(old_text), old_text.size(), new_text);
}

TEST(Godot, ASceneOfVersion3HasWallsAndEnds) {
  EXPECT_EQ(sketch_of(read_text(scene_named("three.tscn"))), "S#G/...");
  EXPECT_EQ(sketch_of(read_text(scene_named("three.tscn"), {.hints = {{"wall_property", "name=rock"}}})), "S#G/...");
}

TEST(Godot, AShapeBlocksTheCellWhereItLies) {
  EXPECT_EQ(sketch_of(read_text(scene_named("three.tscn", "1, 8, 8 )", "1, 8, 24 )"))), "S.G/.#.");
}

TEST(Godot, CustomDataGivesCostsOrAWarning) {
  EXPECT_EQ(sketch_of(read_text(scene_named("four.tscn"), {.hints = {{"cost_property", "cost"}}})), ".#./.4.");
  EXPECT_THAT(read_text(scene_named("four.tscn")).warnings, testing::Contains(testing::HasSubstr("--cost-property")));
}

TEST(Godot, TheTileSetGivesTheHexLayout) {
  const std::vector<std::pair<std::string, Hex>> layouts{{"", Hex::odd_r},
                                                         {"\ntile_layout = 1", Hex::even_r},
                                                         {"\ntile_offset_axis = 1", Hex::odd_q},
                                                         {"\ntile_layout = 1\ntile_offset_axis = 1", Hex::even_q}};
  for (const auto& [settings, hex] : layouts) {
    const MapFile file = read_text(scene_named("four.tscn", "tile_shape = 0", "tile_shape = 3" + settings));
    EXPECT_EQ(file.scenario.rules.hex, hex) << settings;
    EXPECT_EQ(sketch_of(file), ".#./...") << settings;
  }
}

TEST(Godot, ADisabledLayerDoesNotWidenTheMap) {
  const std::string scene = scene_named("four.tscn") + "layer_1/tile_data = PackedInt32Array(131072, 0, 0)\n";
  EXPECT_EQ(sketch_of(read_text(scene)), ".#./.../...");
  EXPECT_EQ(sketch_of(read_text(scene + "layer_1/enabled = false\n")), ".#./...");
}

TEST(Godot, ASceneWithoutTilesIsRefused) {
  EXPECT_THAT(refusal_of("[gd_scene format=3]\n[node name=\"A\" type=\"Node2D\"]\n"), testing::HasSubstr("no TileMap"));
}

/// Where every tile is a wall, the walls are as many as the tiles that the samples' SOURCES.md counts.
TEST(Godot, TheDemoProjectsHaveTheirTiles) {
  const char* data = std::getenv("PATHPROOF_DATA");
  if (data == nullptr) GTEST_SKIP() << "PATHPROOF_DATA is not set";
  const std::vector<std::tuple<std::string, std::string, int>> scenes{
      {"collision/godot-3.5-2d-navigation_astar/Game.tscn", "TileMap", 30},
      {"collision/godot-3.5-2d-platformer/src/Level/Level.tscn", "TileMap", 424},
      {"collision/godot-4.2-2d-navigation_astar/game.tscn", "TileMap", 37},
      {"collision/godot-4.2-2d-platformer/level/level.tscn", "TileMap", 341},
      {"collision/godot-master-2d-kinematic_character/world.tscn", "TileMapLayer", 288}};
  for (const auto& [name, layer, tiles] : scenes) {
    const Grid grid = read_map(std::filesystem::path(data) / name, {.hints = {{"wall_layer", layer}}}).scenario.grid;
    EXPECT_EQ(std::ssize(grid.costs()) - grid.open_cells(), tiles) << name;
  }
}

}  // namespace
}  // namespace pathproof::grid
