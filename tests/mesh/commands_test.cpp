#include <gmock/gmock.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "support/program.h"

namespace pathproof::mesh {
namespace {

class MeshCommands : public testing::Test {
 protected:
  static std::string elbow(const std::string& more) {
    return R"({"format": 1, "vertices": [[0, 0], [4, 0], [4, 1], [1, 1], [1, 4], [0, 4]],
               "polygons": [[0, 1, 2, 3], [0, 3, 4, 5]])" +
           more + "}";
  }

  void SetUp() override {
    box_.write("elbow.json",
               elbow(R"(, "queries": [{"start": [3.5, 0.5], "goal": [0.5, 3.5], "expect": {"cost": 5.099}}])"));
    box_.write("bare.json", elbow(""));
    box_.write("floors.json", R"({"format": 1,
      "vertices": [[0, 0, 0], [4, 0, 0], [0, 0, 4], [0, 3, 0], [4, 3, 0], [0, 3, 4]], "polygons": [[0, 1, 2], [3, 4, 5]],
      "links": [{"from": [1, 0, 1], "to": [1, 3, 1], "cost": 5}]})");
  }

  /// Expects the exit code, and the words in either stream.
  Outcome expect_run(const std::string& arguments, int exit, const std::string& words = "") const {
    const Outcome outcome = box_.run(arguments);
    EXPECT_EQ(outcome.exit, exit) << arguments << '\n' << outcome.out << outcome.err;
    EXPECT_THAT(outcome.out + outcome.err, testing::HasSubstr(words)) << arguments;
    return outcome;
  }

  void expect_verify(const std::string& arguments, const std::string& path, int exit, const std::string& words) {
    box_.write("path.json", path);
    expect_run("verify " + arguments + " path.json", exit, words);
  }

  Sandbox box_;
};

TEST_F(MeshCommands, CheckReportsTheShortestPath) {
  const auto report = nlohmann::json::parse(expect_run("elbow.json --certify --format json", 0).out);
  const auto& query = report["maps"][0]["queries"][0];
  EXPECT_EQ(report["maps"][0]["space"], "mesh");
  EXPECT_EQ(report["certified"], true);
  EXPECT_NEAR(query["reference"]["cost"].get<double>(), 2 * std::sqrt(6.5), 1e-12);
  EXPECT_EQ(query["results"][1]["solver"], "funnel");
  EXPECT_EQ(query["results"][1]["path"], nlohmann::json::parse("[[3.5, 0, 0.5], [1, 0, 1], [0.5, 0, 3.5]]"));
  expect_run("bare.json --start 3.5,0.5 --goal 0.5,3.5 --goal 2,0.5", 0, "cost 1.500");
  expect_run("bare.json --random-queries 30 -- pathproof serve --solver funnel", 0, "all 30 queries passed, certified");
  expect_run("elbow.json --solver astar", 2, "astar does not run on a mesh");
  expect_run("elbow.json --path-style waypoints", 2, "has no meaning on a mesh");
  expect_run("field elbow.json", 2, "field does not work on a mesh");
  box_.write("range.json", elbow(R"(, "queries": [{"start": [3.5, 0.5], "budget": 2}])"));
  expect_run("range.json", 2, "a mesh has only paths");
}

TEST_F(MeshCommands, EndsMustBeOnOneStoreyOfTheMesh) {
  expect_run("bare.json --start 3,3 --goal 0.5,0.5", 1, "the start is off the mesh");
  expect_run("bare.json --start 3,2 --goal 3,0 --snap", 0, "(3, 1) [snapped from (3, 2)]");
  expect_run("floors.json --start 2,0,1 --goal 1,2.9,2 -- pathproof serve", 0, "cost 7.000");
  expect_run("floors.json --start 2,3,1 --goal 1,0,2", 1, "cannot be reached");
  expect_run("floors.json --start 2,1 --goal 1,3,2", 2, "2 storeys at (2, 1), at the heights 0, 3");
  expect_run("floors.json --up z --random-queries 1", 2, "no polygon has an area");
}

TEST_F(MeshCommands, VerifyHoldsAPathToBeingTaut) {
  const std::string slack = "[[3.5, 0.5], [0.5, 0.5], [0.5, 3.5]]";
  expect_verify("elbow.json", "[[1, 1], [0.5, 3.5]]", 0, "OK: optimal");
  expect_verify("bare.json", "[[3.5, 0.5], [0.5, 3.5]]", 1, "leaves the mesh at (3, 1)");
  expect_verify("bare.json", "[[3.5, 0.5]]", 2, "nothing was judged");
  expect_verify("elbow.json", "[[0.5, 3.5], [1, 1], [3.5, 0.5]]", 1, "the path begins at (0.5, 3.5)");
  expect_verify("elbow.json", "null", 1, "missed_path");
  expect_verify("elbow.json", slack, 1, "slack: the path bends at (0.5, 0.5)");
  expect_verify("--allow-slack elbow.json", slack, 0, "OK: legal, cost 6.000 against 5.099, certified; 1.177 times");
  expect_verify("--allow-slack --bound 1.1 elbow.json", slack, 1, "suboptimal");
  expect_verify("--precision 3 elbow.json", slack, 2, "would pass nearly any path");
  box_.write("pathproof.json", R"({"allow_slack": true})");
  expect_verify("elbow.json", slack, 0, "slack allowed");
}

TEST_F(MeshCommands, ConvertAndBaselinesKeepAllThreeNumbers) {
  expect_run("convert floors.json --random-queries 8 -o copy.json", 0);
  EXPECT_EQ(expect_run("convert copy.json", 0).out, box_.read("copy.json"));
  expect_run("run copy.json --baseline base.txt --update-baseline", 0);
  expect_run("run copy.json --baseline base.txt", 0, "16 of 16 results with the baseline");
  expect_run("convert elbow.json -o elbow.obj", 0, "the queries are left out");
  EXPECT_THAT(box_.read("elbow.obj"), testing::EndsWith("v 0 0 4\nf 1 4 3 2\nf 1 6 5 4\n"));
  expect_run("convert elbow.json -o elbow.json", 2, "would overwrite");
  expect_run("convert elbow.json --to obj -o other.json", 2, "cannot write a mesh as obj");
}

TEST_F(MeshCommands, TellWallsFromRisersAndTakeSixDigits) {
  const std::string floor = "v 0 0 0\nv 20 0 0\nv 20 0 20\nv 0 0 20\nf 1 2 3 4\n";
  box_.write("wall.obj", floor + "v 10 0 0\nv 10 0 15\nv 10 2 15\nv 10 2 0\nf 5 6 7 8\n");
  expect_run("wall.obj --random-queries 1", 2, "this is level geometry");
  box_.write("step.obj", floor + "v 20 1 0\nv 20 1 20\nv 30 1 20\nv 30 1 0\nf 2 5 6 3\nf 5 8 7 6\n");
  expect_run("step.obj --start 5,5 --goal 25,5", 0, "cost 20.000");
  box_.write("dent.obj", "v 400 0 400\nv 401 0 400.334\nv 403 0 401\nv 400 0 403\nf 1 2 3 4\n");
  expect_run("dent.obj --random-queries 9 --certify", 0);
}

TEST_F(MeshCommands, LintFindsATearInHeightAndALinkThatGodotIgnores) {
  box_.write("tear.json",
             R"({"vertices": [[0, 0, 0], [4, 0, 0], [4, 0, 4], [0, 0, 4], [4, 0.2, 0], [8, 0, 0], [8, 0, 4]],
                              "polygons": [[0, 1, 2, 3], [4, 5, 6, 2]]})");
  expect_run("lint tear.json", 0, "a gap of up to 0.2 is a wall between them; --weld 0.5 closes it");
  box_.write("dead.tscn", R"tscn([gd_scene format=3]
[sub_resource type="NavigationMesh" id="m"]
vertices = PackedVector3Array(0, 0, 0, 4, 0, 0, 0, 0, 4)
polygons = [PackedInt32Array(0, 1, 2)]
[node name="Region" type="NavigationRegion3D"]
navigation_mesh = SubResource("m")
[node name="Jump" type="NavigationLink3D" parent="."]
start_position = Vector3(1, 0, 1)
end_position = Vector3(30, 0, 1)
)tscn");
  expect_run("lint dead.tscn", 1, "dead_link at (1, 1)");
}

TEST_F(MeshCommands, IndependentCasesPass) {
  if (std::getenv("PATHPROOF_CASES") == nullptr) GTEST_SKIP() << "PATHPROOF_CASES is not set";
  for (const std::string weight : {"1", "1.5"})
    expect_run(R"(run "$PATHPROOF_CASES/meshes" --certify --weight )" + weight, 0,
               "the reference with 120 expectations");
}

}  // namespace
}  // namespace pathproof::mesh
