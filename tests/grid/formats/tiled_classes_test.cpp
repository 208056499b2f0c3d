#include <gmock/gmock.h>

#include "grid/formats/levels.h"
#include "support/program.h"

namespace pathproof::grid {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string kClassProject = R"({"propertyTypes": [
    {"name": "Rock", "type": "class", "useAs": ["tile", "object", "layer", "tileset"],
     "members": [{"name": "solid", "value": true}]},
    {"name": "Mud", "type": "class", "useAs": ["tile"], "members": [{"name": "cost", "value": 3}]},
    {"name": "Sign", "type": "class", "useAs": ["object"], "members": [{"name": "solid", "value": true}]},
    {"name": "Crate", "type": "class", "useAs": ["tile"],
     "members": [{"name": "body", "type": "class", "propertyType": "Rock", "value": {}}]},
    {"name": "Side", "type": "enum", "values": ["left"]}]})";

std::string seen_in_project(const std::string& inside, const HintTexts& hints = {{"wall_property", "solid"}}) {
  const Sandbox box;
  box.write("game.tiled-project", kClassProject);
  return sketch_of(read_map(box.write("maps/town/a.tmx", tmx(inside)), {.hints = hints}));
}

TEST(TiledClassDefaults, ComeFromAProjectAboveTheMap) {
  const std::string tiles = R"(<tileset firstgid="1"><tile id="0" type="Rock"/><tile id="1" class="Rock">)" +
                            property("solid", "false") +
                            R"(</tile><tile id="2" type="Mud"/><tile id="3" type="Sign"/></tileset>)";
  EXPECT_EQ(seen_in_project(tiles + layer("a", "1,2,3,4,0,0"), {{"wall_property", "solid"}, {"cost_property", "cost"}}),
            "#.3/...");
  EXPECT_EQ(seen_in_project(tiles + R"(<objectgroup><object type="Sign" width="10" height="10"/>
      <object gid="1" x="10" y="10"/><object gid="1" type="Ghost" x="20" y="10"/>
      <object gid="2" type="Sign" y="20"/></objectgroup>)"),
            "##./...");
  EXPECT_EQ(seen_in_project(R"(<tileset firstgid="1"/><tileset firstgid="2" class="Rock"/><group class="Rock">)" +
                            layer("a", "1,0,0,0,0,0") + "</group>" + layer("b", "0,1,2,0,0,0")),
            "#.#/...");
}

TEST(TiledClassDefaults, FillTheMembersOfAPropertyOfAClass) {
  EXPECT_EQ(seen_in_project(R"(<tileset firstgid="1"><tile id="0" type="Crate"/>
      <tile id="1"><properties><property name="body" type="class" propertytype="Rock"/></properties></tile>
      <tile id="2"><properties><property name="body" type="class" propertytype="Rock">)" +
                                property("solid", "false") + "</property></properties></tile></tileset>" +
                                layer("a", "1,2,3,0,0,0"),
                            {{"wall_property", "body.solid"}}),
            "##./...");
}

TEST(TiledClassDefaults, ComeFromObjectTypesAndAreReportedWhenMissingOrBroken) {
  const Sandbox box;
  const auto path =
      box.write("a.tmx", tmx(R"(<tileset firstgid="1"><tile id="0" type="Rock"/><tile id="1">)" +
                             property("solid", "true") + "</tile></tileset>" + layer("a", "1,2,0,0,0,0")));
  const ReadOptions solid{.hints = {{"wall_property", "solid"}}};
  EXPECT_THAT(read_map(path, solid).notes, Contains(HasSubstr("found no .tiled-project")));
  box.write(
      "types.xml",
      R"(<objecttypes><objecttype name="Rock"><property name="solid" default="true"/></objecttype></objecttypes>)");
  box.write("types.json", R"([{"name": "Rock", "properties": [{"name": "solid", "value": true}]}])");
  for (const std::string types : {"types.xml", "types.json"}) {
    box.write("p.tiled-project", R"({"objectTypesFile": ")" + types + "\"}");
    EXPECT_EQ(sketch_of(read_map(path, solid)), "##./...") << types;
  }
  box.write("q.tiled-project", "{}");
  EXPECT_THAT(read_map(path, solid).warnings, Contains(HasSubstr("'p.tiled-project', 'q.tiled-project'")));
  box.write("a.tiled-project",
            R"({"propertyTypes": [{"name": "Rock", "members": [{"name": "a", "propertyType": "Rock"}]}]})");
  EXPECT_THAT([&] { read_map(path, solid); }, testing::ThrowsMessage<InputError>(HasSubstr("'Rock' holds itself")));
  EXPECT_EQ(sketch_of(read_map(path, {.hints = {{"wall_layer", "a"}}})), "##./...");
}

/// A tile of the class Rock, and one that is solid by itself.
std::string rock_map(const std::string& on_layer = "") {
  return tmx(R"(<tileset firstgid="1"><tile id="0" type="Rock"/><tile id="1">)" + property("solid", "true") +
             "</tile></tileset>" + layer("a", "1,2,0,0,0,0", on_layer));
}

MapFile read_solid(const std::filesystem::path& path) {
  return read_map(path, {.hints = {{"wall_property", "solid"}}});
}

TEST(TiledClassDefaults, GetAWarningWhereTheyAreMissed) {
  const Sandbox box;
  const auto path = box.write("a.tmx", rock_map());
  const auto names_rock =
      ElementsAre(AllOf(HasSubstr("class 'Rock'"), HasSubstr("'solid'"), HasSubstr(".tiled-project")));
  EXPECT_THAT(read_solid(path).warnings, names_rock);
  box.write("p.tiled-project", "{}");
  EXPECT_THAT(read_solid(path).warnings, names_rock);
  EXPECT_THAT(read_map(path, {.hints = {{"wall_property", "class=Rock"}}}).warnings, IsEmpty());
  EXPECT_THAT(read_solid(box.write("b.tmx", rock_map(property("solid", "false")))).warnings, IsEmpty());
  box.write(
      "objecttypes.xml",
      R"(<objecttypes><objecttype name="Rock"><property name="solid" default="true"/></objecttype></objecttypes>)");
  EXPECT_EQ(sketch_of(read_solid(path)), "##./...");
  EXPECT_THAT(read_solid(path).warnings, IsEmpty());
}

TEST(TiledClassDefaults, AreFoundPastLinksOtherProjectsAndLostFiles) {
  const Sandbox box;
  box.write("game/g.tiled-project", kClassProject);
  box.write("game/maps/old.tiled-project", "{}");
  const auto path = box.write("game/maps/a.tmx", rock_map());
  std::filesystem::create_directory_symlink(path.parent_path(), box.folder() / "link");
  for (const auto& named : {path, box.folder() / "link/a.tmx"}) {
    EXPECT_EQ(sketch_of(read_solid(named)), "##./...") << named;
    EXPECT_THAT(read_solid(named).warnings, IsEmpty()) << named;
  }
  box.write("game/g.tiled-project", R"({"objectTypesFile": "gone.xml", )" + kClassProject.substr(1));
  EXPECT_EQ(sketch_of(read_solid(path)), "##./...");
  EXPECT_THAT(read_solid(path).warnings, ElementsAre(HasSubstr("'gone.xml'")));
}

TEST(TiledClassDefaults, GiveWayToWhatIsSetAndAreNoCostAtZero) {
  const Sandbox box;
  box.write("g.tiled-project", R"({"propertyTypes": [{"name": "Rock", "useAs": ["tile", "layer"],
      "members": [{"name": "solid", "value": false}, {"name": "cost", "value": 0}]}]})");
  const std::string solid = property("solid", "true");
  const std::string tiles = R"(<tileset firstgid="1"><tile id="0" type="Rock"/></tileset><tileset firstgid="2">)" +
                            solid + R"(<tile id="0" type="Rock"/></tileset>)";
  EXPECT_EQ(sketch_of(read_solid(box.write(
                "a.tmx", tmx(tiles + layer("a", "1,0,0,0,0,0", solid) + layer("b", "0,2,1,0,0,0") + "<group>" + solid +
                             R"(<group class="Rock">)" + layer("c", "0,0,0,1,0,0") + "</group></group>")))),
            "##./#..");
  const auto costs =
      box.write("b.tmx", tmx(tiles + layer("a", "2,0,0,0,0,0", property("cost", "3")) + layer("b", "1,1,0,0,0,0")));
  EXPECT_EQ(sketch_of(read_map(costs, {.hints = {{"cost_property", "cost"}}})), "3../...");
}

TEST(TiledClassDefaults, AreNotSpelledOutForEveryProperty) {
  std::string members = R"({"name": "m", "value": true})";
  std::string properties;
  for (int i = 0; i < 900; ++i) {
    members += R"(, {"value": true, "name": "m)" + std::to_string(i) + "\"}";
    properties += R"(<property type="class" propertytype="C" name="p)" + std::to_string(i) + "\"/>";
  }
  const Sandbox box;
  box.write("g.tiled-project", R"({"propertyTypes": [{"name": "C", "members": [)" + members + "]}]}");
  box.write("a.tmx", tmx(R"(<objectgroup><object width="10" height="10"><properties>)" + properties +
                         "</properties></object></objectgroup>"));
  EXPECT_EQ(box.run("convert a.tmx --to ascii --wall-property p899.m899").out, "#..\n...\n");
  EXPECT_THAT(box.run("convert a.tmx --wall-property x").err, HasSubstr("and 215 more"));
}

TEST(TiledEnds, AreWallsLikeOtherObjectsUnlessTheyAreTaken) {
  const std::string tiles = R"(<tileset firstgid="1"><tile id="0" type="Goal">)" + property("solid", "true") +
                            R"(<objectgroup><object width="10" height="10"/></objectgroup></tile></tileset>)";
  const auto map = [&](const std::string& more) {
    return tmx(tiles + R"(<objectgroup name="a"><object gid="1" x="10" y="10"/>)" + more + "</objectgroup>");
  };
  for (const HintTexts& hints :
       {HintTexts{{"wall_layer", "a"}}, HintTexts{{"wall_property", "solid"}}, HintTexts{{"wall_shapes", "true"}}}) {
    EXPECT_EQ(seen_in(map(""), hints), ".G./...");
    EXPECT_EQ(seen_in(map(R"(<object name="goal" x="25" y="5"/>)"), hints), ".#G/...");
    EXPECT_EQ(seen_in(map(R"(<object gid="1" x="10" y="20"/>)"), hints), ".#./.#.");
    EXPECT_EQ(sketch_of(read_text(map(""), {.wants_queries = false, .hints = hints})), ".#./...");
  }
}

TEST(TileProperties, AnEmptyStringIsNotTrue) {
  const std::string map =
      tmx(R"(<tileset firstgid="1"><tile id="0">)" + property("solid", "") + R"(</tile><tile id="1">)" +
          property("solid", "true") + "</tile></tileset>" + layer("a", "1,2,0,0,0,0"));
  EXPECT_EQ(seen_in(map, {{"wall_property", "solid"}}), ".#./...");
  EXPECT_EQ(seen_in(map, {{"wall_property", "solid="}}), "#../...");
}

TEST(TileProperties, AreReadFromOldJson) {
  const std::string map = R"({"width": 4, "height": 1, "tilewidth": 8, "tileheight": 8,
      "layers": [{"type": "tilelayer", "width": 4, "height": 1, "data": [1, 2, 3, 4]}],
      "tilesets": [{"firstgid": 1, "tileproperties": {"1": {"collides": true, "type": "x", "width": "wide"}},
                    "tiles": {"1": {"type": "rock"}, "3": {"objectgroup": {"objects": [{"width": 8, "height": 8}]}}}}]})";
  EXPECT_EQ(seen_in(map, {{"wall_property", "collides"}}), ".#..");
  EXPECT_EQ(seen_in(map, {{"wall_property", "class=rock"}}), ".#..");
  EXPECT_EQ(seen_in(map), "...#");
}

TEST(TiledEnds, TakeTheClassOfTheirTileUnlessAnObjectIsNamedSo) {
  const auto ends = [](const std::string& more) {
    return seen_in(tmx(R"(<tileset firstgid="1"><tile id="0" type="Start"/><tile id="1" type="goal"/></tileset>)" +
                       layer("Walls", "0,0,0,3,0,0") +
                       R"(<objectgroup><object gid="1" y="10"/><object gid="2" x="20" y="10"/>)" + more +
                       "</objectgroup>"));
  };
  EXPECT_EQ(ends(""), "S.G/#..");
  EXPECT_EQ(ends(R"(<object gid="2" type="Flag" x="10" y="10"/>)"), "S.G/#..");
  EXPECT_EQ(ends(R"(<object name="goal" x="25" y="15"/>)"), "S../#.G");
}

TEST(TiledEnds, SeveralGoalsNeedAFlagOnlyWhenTheGoalIsUsed) {
  const Sandbox box;
  box.write("a.tmx", tmx(layer("Walls", "0,0,0,1,0,0") + R"(<objectgroup><object name="start"/>
      <object type="Goal" x="15"/><object type="Goal" x="25"/></objectgroup>)"));
  box.write("path.json", "[[0, 0], [1, 0]]");
  for (const std::string command : {"check a.tmx --goal 2,1", "check a.tmx --random-queries 3", "convert a.tmx"})
    EXPECT_EQ(box.run(command).exit, 0) << command;
  for (const std::string command : {"check a.tmx", "check a.tmx --start 1,1", "verify a.tmx path.json"}) {
    const Outcome outcome = box.run(command);
    EXPECT_EQ(outcome.exit, 2) << command;
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("2 goals, at (1,0), (2,0)"), HasSubstr("--goal 1,0")));
  }
  EXPECT_THAT(box.run("lint a.tmx").err, HasSubstr("none of them is taken"));
}

}  // namespace
}  // namespace pathproof::grid
