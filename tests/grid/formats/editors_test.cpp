#include <gmock/gmock.h>

#include "grid/formats/levels.h"
#include "support/maps.h"
#include "support/packing.h"
#include "support/program.h"

namespace pathproof::grid {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string packed_tmx(const std::string& method, const std::string& data) {
  return tmx(R"(<layer name="Walls" width="3" height="2"><data encoding="base64" compression=")" + method + "\">" +
             data + "</data></layer>");
}

std::string packed_tmj(const std::string& method, const std::string& data) {
  return R"({"width": 3, "height": 2, "tilewidth": 1, "tileheight": 1, "layers": [{"type": "tilelayer", "name": "Walls",
      "width": 3, "height": 2, "encoding": "base64", "compression": ")" +
         method + R"(", "data": ")" + data + "\"}]}";
}

TEST(Tiled, TakesBlanksAndALastCommaInCsvButNoEmptyCell) {
  const auto map = [](const std::string& cells) { return tmx(layer("Walls", cells)); };
  EXPECT_EQ(seen_in(map("\n1 ,0,\t0,\n0,0,1,\n")), "#../..#");
  EXPECT_THAT(refusal_of(map("1,,0,0,0,0,1")), HasSubstr("'' is not a tile"));
  EXPECT_THAT(refusal_of(map("1,0,0,0,0,1,,")), HasSubstr("'' is not a tile"));
}

TEST(Tiled, ReadsEveryEncodingInBothSyntaxesAndClearsFlipBits) {
  const std::string cells = little_endian({0, 0x80000001, 0x10000000, 0x100, 0, 0xF0000007});
  for (const std::string method : {"", "zlib", "gzip", "zstd"}) {
    const std::string data = base64(compressed(cells, method));
    EXPECT_EQ(seen_in(packed_tmx(method, "\n  " + data + "\n ")), ".#./#.#") << method;
    EXPECT_EQ(seen_in(packed_tmj(method, data)), ".#./#.#") << method;
    EXPECT_EQ(seen_in(packed_tmj(method, data.substr(0, data.find('=')).insert(5, " "))), ".#./#.#") << method;
  }
  EXPECT_EQ(seen_in(tmx(layer("Walls", "\n0,2147483649,0,\n4,0,7\n"))), ".#./#.#");
}

TEST(Tiled, GuessesOnlyASingleLayerNamedLikeWalls) {
  const std::string others = layer("Wallpaper", "1,0,0,0,0,0") + layer("non-solid", "0,1,0,0,0,0");
  const MapFile file = read_text(tmx(others + layer("myCollision_2", "0,0,1,0,0,0")));
  EXPECT_EQ(sketch_of(file), "..#/...");
  EXPECT_THAT(file.notes, ElementsAre(HasSubstr("'myCollision_2'")));
  EXPECT_THAT(refusal_of(tmx(others)),
              AllOf(HasSubstr("--wall-layer"), HasSubstr("'Wallpaper': 1 tile"), HasSubstr("'non-solid'")));
  EXPECT_THAT(refusal_of(tmx(layer("Walls", "0,0,0,0,0,0") + layer("Solid", "0,0,0,0,0,0"))), HasSubstr("2 layers"));
}

TEST(Tiled, ChoosesLayersByNamePathOrGroup) {
  const std::string map =
      tmx(R"(<group name="a">)" + layer("x", "1,0,0,0,0,0") + layer("y", "0,1,0,0,0,0") +
          R"(</group><group name="b">)" + layer("x", "0,0,1,0,0,0") + "</group>" + layer("floor", "1,1,1,1,0,1"));
  EXPECT_EQ(seen_in(map, {{"wall_layer", "a"}}), "##./...");
  EXPECT_EQ(seen_in(map, {{"wall_layer", "Y, b/x"}}), ".##/...");
  EXPECT_EQ(seen_in(map, {{"wall_layer", "none"}}), ".../...");
  EXPECT_EQ(seen_in(map, {{"wall_layer", "y"}, {"floor_layer", "floor"}}), ".#./.#.");
  EXPECT_THAT(refusal_of(map, {.hints = {{"wall_layer", "x"}}}), HasSubstr("'a/x', 'b/x'"));
  EXPECT_THAT(refusal_of(map, {.hints = {{"wall_layer", "y,z"}}}), HasSubstr("no layer 'z'"));
}

TEST(Tiled, ReadsPropertiesFromTheRightTilesetAndLetsTheTopCostWin) {
  const Sandbox box;
  box.write("sets/é b.tsj", R"({"tiles": [{"id": 0, "properties": [{"name": "cost", "value": 3}]},
                                          {"id": 1, "class": "rock", "properties": [{"name": "solid", "value": true}]}]})");
  const auto path = box.write("maps/A.TMX", tmx(R"(<tileset firstgid="1"><tile id="0">)" + property("cost", "2") +
                                                R"(</tile><tile id="1">)" + property("solid", "false") +
                                                R"(</tile></tileset><tileset firstgid="5" source="..\sets\é b.tsj"/>)" +
                                                layer("low", "1,1,6,2,0,0") + layer("high", "0,5,5,0,0,0") +
                                                layer("rail", "0,0,0,0,2,3", property("solid", "true"))));
  EXPECT_EQ(sketch_of(read_map(path, {.hints = {{"wall_property", "solid"}, {"cost_property", "cost"}}})), "23#/..#");
  EXPECT_EQ(sketch_of(read_map(path, {.hints = {{"wall_property", "class=rock"}}})), "..#/...");
  const auto refusal = [&](const std::string& name) { return box.run("maps/A.TMX --wall-property " + name).err; };
  EXPECT_THAT(refusal("soldi"), HasSubstr("name one of 'class', 'cost', 'solid'"));
  EXPECT_THAT(refusal("class"), HasSubstr("--wall-property class=VALUE"));
  EXPECT_THAT(refusal("class=rok"), HasSubstr("name one of 'rock'"));
  EXPECT_THAT(box.run("maps/A.TMX --wall-layer low --threshold 3 --wall 1").err,
              AllOf(HasSubstr("--threshold has no effect"), HasSubstr("--wall has no effect")));
  std::filesystem::remove_all(box.folder() / "sets");
  EXPECT_THAT(refusal("solid"), HasSubstr("cannot find the tileset"));
  EXPECT_EQ(sketch_of(read_map(path, {.hints = {{"wall_layer", "high"}}})), ".##/...");
}

TEST(Tiled, CropsAnInfiniteMapToAllItsTilesAndMovesObjectsWithIt) {
  const MapFile file = read_text(tmx(R"(
      <layer name="Walls"><data encoding="csv"><chunk x="-4" y="-2" width="2" height="2">0,0,0,1</chunk></data></layer>
      <layer name="Empty"><data encoding="csv"/></layer>
      <layer name="Art"><data encoding="csv"><chunk x="0" y="0" width="2" height="2">5,0,0,0</chunk></data></layer>
      <objectgroup><object name="Start" x="-11" y="-1"><point/></object><object type="goal" gid="0" x="0" y="0"/></objectgroup>)",
                                     R"(infinite="1")"));
  EXPECT_EQ(sketch_of(file), "#S../...G");
  EXPECT_EQ(file.scenario.origin, (Cell{-3, -1}));
}

TEST(Tiled, PlacesObjectsAsTheEditorDrawsThem) {
  const auto walls = [](const std::string& object, const std::string& map = "") {
    return seen_in(
        tmx(R"(<tileset firstgid="1"/><tileset firstgid="9" objectalignment="topright"/><objectgroup name="Walls">)" +
                object + "</objectgroup>",
            map));
  };
  EXPECT_EQ(walls(R"(<object x="10" y="0" width="20" height="10"/>)"), ".##/...");
  EXPECT_EQ(walls(R"(<object x="10" y="0" width="20" height="10" rotation="90"/>)"), "#../#..");
  EXPECT_EQ(walls(R"(<object gid="1" x="10" y="10" width="10" height="10"/>)"), ".#./...");
  EXPECT_EQ(walls(R"(<object gid="9" x="10" y="10" width="10" height="10"/>)"), ".../#..");
  EXPECT_EQ(walls(R"(<object x="0" y="0" width="30" height="60"><ellipse/></object>)"), ".#./###");
  EXPECT_EQ(walls(R"(<object x="0" y="0"><polygon points="0,0 29,0 0,19"/></object>)"), "##./#..");
  EXPECT_EQ(walls(R"(<object name="start" gid="1" x="20" y="20"/>)"), ".../..S");
  EXPECT_EQ(walls(R"(<object name="start" gid="1" x="20" y="20"/>)", R"(orientation="isometric")"), ".../.S.");
  EXPECT_EQ(
      seen_in(tmx(
          R"(<group offsetx="10"><objectgroup name="Walls" offsety="10"><object width="9" height="9"/></objectgroup></group>)")),
      ".../.#.");
  EXPECT_THAT(read_text(tmx(R"(<objectgroup name="Walls"><object><polyline points="0,0 9,9"/></object></objectgroup>)"))
                  .warnings,
              ElementsAre(HasSubstr("left out 1 object"), HasSubstr("no cell matches")));
}

TEST(Tiled, HeedsALayersClassAndATilesetsOffset) {
  EXPECT_EQ(seen_in(tmx(R"(<tileset firstgid="1"/><group class="rock">)" + layer("a", "1,0,0,0,0,0") + "</group>"),
                    {{"wall_property", "class=rock"}}),
            "#../...");
  EXPECT_EQ(seen_in(tmx(R"(<tileset firstgid="1"><tileoffset x="0" y="10"/></tileset>
      <objectgroup name="Walls"><object gid="1" x="0" y="10"/></objectgroup>)")),
            ".../#..");
  EXPECT_THAT(refusal_of(tmx(R"(<tileset firstgid="1"/>)" + layer("a", "1,0,0,0,0,0", property("walkable", "true"))),
                         {.hints = {{"wall_property", "walkable=false"}}}),
              HasSubstr("is nowhere 'false'"));
}

TEST(Tiled, FillsAnObjectInFromItsTemplate) {
  const Sandbox box;
  box.write("t/rock.tx",
            R"(<template><object width="10" height="20">)" + property("solid", "true") + "</object></template>");
  box.write("t/start.tj", R"({"object": {"name": "start", "point": true}})");
  const auto path = box.write("a.tmx", tmx(R"(<objectgroup><object template="t/rock.tx" x="10"/>
      <object template="t/rock.tx" x="20" height="10"/><object template="t/start.tj" y="15"/></objectgroup>)"));
  EXPECT_EQ(sketch_of(read_map(path, {.hints = {{"wall_property", "solid"}}})), ".##/S#.");
}

TEST(Tiled, RefusesWhatItWouldMisread) {
  const std::string cells(24, 1);
  const std::vector<std::pair<std::string, std::string>> cases{
      {tmx("", R"(orientation="triangular")"), "'triangular'"},
      {tmx(layer("Walls", "1,1,1,1,1")), "map:2:1: error: the data holds fewer"},
      {tmx(layer("Walls", "1,1,1,1,1,1,1")), "holds more"},
      {tmx(layer("Walls", "1,1,,1,1,1")), "'' is not a tile"},
      {tmx(layer("Walls", "1,1,1,1,1,1"), R"(infinite="1")"), "in no chunk"},
      {tmx(R"(<layer name="Walls" width="2" height="3"/>)"), "does not cover"},
      {packed_tmx("zlib", base64(compressed(cells, "zlib").substr(0, 8))), "cut short"},
      {packed_tmx("zstd", base64(compressed(cells, "zstd").substr(0, 12))), "cut short"},
      {packed_tmx("", base64(cells + "x")), "inside a cell"},
      {packed_tmx("", "AA*A"), "'*' is not base64"},
      {packed_tmx("", "AAéA"), "not base64"},
      {packed_tmx("", "AA==AAAA"), "'=' is not base64"},
      {packed_tmx("lzma", ""), "compression 'lzma'"},
      {tmx("", R"(orientation="oblique" skewx="10" skewy="10")"), "flattens the map"},
      {"<?xml version=\"1.0\"?><tileset/>", "tileset, not a map"},
      {"<map width=\"3\">\n<layer>", "not valid XML"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(refusal_of(text), HasSubstr(message));
}

TEST(Ldtk, ChoosesALevelInlineOrExternalAndReadsItsValues) {
  const std::filesystem::path project = PATHPROOF_SOURCE_DIR "/tests/fuzz/seeds/json_map/project.ldtk";
  for (const std::string level : {"Hall", "World/Cave", "2"}) {
    const MapFile file = read_map(project, {.hints = {{"level", level}}});
    EXPECT_EQ(sketch_of(file), "S#./.#G");
    EXPECT_THAT(file.warnings, ElementsAre(HasSubstr("'1 rock', '2 water'; --wall")));
  }
  EXPECT_EQ(sketch_of(read_map(project, {.legend = {{'2', 5}}, .hints = {{"level", "1"}}})), "S#./.5G");
  EXPECT_EQ(sketch_of(read_map(project, {.walls = {{2}}, .hints = {{"level", "1"}}})), "S../.#G");
  EXPECT_EQ(sketch_of(read_map(project, {.hints = {{"level", "1"}, {"wall_property", "rock"}}})), "S#./..G");
  EXPECT_EQ(sketch_of(read_map(project, {.hints = {{"level", "1"}, {"wall_layer", "Shapes"}}})), "S.#/..G");
  const HintTexts rock_of_walls{{"level", "1"}, {"wall_layer", "Walls"}, {"wall_property", "rock"}};
  EXPECT_THAT(read_map(project, {.hints = rock_of_walls}).warnings,
              testing::Contains(HasSubstr("leaves its others open")));
  EXPECT_EQ(sketch_of(read_map(project, {.hints = rock_of_walls})), "S#./..G");
  EXPECT_EQ(sketch_of(read_map(project, {.legend = {{'2', 5}}, .hints = {{"level", "1"}, {"wall_property", "rock"}}})),
            "S#./.5G");
  EXPECT_EQ(sketch_of(read_map(project, {.walls = {{1}}, .hints = {{"level", "1"}, {"floor_layer", "Walls"}}})),
            "###/#.#");
  EXPECT_THAT([&] { read_map(project); },
              testing::ThrowsMessage<InputError>(HasSubstr("--level with one of 'World/Hall', 'World/Cave'")));
}

TEST(Ldtk, PlacesEntitiesFromALayerWithAnotherGrid) {
  const std::string level = R"({"layerInstances": [
      {"__identifier": "E", "__type": "Entities", "__cWid": 6, "__cHei": 4, "__gridSize": 8, "__pxTotalOffsetX": 16,
       "__pxTotalOffsetY": 0, "entityInstances": [{"__identifier": "START", "__grid": [3, 2]}]},
      {"__identifier": "Walls", "__type": "IntGrid", "__cWid": 3, "__cHei": 2, "__gridSize": 16, "__pxTotalOffsetX": 0,
       "__pxTotalOffsetY": 0, "intGridCsv": [1, 0, 0, 0, 0)";
  EXPECT_EQ(seen_in(level + ", 0]}]}"), "#../..S");
  EXPECT_THAT(refusal_of(level + "]}]}"), HasSubstr("3x2, but has 5 values"));
}

}  // namespace
}  // namespace pathproof::grid
