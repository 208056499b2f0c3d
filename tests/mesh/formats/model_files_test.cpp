#include "mesh/formats/reading.h"
#include "support/program.h"

namespace pathproof::mesh {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(ObjFiles, AreReadWithEveryFormOfIndex) {
  const std::string step = seed_file("obj/step.obj");
  const std::string lower = "0,0,4 4,0,4 4,0,0 0,0,0";
  const std::string upper = "4,0,0 4,0,4 4,0.25,4 4,0.25,0 | 4,0.25,0 4,0.25,4 8.5,0.25,4 8.5,0.25,0";
  EXPECT_THAT(reading_of("a", step),
              AllOf(StartsWith(lower + " | " + upper + '\n'), HasSubstr("left out 1 other object")));
  EXPECT_THAT(reading_of("a", step, {.objects = {"lower"}}), StartsWith(lower + '\n'));
  EXPECT_THAT(reading_of("a", step, {.objects = {"stairs"}}), StartsWith(upper + '\n'));
  EXPECT_THAT(reading_of("a", step, {.objects = {"navmesh"}}), HasSubstr("did you mean 'NavMesh'?"));
  EXPECT_THAT(reading_of("a", with_change(step, "o NavMesh", "o NavMeshObstacle")), HasSubstr("took all 3 objects"));
  EXPECT_EQ(reading_of("a.OBJ", "\xEF\xBB\xBF# C:\\\r\nf 1 2 3 # first\r\n\r\nV\t0 0 0\r\nv 1e0 0 0\r\nv 0 0 +1"),
            "0,0,0 1,0,0 0,0,1");
  expect_refusals("a.obj", step,
                  {{"4/1/1", "0", ":15:3: error: a face cannot have vertex 0"},
                   {"4/1/1", "10", "from 1 to 9"},
                   {"f -4", "f -9", "from -8 to -1"},
                   {"2/1/1 1/1/1", "", "this polygon has 2 vertices"},
                   {"v 8.5", "v 8,5", "with a point for decimals"},
                   {"v 0 0 4", "v 0 4", "this vertex has 2 numbers"},
                   {"v 0 0 4", "v 0 0 nan", "a coordinate cannot be 'nan'"},
                   {"f 2//1", "ff 2//1", "'ff' is not a statement"},
                   {"l 1 9", "surf 0 1 0 1", "free-form surface"}});
  EXPECT_THAT(reading_of("a.obj", "version https://git-lfs.github.com/spec/v1\n"), HasSubstr("git lfs pull"));
}

TEST(ModelFiles, MustHoldGroundToWalkOn) {
  const std::string corners = "v 0 0 0\nv 4 0 0\nv 4 0 4\nv 0 0 4\nv 0 3 0\nv 4 3 0\nv 4 3 4\nv 0 3 4\n";
  const std::string floor = "f 4 3 2 1\n";
  const std::string ceiling = "f 5 6 7 8\n";
  const std::string two_walls = "f 1 2 6 5\nf 2 3 7 6\n";
  const std::string walls = two_walls + "f 3 4 8 7\nf 4 1 5 8\n";
  const auto reading = [&](const std::string& faces) { return reading_of("a.obj", corners + faces); };
  EXPECT_THAT(reading(floor + ceiling + walls),
              HasSubstr("level geometry, not a navigation mesh: it has a closed solid"));
  EXPECT_THAT(reading(floor + walls), HasSubstr("not a navigation mesh: 75% of its area is upright"));
  EXPECT_THAT(reading(floor + ceiling + two_walls), HasSubstr("much of the rest faces down"));
  EXPECT_THAT(reading("o Floor\n" + floor + "o Walls\n" + walls), HasSubstr("--object, from 'Floor' and 'Walls'"));
  EXPECT_THAT(reading(floor + "f 1 2 6\n"), HasSubstr("it has walls"));
  EXPECT_THAT(reading(floor + "v 0 0.5 0\nv 4 0.5 0\nf 1 2 10 9\n"),
              AllOf(StartsWith("0,0,4 "), HasSubstr("such faces block no path")));
  // Storeys that are wound differently, and a floor with a face on each side.
  EXPECT_EQ(reading(floor + ceiling), "0,0,4 4,0,4 4,0,0 0,0,0 | 0,3,0 4,3,0 4,3,4 0,3,4");
  EXPECT_EQ(reading("f 1 2 7\nf 7 2 1\n"), "0,0,0 4,0,0 4,3,4 | 4,3,4 4,0,0 0,0,0");
}

TEST(ModelFiles, OnTheirSideGetAdviceOnTheAxis) {
  const std::string hill = "v 0 0 0\nv 4 0 0\nv 0 4 1\nf 1 2 3\n";
  EXPECT_THAT(reading_of("a.obj", hill), AllOf(HasSubstr("z seems to be up"), HasSubstr("fix: pass --up z")));
  EXPECT_THAT(reading_of("a.obj", with_change(hill, "4 1", "4 0")),
              AllOf(HasSubstr("flat in x and y"), HasSubstr("--up z")));
  EXPECT_EQ(reading_of("a.obj", hill, {.up = Up::z}), "0,0,0 4,0,0 0,1,4");
  EXPECT_THAT(reading_of("a.obj", with_change(hill, "4 1", "1 4"), {.up = Up::z}), HasSubstr("fix: pass --up y"));
  EXPECT_THAT(reading_of("a", R"({"vertices": [[0, 0, 0], [4, 0, 0], [0, 4, 1]], "polygons": [[0, 1, 2]]})"),
              AllOf(StartsWith("0,0,0 "), HasSubstr("--up z")));
}

TEST(GltfFiles, AreReadWhereTheirNodesPutThem) {
  const std::string tiles = seed_file("gltf/tiles.gltf");
  const std::string west = "10,0,0 10,0,-3 8,0,0 | 10,0,-3 8,0,-3 8,0,0";
  const std::string east = "10,0,0 12,0,0 10,0,-3 | 10,0,-3 12,0,0 12,0,-3";
  EXPECT_THAT(reading_of("a", tiles), StartsWith(west + " | " + east + '\n'));
  EXPECT_EQ(reading_of("a", seed_file("gltf/tiles.glb")), reading_of("a", tiles));
  EXPECT_EQ(reading_of("a", tiles, {.objects = {"East"}}), east);
  EXPECT_EQ(reading_of("a", tiles, {.objects = {"Level"}}), west + " | " + east);
  EXPECT_THAT(reading_of("a", with_change(tiles, "East", "nav_mesh.001")),
              StartsWith(east + "\na: took 'nav_mesh.001'"));
  // A quarter turn about y takes z to x, and x to -z.
  EXPECT_EQ(reading_of("a", with_change(tiles, "[0, 1, 0, 0]", "[0, 0.5, 0, 0.5]"), {.objects = {"West"}}),
            "10,0,0 13,0,0 10,0,-2 | 13,0,0 13,0,-2 10,0,-2");
  EXPECT_EQ(reading_of("a", with_change(tiles, R"("indices": 1, "mode": 5)", R"("mode": 6)"), {.objects = {"West"}}),
            "10,0,0 10,0,-3 8,0,0 | 10,0,0 8,0,0 8,0,-3");
}

TEST(GltfFiles, TakeQuantizedPositionsFromAFileBesideThem) {
  const Sandbox box;
  box.write("my mesh%.bin", "\0\0\0\0\0\0\xFF\x7F\0\0\0\0\0\0\0\0\0\x80\2\0\1\0\0\0"s);
  const std::string text = R"({"asset": {"version": "2.0"}, "extensionsRequired": ["KHR_mesh_quantization"],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}, {"attributes": {"POSITION": 0}, "indices": 1}]}],
    "accessors": [{"bufferView": 0, "componentType": 5122, "normalized": true, "count": 3, "type": "VEC3"},
                  {"bufferView": 0, "byteOffset": 18, "componentType": 5123, "count": 3, "type": "SCALAR"}],
    "bufferViews": [{"buffer": 0, "byteLength": 24}], "buffers": [{"uri": "my%20mesh%25.bin"}, {"uri": "missing.bin"}]})";
  const std::string name = (box.folder() / "a.gltf").string();
  EXPECT_EQ(reading_of(name, text), "0,0,0 1,0,0 0,0,-1 | 0,0,-1 1,0,0 0,0,0");
  EXPECT_THAT(reading_of(name, with_change(text, "true", "false")), StartsWith("0,0,0 32767,0,0 0,0,-32768 |"));
  EXPECT_THAT(reading_of(name, with_change(text, "my%20", "")), HasSubstr("cannot find the buffer 'mesh%.bin'"));
}

TEST(GltfFiles, AreRefusedWithTheCause) {
  const auto needs = [](const std::string& extension) {
    return R"("extensionsRequired": [")" + extension + R"("], "scene")";
  };
  expect_refusals("a.gltf", seed_file("gltf/tiles.gltf"),
                  {{"\"scene\"", needs("KHR_draco_mesh_compression"), "compressed with Draco"},
                   {"\"scene\"", needs("EXT_meshopt_compression"), "compressed with meshopt"},
                   {"\"scene\"", needs("EXT_new"), "needs the extension 'EXT_new'"},
                   {"\"2.0\"", "\"1.0\"", "glTF version '1.0'"},
                   {"[1, 2]", "[1, 0]", "its own ancestor"},
                   {"[1, 2]", "[1, 3]", "no number 3 among the 3 \"nodes\""},
                   {"[1, 2]", "[]", "has no triangles"},
                   {"\"mesh\": 0", R"("mesh": 0, "skin": 0)", "skeleton"},
                   {"\"mesh\": 0", R"("mesh": 0, "weights": [0.5])", "morph target"},
                   {"[2, 0, 0, 0,", "[2, 0, 0, 7,", "column by column"},
                   {"\"mode\": 5", "\"mode\": 4", "4 corners do not make whole triangles"},
                   {"\"count\": 4", "\"count\": 5", "past the end of its buffer view"},
                   {"\"count\": 4", "\"count\": 3", "a sparse index is past the end"},
                   {"\"count\": 4", "\"count\": 20000000", "over the limit of 16777216 vertices"},
                   {"5121, \"count\": 4", "5121, \"count\": 20000000", "over the limit of 4194304 polygons"},
                   {"5121, \"count\": 4", "5123, \"count\": 4", "a triangle has vertex 770"},
                   {"\"byteLength\": 20", "\"byteLength\": 21", "ends at byte 85, but its buffer has 84"},
                   {"base64,", "base64,*", "'*' is not base64"}});
  EXPECT_THAT(reading_of("a.glb", seed_file("gltf/tiles.glb").substr(0, 500)), HasSubstr("cut short"));
}

}  // namespace
}  // namespace pathproof::mesh
