#include <cstdlib>

#include "mesh/formats/reading.h"
#include "spaces/mesh/formats/path_file.h"
#include "spaces/mesh/formats/polyanya/polyanya.h"
#include "support/program.h"

namespace pathproof::mesh {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string many_of(const std::string& item, int count) {
  std::string text = item;
  for (int i = 1; i < count; ++i) text += ',' + item;
  return text;
}

TEST(MeshDetection, LeavesGridsAndGraphsAlone) {
  const std::vector<std::pair<std::string, std::string>> others{
      {"a.json", R"({"vertices": ["a", "b"], "edges": [["a", "b"]]})"},
      {"a.json", R"({"vertices": [{"id": 1}], "links": [{"source": 1, "target": 1}]})"},
      {"a.json", R"({"nodes": [{"name": "vertices", "polygons": 1}], "comment": "\"vertices\": /*"})"},
      {"a.json", R"({"grid": ["S.G"], "vertices": [], "polygons": []})"},
      {"a.tmj", R"({"layers": [{"objects": [{"vertices": [], "polygons": []}]}]})"},
      {"a.mesh.scen", "version 1\n0\ta.map\t4\t4\t0\t0\t1\t1\t1.4\n"},
      {"a.obj", "#####\n#S.G#\n"},
      {"a.txt", "v 1 2\nv 2 3\n"},
      {"a.txt", "mesh 2\n2 3\n"},
      {"a.co", "p aux sp co 1\nv 1 2 5\n"}};
  for (const auto& [name, text] : others) EXPECT_FALSE(looks_like_mesh(name, text, text)) << text;
}

TEST(MeshDetection, FindsAMeshUnderAnyNameAndBehindAnyList) {
  const Sandbox box;
  const std::string step = seed_file("obj/step.obj");
  const std::string queries = many_of(R"({"start": [1, 1], "goal": [2, 1]})", 2500);
  const std::string nodes = many_of(R"({"name": "a light"})", 4000);
  const std::vector<std::string> meshes{
      "# source target\n" + step,
      "# Exported from Blender to OBJ\n" + step,
      seed_file("gltf/tiles.glb"),
      seed_file("polyanya/blocked.mesh"),
      R"({"nodes": [{"mesh": 0}, )" + nodes + "]," +
          with_change(seed_file("gltf/tiles.gltf"), "\"nodes\": [{", "\"x\": [{").substr(1),
      R"({"queries": [)" + queries + R"(], "polygons": [[0, 1, 2]], "vertices": [[0, 0], [9, 0], [0, 9]]})"};
  for (const std::string& bytes : meshes) {
    box.write("input", bytes);
    const Outcome outcome = box.run("- --random-queries 1 < input");
    EXPECT_THAT(outcome.out, StartsWith("mesh -:")) << bytes.substr(0, 60) << outcome.err;
  }
}

TEST(MeshFixtures, AreRefusedWithTheCause) {
  expect_refusals("a.json", seed_file("mesh_json/elbow.json"),
                  {{"[4, 1]", "[4, 0, 1]", ":2:31: error: this vertex has 3 numbers, but the first has 2"},
                   {"\"start\": [3.5, 0.5]", "\"start\": [3.5, 0.5, 0]", "the vertices have none"},
                   {"[4, 1]", "[4, 2e9]", "from -1e9 to 1e9"},
                   {"4, 5]]", "4, 6]]", "from 0 to 5"},
                   {"[0, 1, 2, 3]", "[0, 1]", "this polygon has 2 vertices"},
                   {"[0, 1, 2, 3]", '[' + many_of("0", 1025) + ']', "over the limit of 1024 vertices"},
                   {"\"links\": [", "\"links\": [" + many_of("0", 131072) + ',', "over the limit of 131072 links"},
                   {"\"polygons\"", "\"triangles\"", "under \"polygons\""},
                   {"\"polygons\"", "\"polygon\"", "did you mean 'polygons'?"},
                   {"\"cost\": 9", "\"cost\": -1", "the cost cannot be"}});
  expect_refusals("a.json", seed_file("mesh_json/storeys.json"), {{"[1, 3, 1]", "[1, 1]", "this point has no height"}});
}

TEST(MeshSchema, AcceptsOurMeshesAndNoSlips) {
  if (!std::filesystem::exists(PATHPROOF_NODE_MODULES "/ajv")) GTEST_SKIP() << "ajv is not installed";
  const Sandbox box;
  box.write("elbow.json", seed_file("mesh_json/elbow.json"));
  box.write("storeys.json", seed_file("mesh_json/storeys.json"));
  box.write("slip.json", with_change(box.read("elbow.json"), "[0, 1, 2, 3]", "[0, 1]"));
  const Outcome outcome =
      box.shell("pathproof convert elbow.json -o written.json && NODE_PATH='" PATHPROOF_NODE_MODULES
                R"(' node "$SOURCE"/tests/grid/formats/validate.js "$SOURCE"/docs/mesh.schema.json )"
                "elbow.json storeys.json written.json slip.json");
  EXPECT_EQ(outcome.out, "valid\nvalid\nvalid\ninvalid\n") << outcome.err;
}

TEST(PolyanyaFiles, AreReadInBothVersionsIfTheirNeighboursAgree) {
  const std::string elbow = "0,0,0 4,0,0 4,0,1 1,0,1 | 0,0,0 1,0,1 1,0,4 0,0,4";
  EXPECT_EQ(reading_of("a", seed_file("polyanya/elbow.mesh")), elbow);
  EXPECT_THAT(reading_of("a", seed_file("polyanya/blocked.mesh")), StartsWith(elbow + "\na: left out 1 polygon"));
  expect_refusals("a.mesh", seed_file("polyanya/elbow.mesh"),
                  {{"3 1 -1 -1 -1", "3 -1 -1 -1 -1", ":10:1: error: polygons 0 and 1 share the edge"},
                   {"3 1 -1 -1 -1", "3 1 1 -1 -1", "has the neighbour 1 across the edge from (0, 0) to (4, 0)"},
                   {"mesh\n2", "mesh\n1", "unknown mesh version"},
                   {"6 2\n", "6 3\n", "the file ends before"},
                   {"-1 0 -1 -1", "-1 0 -1 -1 3", "more follows"},
                   {"6 2\n", "6 9999999\n", "over the limit of 4194304 polygons"}});
  expect_refusals("a.mesh", seed_file("polyanya/blocked.mesh"),
                  {{"4 2 0 0", "4 -2 0 0", "but are not joined"}, {"0 0 -3", "0 0 3", "no traversable polygon"}});
  // A wall that has its own vertices on each side would be welded away.
  EXPECT_THAT(reading_of("a", "mesh\n3\n6 2\n0 0 1 0 0 1 1 0 1 1 0 1\n1 3 1 2 3 0 0 0\n1 3 4 5 6 0 0 0"),
              HasSubstr("but are not joined"));
}

TEST(PolyanyaScenarios, HaveMarginsThatSuitTheirDigits) {
  const auto margins = [](const std::vector<std::string>& lengths) {
    std::string text = "version 1\n";
    for (const std::string& length : lengths) text += "0 a.mesh 9 9 0 0 1 1 " + length + '\n';
    std::vector<std::string> warnings;
    std::string shown;
    for (const Query& query : read_polyanya_queries({"a", text}, warnings))
      shown += query.expect.kind == Expectation::Kind::cost ? fmt::format("{:.2g} ", query.expect.margin) : "none ";
    return shown;
  };
  EXPECT_EQ(margins({"7.0", "6.40312", "115.763", "1000.5947", "1.23457e+06"}), "5.1e-06 5.1e-06 0.00051 5.1e-05 5.1 ");
  EXPECT_EQ(margins({"7.00", "115.76", "100.25"}), "0.0051 0.0051 0.0051 ");
  EXPECT_EQ(margins({"7", "12"}), "5.1e-06 5.1e-05 ");
  EXPECT_EQ(margins({"-1", "0", "0", "2.5", "6.40312", "1.41421"}), "none none none 5.1e-06 5.1e-06 5.1e-06 ");
}

TEST(PolyanyaScenarios, ArePairedWithTheirMeshes) {
  const Sandbox box;
  const std::string scenario = seed_file("polyanya/elbow.mesh.scen");
  box.write("elbow.mesh.scen", scenario);
  EXPECT_THAT(box.run("elbow.mesh.scen").err, HasSubstr("cannot find the mesh 'elbow.mesh'"));
  box.write("elbow.mesh", seed_file("polyanya/elbow.mesh"));
  for (const std::string arguments : {"elbow.mesh", "elbow.mesh.scen", "run ."})
    EXPECT_THAT(box.run(arguments).last_line(), testing::AllOf(StartsWith("OK"), HasSubstr(" 3 queries"))) << arguments;
  box.write("elbow.mesh.scen", with_change(scenario, "5.09902", "5.09903"));
  EXPECT_EQ(box.run("elbow.mesh").exit, 1);
}

std::string mesh_path_in(const std::string& text, Up up = Up::y) {
  try {
    std::vector<std::string> warnings;
    std::string points;
    for (const Place point : read_recorded_path({"path", text}, up, warnings).path)
      points += fmt::format("{},{},{} ", point.x, point.y, point.z);
    return points;
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(MeshPathFiles, AreReadAsPeopleSaveThem) {
  for (const std::string text :
       {"[[1.5, 2, 3], [4, 5, -6]]", R"({"path": [{"z": 3, "y": 2, "x": 1.5}, {"X": 4, "Y": 5, "Z": -6}]})",
        "1.5,2,3\r\n\r\n4,5,-6,\r\n", "1,5;2;3\n4;5;-6", "1.5\t2\t3\n4  5  -6",
        "My path\n,Z,pos_y,X (m)\n0,3,2,1.5\n1,-6,5,4", "# z y x\n3 2 1.5\n-6 5 4", "path: [(1.5, 2, 3), (4, 5, -6)]",
        "[[1.5 2. 3.]\n [4. 5. -6.]]", "Vector3(1.5, 2, 3)\nVector3(4, 5, -6)",
        "new Vector3(1.5f, 2f, 3f), P(z=-6, x=4, y=5)", "<1.5, 2, 3>\n<4, 5, -6>", "X=1.5 Y=2 Z=3\nX=4 Y=5 Z=-6",
        "x: 1.5, y: 2, z: 3\nz: -6, y: 5, x: 4", "1.5,2,3;4,5,-6", "1.5 2 3; 4 5 -6;\n"})
    EXPECT_EQ(mesh_path_in(text), "1.5,2,3 4,5,-6 ") << text;
  EXPECT_EQ(mesh_path_in("1,2,3", Up::z), "1,3,2 ");
  EXPECT_EQ(mesh_path_in("z,x\n1,2"), "2,0,1 ");
  EXPECT_EQ(mesh_path_in("None"), "");
  const std::vector<std::pair<std::string, std::string>> slips{
      {"1,2,3\n4,5", "has 2 numbers, but the first has 3"},
      {"[[1, 2], [3, 4, 5]]", "has 3 numbers, but the first has 2"},
      {"0,1,2,3", "no header says"},
      {"a,b,c\n1,2,3", "does not show which columns"},
      {"1,2,3\n4,five,6", "'five' is not a coordinate"},
      {"nan,nan,nan\n1,2,3", "error"},
      {"nan nan nan\n1 2 3", "error"},
      {"(1, 2, 3, 4)", "more than three numbers"},
      {"x,y,z\n", "holds no path"}};
  for (const auto& [text, error] : slips) EXPECT_THAT(mesh_path_in(text), HasSubstr(error)) << text;
}

TEST(MeshPublishedFiles, OpenWithTheirCountsAndPassRandomQueries) {
  const char* data = std::getenv("PATHPROOF_DATA");
  if (data == nullptr) GTEST_SKIP() << "PATHPROOF_DATA is not set";
  const std::vector<std::tuple<std::string, std::size_t, std::size_t>> files{
      {"polyanya/arena-merged.mesh", 112, 55},
      {"polyanya/arena.mesh", 112, 120},
      {"polyanya/aurora.mesh", 34707, 34816},
      {"polyanya/bad-ambig.mesh", 9, 4},
      {"polyanya/bad-collinear.mesh", 16, 6},
      {"polyanya/bad-collinear2-rot0.mesh", 22, 7},
      {"polyanya/cube.mesh", 5, 3},
      {"polyanya/scene_mp_2p_01.mesh", 4150, 3860},
      {"polyanya/square.mesh", 5, 4},
      {"three/level.nav.glb", 563, 552},
      {"three/level.nav.obj", 563, 552},
      {"yuka-basic/navmesh.gltf", 30, 17},
      {"yuka-embedded/navmesh.gltf", 23, 14},
      {"yuka-firstperson/navmesh.glb", 236, 92}};
  const Sandbox box;
  for (const auto& [name, vertices, polygons] : files) {
    const std::string path = std::string(data) + "/meshes/" + name;
    const MeshFile file = read_mesh(read_bytes(path), path);
    EXPECT_EQ(std::pair(file.scenario.mesh.vertices.size(), file.scenario.mesh.polygons.size()),
              std::pair(vertices, polygons))
        << name;
    EXPECT_THAT(file.warnings, testing::IsEmpty()) << name;
    EXPECT_THAT(box.run("'" + path + "' --random-queries 20").last_line(), HasSubstr("all 20 queries passed")) << name;
  }
  for (const std::string name : {"arena", "aurora", "scene_mp_2p_01"}) {
    EXPECT_THAT(
        box.run("\"$PATHPROOF_DATA\"/meshes/polyanya/" + name + ".mesh.scen --solver none --sample 50").last_line(),
        HasSubstr("with 50 expectations"));
  }
}

}  // namespace
}  // namespace pathproof::mesh
