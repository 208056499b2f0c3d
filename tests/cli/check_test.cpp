#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/program.h"

namespace pathproof::grid {
namespace {

using Json = nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Outcome check(const std::string& map, const std::string& flags = "") {
  const Sandbox box;
  box.write("map.txt", map);
  return box.run("map.txt " + flags);
}

Outcome check_sample(const std::string& arguments) {
  return Sandbox().run("\"$SOURCE\"/maps/" + arguments);
}

std::string open_field(int width, int height) {
  std::string text;
  for (int y = 0; y < height; ++y) text += std::string(width, '.') + "\n";
  return text;
}

TEST(Check, DrawsTheRouteAndARowPerSolver) {
  const Outcome outcome = check("S.#.\n#.~G\n");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(outcome.out, HasSubstr("\nS*#.\n#**G\n"));
  for (const std::string solver : {"astar", "jps", "hpa", "theta", "flow"}) {
    EXPECT_THAT(outcome.out,
                testing::ContainsRegex("\n" + solver + " +8.000 +1.000 +[0-9]+ +[0-9]+ +[0-9.]+ [um]s +optimal"));
  }
  EXPECT_EQ(outcome.last_line(),
            "OK: optimal, cost 8.000; compared astar, jps, hpa, theta and flow with the reference");
  EXPECT_EQ(outcome.err, "");
  EXPECT_THAT(check("S.#.\n#.~G\n", "--quiet").out, Not(HasSubstr("*")));
}

TEST(Check, ClosesWithTheLineAndExitCodeThatScriptsExpect) {
  const std::vector<std::tuple<Outcome, int, std::string>> cases{
      {check("S.G", "--weight 0.5"), 0, "OK: optimal"},
      {check("S.G", "--solver none"), 0, "OK: only the reference ran"},
      {check_sample("greedy-pocket.txt --weight 2"), 0, "OK (weighted)"},
      {check_sample("greedy-pocket.txt --weight 2 --solver flow,astar"), 0, "OK: optimal"},
      {check_sample("greedy-pocket.txt --weight 2 --solver flow,astar --bound 1.1"), 1, "FAIL"},
      {check("S#G"), 1, "NO PATH"},
      {check("S#G", "--diagonal"), 1, "NO PATH"},
      {check("S#G", "--goal 1,0"), 1, "NO PATH: the goal is in a wall"},
      {check("S#G", "--start -1,0"), 1, "NO PATH: the start is off the map"},
      {check("; expect: no_path\nS#G"), 0, "NO PATH"},
      {check("S#G\n...", "--solver direct"), 0, "NO PATH"},
      {check("; expect: no_path\nS.G"), 1, "FAIL"},
      {check("; expect: 2\nS#G"), 1, "FAIL"},
      {check("; expect: 2.001\nS.G"), 1, "FAIL: expected a cost of 2.001"},
      {check("; expect: 2.0005\nS.G"), 0, "OK: optimal"},
      {check("S...G", "--max-expansions 2"), 1, "FAIL: astar: over_budget"},
      {check("S..#G", "--max-expansions 2"), 1, "FAIL"},
  };
  for (const auto& [outcome, exit, closing] : cases) {
    EXPECT_EQ(outcome.exit, exit) << outcome.out << outcome.err;
    EXPECT_THAT(outcome.last_line(), StartsWith(closing));
  }
}

TEST(Check, DrawsAFailureBesideTheOptimalPath) {
  const Outcome outcome = check_sample("heuristic-trap.txt --heuristic manhattan");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.err, HasSubstr("inadmissible"));
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("the path costs 17.828, but the optimum is 15.485; its first detour"),
                                 testing::ContainsRegex("astar, cost 17.828 +optimal, cost 15.485"), HasSubstr("X")));
}

TEST(Check, WaivesExpectationsOnlyWhenFlagsChangeTheRules) {
  const Outcome changed = check("; expect: 2\nS.\n.G", "--diagonal");
  EXPECT_THAT(changed.last_line(), StartsWith("OK: optimal, cost 1.414;"));
  EXPECT_THAT(changed.err, HasSubstr("expectations do not apply"));
  EXPECT_EQ(check_sample("corner-squeeze.txt --no-diagonal").exit, 2) << "no path is left to judge";
  EXPECT_EQ(check_sample("corner-one-side.txt --no-diagonal").exit, 0);
  EXPECT_EQ(check("; diagonal: true\n; expect: 2\nS.\n.G", "--diagonal --corners forbid").exit, 1);
  EXPECT_EQ(check("; expect: 9\nS.\n.G", "--corners allow").exit, 1);
  EXPECT_EQ(check("; expect: 9\nS.\n.G", "--start 0,0").exit, 1);
}

TEST(Check, RefusesBadUsage) {
  const std::vector<std::pair<std::string, std::string>> cases{{"--weight -1", "--weight"},
                                                               {"--weight nan", "--weight"},
                                                               {"--weight inf", "--weight"},
                                                               {"--bound 0.5", "--bound"},
                                                               {"--tolerance -1", "--tolerance"},
                                                               {"--diagonal-cost 3", "1 to 2"},
                                                               {"--solver astra", "did you mean 'astar'?"},
                                                               {"--solver ''", "unknown solver"},
                                                               {"--diagonl", "did you mean '--diagonal'?"},
                                                               {"--start 1", "X,Y"},
                                                               {"other.txt", "unexpected"},
                                                               {"--cluster-size 0", "--cluster-size"},
                                                               {"--max-expansions -1", "--max-expansions"},
                                                               {"--query 2", "no query 2"},
                                                               {"--weight", "--weight"},
                                                               {"--diagonal=false", "diagonal"},
                                                               {"--input-format json", "not valid JSON"}};
  for (const auto& [flags, words] : cases) {
    const Outcome outcome = check("S.G", flags);
    EXPECT_EQ(outcome.exit, 2) << flags;
    EXPECT_THAT(outcome.err, AllOf(HasSubstr(words), HasSubstr("fix: ")));
    EXPECT_EQ(outcome.out, "");
  }
  EXPECT_THAT(check("S..").err, HasSubstr("no goal"));
  for (const char* arguments : {"", "missing.txt", ".", "check"})
    EXPECT_EQ(Sandbox().run(arguments).exit, 2) << arguments;
}

TEST(Check, ReadsStandardInputAndFailsWhenItCannotWrite) {
  const Sandbox box;
  EXPECT_THAT(box.shell("echo S.G | pathproof check -").last_line(), StartsWith("OK: optimal, cost 2.000;"));
  EXPECT_EQ(box.shell("echo S.G | pathproof - >&-").exit, 2);
}

TEST(Check, ColoursOnlyATerminal) {
  const Sandbox box;
  box.write("a.txt", "S.G");
  EXPECT_THAT(box.run("a.txt").out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(box.run("a.txt --color always").out, HasSubstr("\x1b["));
  if (box.shell("script -qec true /dev/null").exit != 0) GTEST_SKIP() << "needs util-linux's script for a terminal";
  EXPECT_THAT(box.shell("TERM=xterm script -qec 'pathproof a.txt' /dev/null").out, HasSubstr("\x1b["));
  EXPECT_THAT(box.shell("TERM=xterm NO_COLOR=1 script -qec 'pathproof a.txt' /dev/null").out,
              AllOf(HasSubstr("S*G"), Not(HasSubstr("\x1b"))));
}

TEST(Check, CropsOrScalesALargeMap) {
  const Sandbox box;
  box.write("a.txt", open_field(300, 200));
  const std::string command = "COLUMNS=80 LINES=24 pathproof a.txt --solver astar --start 100,100 --goal ";
  EXPECT_THAT(box.shell(command + "104,100").out,
              AllOf(HasSubstr("\n............S***G............\n"), HasSubstr("cropped to x 88-116")));
  const std::string scaled = box.shell(command + "299,0").out;
  EXPECT_THAT(scaled,
              AllOf(HasSubstr("scaled to"), HasSubstr("S"), HasSubstr("G"), Not(testing::ContainsRegex("[^\n]{81}"))));
  EXPECT_LT(std::count(scaled.begin(), scaled.end(), '\n'), 36);
  EXPECT_THAT(box.shell(command + "299,0 --whole-map").out, HasSubstr(std::string(300, '.')));
}

TEST(Check, ShowsWhatEachSearchTouched) {
  EXPECT_THAT(check("..S.G..", "--show expanded --solver astar,flow").out,
              testing::ContainsRegex("\n\\.\\.S\\*G\\.\\. +ooS\\*Goo\n"));
}

TEST(Check, KeepsUsersTextFromDrivingTheTerminal) {
  const Sandbox box;
  box.write("a\x1b[2J\xff.json", R"({"grid": ["SG"], "queries": [{"name": "\u001b[31m\nOK: optimal"}]})");
  EXPECT_THAT(box.run("a*.json").out, AllOf(Not(HasSubstr("\x1b")), HasSubstr("\\x1b[31m\\x0aOK")));
  EXPECT_EQ(Json::parse(box.run("a*.json --format json").out)["maps"][0]["queries"][0]["name"],
            "\x1b[31m\nOK: optimal");
}

TEST(CheckJson, HoldsEveryField) {
  Json report = Json::parse(check("S...\n###.\n...G", "--format json --certify --solver astar,direct").out);
  Json& map = report["maps"][0];
  Json& query = map["queries"][0];
  EXPECT_EQ(map["prepare_micros"].size(), 2);
  map.erase("prepare_micros");
  for (Json* timed : {&query["reference"], &query["results"][0], &query["results"][1]})
    EXPECT_EQ(timed->erase("micros"), 1);
  EXPECT_EQ(report, Json::parse(R"({"format": 1, "pass": true, "certified": true, "passed_over": 0,
    "summary": {"passed": 1, "failed": 0, "skipped": 0, "errors": 0},
    "maps": [{"file": "map.txt", "space": "grid", "width": 4, "height": 3, "open_cells": 9,
      "rules": {"diagonal": false, "corners": "forbid", "diagonal_cost": 1.4142135623730951, "charge": "entered",
                "hex": "none", "cost_model": "multiply", "turn_cost": 0, "turn_charge": "flat", "allow_blocked": "none"},
      "queries": [{"number": 1, "task": "path", "start": [0, 0], "goal": [3, 2], "pass": true,
        "reference": {"status": "found", "cost": 5.0, "expanded": 6, "certified": true},
        "results": [{"solver": "astar", "status": "found", "verdict": "optimal", "pass": true, "cost": 5.0, "reference_cost": 5.0,
                     "ratio": 1.0, "bound": 1.0, "expanded": 6, "path": [[0, 0], [1, 0], [2, 0], [3, 0], [3, 1], [3, 2]]},
                    {"solver": "direct", "status": "blocked", "verdict": "no_path", "pass": true, "cost": null,
                     "reference_cost": 5.0, "ratio": null, "bound": null, "expanded": 0, "path": null}]}]}]})"));
}

TEST(CheckJson, GivesAWitnessForACostFailure) {
  const Json report = Json::parse(check_sample("heuristic-trap.txt --heuristic manhattan --format json").out);
  const Json& result = report["maps"][0]["queries"][0]["results"][0];
  EXPECT_EQ(report["summary"]["failed"], 1);
  EXPECT_EQ(result["verdict"], "suboptimal");
  EXPECT_EQ(result["reference_path"].back(), Json::parse("[13, 5]"));
  EXPECT_NE(result["reference_path"], result["path"]);
}

TEST(CheckJson, ComparesAnyAnglePathsInTrueLengths) {
  const Json report =
      Json::parse(check("S.\n.G", "--diagonal --diagonal-cost 1 --solver astar,theta --format json").out);
  const Json& results = report["maps"][0]["queries"][0]["results"];
  EXPECT_EQ(results[0]["reference_cost"], 1.0);
  EXPECT_EQ(results[1]["reference_cost"], std::sqrt(2.0));
  EXPECT_EQ(report["pass"], true);
}

TEST(CheckJson, ListsAnUnreadableFile) {
  const Outcome outcome = check("S?G", "--format json");
  const Json report = Json::parse(outcome.out);
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_EQ(report["pass"], false);
  EXPECT_EQ(report["summary"]["errors"], 1);
  EXPECT_THAT(report["maps"][0]["error"].get<std::string>(), StartsWith("map.txt:1:2"));
}

TEST(Check, DropsNoExpectationUnseen) {
  EXPECT_EQ(check("; expect: found\nS#G", "--diagonal").exit, 1);
  EXPECT_THAT(check("; expect: 2\nS#G", "--diagonal --format json").out, HasSubstr("\"expectation_waived\": true"));
  EXPECT_EQ(check("; expect: 99\nS..", "--goal 2,0").exit, 1);
  EXPECT_EQ(
      check(R"({"grid": ["S.G"], "queries": [{"expect": {"cost": 2}}, {"expect": {"cost": 9}}]})", "--start 0,0").exit,
      1);
}

TEST(Check, DrawsTheCellsThatALineIsChargedFor) {
  EXPECT_THAT(check("S9.\n..G", "--solver direct").out, HasSubstr("\nS*.\n.*G\n"));
  EXPECT_THAT(check("S#.\n..G", "--solver direct").out, HasSubstr("\nSX.\n..G\n"));
}

}  // namespace
}  // namespace pathproof::grid
