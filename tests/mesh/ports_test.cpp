#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/gate.h"

// The starters, and libraries that nobody here wrote. docs/mesh-gate.md explains each library's faults.

namespace pathproof::mesh {
namespace {

const std::string kEveryMeshFlag = "--heights --links --edge-cases ";

void expect_to_pass_the_gate(const Sandbox& box, const std::string& flags, const std::string& port) {
  const auto report = json_of(box, "gate --space mesh", flags + " -- " + port);
  EXPECT_EQ(report["failures"].dump(), "[]") << flags;
  EXPECT_EQ(report["exit"], 0) << flags;
}

std::string verdict_on_mesh(const Sandbox& box, const std::string& fixture, const std::string& port) {
  box.write("mesh.json", fixture);
  return json_of(box, "check mesh.json", "-- " + port)["maps"][0]["queries"][0]["results"][0]["verdict"];
}

/// From its first bend, the path sees the next portal edge-on.
const std::string kEdgeOnPortal = R"({"vertices": [[0, 0], [4, 3], [3, 1], [1, 2], [1, 5], [1, 6]],
  "polygons": [[0, 2, 3], [1, 4, 2], [4, 5, 0, 3], [4, 1, 5]], "queries": [{"start": [2, 1], "goal": [2, 4]}]})";

struct MeshStarter {
  std::string language;
  std::string runtime;
  /// The file, and how to build it.
  std::string build;
  std::string command;
};

class MeshAdapter : public testing::TestWithParam<MeshStarter> {};

TEST_P(MeshAdapter, WorksAsPrinted) {
  const Sandbox box;
  const auto& [language, runtime, build, command] = GetParam();
  if (box.shell("command -v " + runtime).exit != 0) GTEST_SKIP() << "needs " << runtime;
  EXPECT_THAT(box.run("adapter --space mesh " + language).out, testing::HasSubstr("REPLACE THIS FUNCTION"));
  ASSERT_EQ(box.run(fmt::format("adapter {} --space mesh >{}", language, build)).exit, 0);
  expect_to_pass_the_gate(box, kEveryMeshFlag + "--cases 12 --max-size 5", command);
  EXPECT_EQ(verdict_on_mesh(box, kEdgeOnPortal, command), "optimal");
  box.write("grid.txt", "S.G");
  EXPECT_THAT(box.run("check grid.txt -- " + command).out, testing::HasSubstr("add --space mesh"));
}

INSTANTIATE_TEST_SUITE_P(MeshStarters, MeshAdapter,
                         testing::Values(MeshStarter{"python", "python3", "a.py", "python3 a.py"},
                                         MeshStarter{"javascript", "node", "a.js", "node a.js"},
                                         MeshStarter{"csharp", "mcs", "a.cs && mcs -warnaserror a.cs", "mono a.exe"},
                                         MeshStarter{"cpp", "c++",
                                                     "a.cpp && c++ -std=c++17 -Wall -Wextra -Werror a.cpp", "./a.out"}),
                         [](const auto& starter) { return starter.param.language; });

TEST(MeshLibrary, DetourPassesButForAnEdgeOnPortal) {
  const Sandbox box;
  if (!std::filesystem::exists("/usr/include/recastnavigation")) GTEST_SKIP() << "needs librecast-dev";
  ASSERT_EQ(box.shell("c++ -std=c++17 -I/usr/include/recastnavigation \"$SOURCE\"/tests/ports/detour.cc -lDetour").exit,
            0);
  expect_to_pass_the_gate(box, kEveryMeshFlag + "--triangles --cases 12 --max-size 6", "./a.out");
  expect_to_pass_the_gate(box, "--heights --links --cases 40", "./a.out");
  EXPECT_EQ(verdict_on_mesh(box, kEdgeOnPortal, "./a.out"), "slack");
  expect_to_pass_the_gate(box, "--triangles --precision 0.01 --cases 0 --max-size 4", "./a.out quantised");

  if (std::getenv("PATHPROOF_DATA") == nullptr) return;
  const std::string level = "\"$PATHPROOF_DATA\"/meshes/recast/dungeon_all_tiles_navmesh_32bit.bin";
  const Outcome outcome = box.run(fmt::format("check {0} --random-queries 200 -- ./a.out {0}", level));
  EXPECT_THAT(outcome.last_line(), testing::StartsWith("OK: legal and taut, all 200 queries passed"));
}

class MeshPackage : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(PATHPROOF_NODE_MODULES "/navcat"))
      GTEST_SKIP() << "scripts/test installs the packages";
  }

  static std::string port(const std::string& words) {
    return "env NODE_PATH='" PATHPROOF_NODE_MODULES "' node \"$SOURCE\"/tests/ports/published_mesh.js " + words;
  }

  Sandbox box;
};

TEST_F(MeshPackage, NavcatPassesOnTrianglesAndCutsACornerBeforeALink) {
  expect_to_pass_the_gate(box, "--triangles --heights --cases 6 --max-size 4", port("navcat"));
  EXPECT_EQ(verdict_on_mesh(box, kEdgeOnPortal, port("navcat")), "slack");
  const auto report =
      json_of(box, "gate --space mesh", "--triangles --links --cases 0 --max-size 4 -- " + port("navcat"));
  EXPECT_EQ(report["failures"].at(0)["verdict"], "illegal");
}

TEST_F(MeshPackage, ThreePathfindingSkipsTheFirstPortalAndPicksTheWrongIsland) {
  const std::string one_bend = R"({"vertices": [[0, -2], [4, 0], [3, 0], [1, 2]], "polygons": [[0, 1, 2], [3, 2, 1]],
    "queries": [{"start": [3, 0.5], "goal": [2.5, -0.5]}]})";
  EXPECT_EQ(verdict_on_mesh(box, one_bend, port("three-pathfinding checked")), "illegal");
  const std::string islands = R"({"vertices": [[0, 0], [3, 0], [0, 5], [3, 1], [4, 0], [3, 2]],
    "polygons": [[2, 0, 1], [5, 3, 4]], "queries": [{"start": [2.5, 0.5], "goal": [1, 1]}]})";
  EXPECT_EQ(verdict_on_mesh(box, islands, port("three-pathfinding")), "missed_path");
  EXPECT_EQ(verdict_on_mesh(box, islands, port("three-pathfinding checked")), "optimal");
}

TEST_F(MeshPackage, YukaThrowsOnlyWhereTheGoalCannotBeReached) {
  const auto failures =
      json_of(box, "gate --space mesh", "--cases 0 --max-size 3 -- " + port("yuka unmerged"))["failures"];
  ASSERT_EQ(failures.size(), 1);
  EXPECT_EQ(failures[0]["verdict"], "crash");
  EXPECT_EQ(failures[0]["hints"][0]["cause"], "endpoint");
}

}  // namespace
}  // namespace pathproof::mesh
