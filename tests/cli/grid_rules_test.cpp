// Hexes, thin walls, added and turn costs, blocked ends and several goals, as a user meets them.
#include <gmock/gmock.h>

#include <cstdlib>
#include <numbers>

#include "support/gate.h"

namespace pathproof::grid {
namespace {

using testing::HasSubstr;

const std::string kOneWayWall =
    R"({"grid": ["S.G", "..."], "thin_walls": [{"from": [0, 0], "to": [1, 0], "one_way": true}]})";

nlohmann::json report_on(const std::string& map, const std::string& flags) {
  const Sandbox box;
  box.write("map", map);
  return json_of(box, "check", "map --certify --solver all " + flags);
}

double optimum_on(const std::string& map, const std::string& flags = "") {
  const nlohmann::json report = report_on(map, flags);
  EXPECT_EQ(report["exit"], 0) << flags << report.dump(1);
  return report["maps"][0]["queries"][0]["reference"]["cost"];
}

nlohmann::json result_of_path(const std::string& map, const std::string& path, const std::string& flags = "") {
  const Sandbox box;
  box.write("map", map);
  box.write("path.json", path);
  return json_of(box, "verify", "map path.json " + flags)["maps"][0]["queries"][0]["results"][0];
}

TEST(GridRules, HexLayoutsDifferInWhichCornersTouch) {
  for (const auto& [layout, cost] : {std::pair{"odd-r", 2}, {"even-r", 1}, {"odd-q", 2}, {"even-q", 1}}) {
    EXPECT_EQ(optimum_on("S.\n.G", std::string("--hex ") + layout), cost) << layout;
    EXPECT_EQ(optimum_on(".S\nG.", std::string("--hex ") + layout), 3 - cost) << layout;
  }
  EXPECT_EQ(result_of_path("S.\n.G", "[[0,0],[1,1]]", "--hex odd-r")["verdict"], "illegal");
}

TEST(GridRules, AnAddedCostIsNotStretchedByADiagonal) {
  const std::string map = "S##\n#4#\n##G";
  const std::string flags = "--diagonal --corners allow --diagonal-cost 1.4";
  EXPECT_NEAR(optimum_on(map, flags), 1.4 * 4 + 1.4, 1e-9);
  EXPECT_NEAR(optimum_on(map, flags + " --cost-model add"), 1.4 + 3 + 1.4, 1e-9);
}

TEST(GridRules, ATurnIsChargedOnceOrByItsAngle) {
  const std::string corner = "S..\n##.\n##G";
  EXPECT_EQ(optimum_on(corner, "--turn-cost 3"), 7);
  EXPECT_EQ(optimum_on(corner, "--turn-cost 3 --turn-charge angle"), 7);
  EXPECT_EQ(optimum_on(corner, "--turn-cost 3 --diagonal"), 7);
  EXPECT_EQ(optimum_on(corner, "--turn-cost 3 --diagonal --turn-charge angle"), 10);
  const nlohmann::json zigzag = result_of_path("S..\n...\n..G", "[[0,0],[1,0],[1,1],[2,1],[2,2]]", "--turn-cost 1");
  EXPECT_EQ(zigzag["verdict"], "suboptimal");
  EXPECT_EQ(zigzag["cost"], 7);
}

TEST(GridRules, TheFirstStepAfterALinkTurnsForFree) {
  EXPECT_EQ(optimum_on(R"({"grid": ["S.#.", "###G"], "links": [{"from": [1, 0], "to": [3, 0], "cost": 2}]})",
                       "--turn-cost 9"),
            4);
}

TEST(GridRules, AOneWayWallBlocksOneDirection) {
  EXPECT_EQ(optimum_on(kOneWayWall), 4);
  EXPECT_EQ(optimum_on(kOneWayWall, "--start 2,0 --goal 0,0"), 2);
  EXPECT_THAT(result_of_path(kOneWayWall, "[[0,0],[1,0],[2,0]]")["reason"].get<std::string>(), HasSubstr("thin wall"));
}

TEST(GridRules, ADiagonalNeedsAWayRoundThinWalls) {
  const std::string end_of_wall = R"({"grid": ["S.", ".G"], "thin_walls": [{"from": [0, 0], "to": [1, 0]}]})";
  EXPECT_EQ(optimum_on(end_of_wall, "--diagonal"), 2);
  EXPECT_NEAR(optimum_on(end_of_wall, "--diagonal --corners allow"), std::numbers::sqrt2, 1e-9);
  const std::string whole_wall =
      R"({"grid": ["S.", ".G"], "thin_walls": [{"from": [0, 0], "to": [1, 0]}, {"from": [0, 1], "to": [1, 1]}]})";
  EXPECT_EQ(result_of_path(whole_wall, "[[0,0],[1,1]]", "--diagonal --corners allow")["verdict"], "illegal");
}

TEST(GridRules, OnlyTheAllowedEndMayBeAWall) {
  EXPECT_EQ(optimum_on("#.#", "--start 0,0 --goal 2,0 --allow-blocked both"), 2);
  for (const auto& [end, status] : {std::pair{"start", "goal_blocked"}, {"goal", "start_blocked"}}) {
    const nlohmann::json report = report_on("#.#", std::string("--start 0,0 --goal 2,0 --allow-blocked ") + end);
    EXPECT_EQ(report["maps"][0]["queries"][0]["reference"]["status"], status);
  }
}

TEST(GridRules, SeveralGoalsMeanTheNearest) {
  const std::string map = R"({"grid": ["..S..."], "goals": [[5, 0], [0, 0]]})";
  EXPECT_EQ(optimum_on(map), 2);
  EXPECT_EQ(optimum_on(map, "--goal 5,0 --goal 1,0 -- pathproof serve"), 1);
  EXPECT_EQ(result_of_path(map, "[[2,0],[1,0],[0,0]]")["verdict"], "optimal");
  EXPECT_EQ(result_of_path(map, "[[2,0],[3,0],[4,0],[5,0]]")["verdict"], "suboptimal");
  EXPECT_EQ(result_of_path(map, "[[2,0],[1,0]]")["verdict"], "illegal");
  EXPECT_EQ(result_of_path(map, "null")["verdict"], "missed_path");
}

TEST(GridRules, WhatHasNoMeaningIsRefusedByName) {
  const Sandbox box;
  box.write("a.txt", "S...\n....\n...G");
  box.write("walls.json", kOneWayWall);
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"a.txt --hex odd-r --diagonal", "no diagonal steps"},
      {"a.txt --hex odd-r --agent-size 2", "on hexes"},
      {"walls.json --agent-size 2", "among thin walls"},
      {"a.txt --hex odd-r --solver jps", "needs square cells"},
      {"a.txt --turn-cost 1 --solver theta", "under a turn cost"},
      {"a.txt --goal 1,1 --goal 2,2" + planted(), "nearest"},
      {"soak a.txt --hex odd-r", "hex"},
      {"soak walls.json", "thin walls"},
      {"field a.txt --hex odd-r --visible", "hexes"}};
  for (const auto& [arguments, words] : refusals) {
    const Outcome outcome = box.run(arguments);
    EXPECT_EQ(outcome.exit, 2) << arguments;
    EXPECT_THAT(outcome.out + outcome.err, HasSubstr(words)) << arguments;
  }
}

TEST(GridRules, AFieldHoldsOnlyUnderItsOwnRules) {
  const Sandbox box;
  box.write("a.txt", "S33..\n3#32.\n33443\n.234G");
  for (const std::string rules : {"--hex even-q", "--diagonal --cost-model add", "--turn-cost 2"}) {
    ASSERT_EQ(box.run("field a.txt --format csv " + rules + " >field.csv").exit, 0);
    EXPECT_EQ(box.run("field a.txt --verify field.csv " + rules).exit, 0) << rules;
    EXPECT_EQ(box.run("field a.txt --verify field.csv --diagonal").exit, 1) << rules;
  }
}

TEST(GridRules, AZigzagFieldIsNotCalledOptimalUnderATurnCost) {
  const Sandbox box;
  box.write("a.txt", "S..\n...\n..G");
  box.write("field.json", R"({"arrows": [[[1,0],[0,1],[0,1]], [[1,0],[1,0],[0,1]], [[1,0],[1,0],null]]})");
  const Outcome outcome = box.run("field a.txt --turn-cost 4 --verify field.json");
  EXPECT_THAT(outcome.last_line(), testing::StartsWith("OK: each arrow is a best first move"));
  // From the start, four steps and three turns, where one turn would do.
  EXPECT_THAT(outcome.err, HasSubstr("up to 2.000 times"));
  EXPECT_EQ(box.run("field a.txt --turn-cost 4 --verify field.json --bound 1.9").exit, 1);
  EXPECT_EQ(box.run("field a.txt --turn-cost 4 --verify field.json --bound 2").exit, 0);
  box.write("b.json", R"({"grid": ["...", "...", "..."], "queries": [{"goals": [[2, 2]]}]})");
  box.write("port.py", R"(import json, sys
for message in map(json.loads, sys.stdin):
    arrows = sum(json.load(open("field.json"))["arrows"], [])
    hello = {"type": "hello", "protocol": 1, "supports": ["field"]}
    if message["type"] != "map":
        print(json.dumps({"id": message["id"], "arrows": arrows} if "id" in message else hello), flush=True))");
  EXPECT_THAT(
      box.run("b.json --turn-cost 4 -- python3 port.py").last_line(),
      testing::AllOf(testing::StartsWith("OK: each arrow is a best first move"), HasSubstr("up to 2.000 times")));
}

TEST(GridRules, OneOfSeveralGoalsOffTheMapGetsAWarning) {
  const Sandbox box;
  box.write("a.txt", "S..");
  EXPECT_THAT(box.run("a.txt --goal 2,0 --goal 0,2").err, HasSubstr("(0,2) is off the map"));
}

TEST(GridRules, LintSeesTheTrapBehindAOneWayWall) {
  const Sandbox box;
  box.write("a.json", R"({"grid": ["...."], "thin_walls": [{"from": [3, 0], "to": [2, 0], "one_way": true}]})");
  const nlohmann::json finding = json_of(box, "lint", "a.json")["findings"].at(0);
  EXPECT_EQ(finding["kind"], "trap");
  EXPECT_EQ(finding["at"], nlohmann::json({3, 0}));
}

TEST(GridRules, GeneratedFixturesPassUnderTheirRules) {
  const Sandbox box;
  ASSERT_EQ(box.run("generate --hex even-r --thin-walls --turn-cost 1 --size 9x7 --cases 10 -o made").exit, 0);
  const nlohmann::json report = json_of(box, "run", "made --certify");
  EXPECT_EQ(report["exit"], 0);
  EXPECT_EQ(report["maps"].at(9)["rules"]["hex"], "even-r");
  EXPECT_EQ(box.shell("grep -l thin_walls made/*").exit, 0);
}

TEST(GridRules, TheIndependentFixturesPassWithACertificate) {
  if (std::getenv("PATHPROOF_CASES") == nullptr) GTEST_SKIP() << "PATHPROOF_CASES is not set";
  const nlohmann::json report = json_of(Sandbox(), "run", "\"$PATHPROOF_CASES\"/grid-rules --solver all --certify");
  EXPECT_EQ(report["exit"], 0);
  EXPECT_EQ(report["summary"]["passed"], 360);
}

TEST(RosMetres, PlacesGoInAndComeOutInTheFrameOfTheMap) {
  const Sandbox box;
  box.write("m.pgm", "P2 4 2 255\n255 255 255 255\n255 255 255 255\n");
  box.write("m.yaml",
            "image: m.pgm\nresolution: 0.5\norigin: [-1, 10, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.2\n");
  const nlohmann::json query =
      json_of(box, "check", "m.yaml --metres --start=-0.9,10.1 --goal 0.6,10.9")["maps"][0]["queries"][0];
  EXPECT_EQ(query["start"], nlohmann::json({0, 1}));
  EXPECT_EQ(query["goal"], nlohmann::json({3, 0}));
  EXPECT_EQ(query["start_metres"], nlohmann::json({-0.75, 10.25}));
  EXPECT_EQ(query["reference"]["cost_metres"], 2);
  box.write("a.txt", "S.G");
  EXPECT_EQ(box.run("a.txt --metres --start 0,0").exit, 2);
}

}  // namespace
}  // namespace pathproof::grid
