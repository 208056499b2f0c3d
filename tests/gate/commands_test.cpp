#include <fmt/format.h>
#include <gmock/gmock.h>

#include "gate/gate.h"
#include "spaces/grid/gate/grid_gate.h"
#include "spaces/grid/model/grid_map.h"
#include "support/gate.h"
#include "support/maps.h"

namespace pathproof::grid {
namespace {

using Json = nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

/// Only the smaller maps, for tests of something other than the gate's reach.
const std::string kBrief = " --cases 20 --max-size 12 ";

TEST(Gate, SaysWhatAPassCovered) {
  const Json report = json_of(Sandbox(), "gate", "--diagonal --cases 40 -- pathproof serve --solver jps");
  ASSERT_EQ(report["exit"], 0);
  std::map<std::string, Json> groups;
  for (const Json& row : report["coverage"]) groups[row["group"]] = row;
  EXPECT_EQ(groups.size(), 13);
  EXPECT_GT(std::max(groups["wide"]["largest"][0], groups["wide"]["largest"][1]), 256);
  EXPECT_GT(groups["large"]["most_expanded"], 10000);
  EXPECT_GT(groups["sealed"]["unreachable"], 0);
}

TEST(Gate, HoldsAPortToItsBoundAndStyle) {
  const Sandbox box;
  EXPECT_EQ(box.run("gate --diagonal" + kBrief + "-- pathproof serve --weight 1.5").exit, 1);
  EXPECT_THAT(box.run("gate --diagonal --bound 1.5" + kBrief + "-- pathproof serve --weight 1.5").last_line(),
              testing::StartsWith("OK (weighted)"));
  EXPECT_EQ(
      box.run("gate --diagonal --diagonal-cost 1 --path-style any-angle" + kBrief + "-- pathproof serve --solver theta")
          .exit,
      0);
  EXPECT_EQ(box.run("gate --path-style waypoints" + kBrief + planted("waypoints no-start")).exit, 0);
  EXPECT_EQ(json_of(box, "gate", "--max-expansions 1000" + kBrief + planted())["failures"].at(0)["verdict"],
            "protocol");
}

TEST(Gate, GivesFlagsUnderWhichThePortPasses) {
  const Sandbox box;
  const std::string port = planted("corners=allow diagonal_cost=1.5 claims");
  const Json report = json_of(box, "gate", "--diagonal" + kBrief + port);
  EXPECT_EQ(report["failures"].at(0)["hints"].at(0)["flags"], Json({"--corners", "allow", "--diagonal-cost", "1.5"}));
  EXPECT_EQ(box.run("gate --diagonal --corners allow --diagonal-cost 1.5" + kBrief + port).exit, 0);
}

TEST(Gate, SavesBesideEarlierFixtures) {
  const Sandbox box;
  box.write("saved/suboptimal-1.json", "precious");
  EXPECT_THAT(box.run("gate --diagonal --save saved" + kBrief + planted("manhattan")).out,
              HasSubstr("pathproof check saved/suboptimal-2.json -- node"));
  EXPECT_EQ(box.read("saved/suboptimal-1.json"), "precious");
  EXPECT_EQ(box.run("gate --save saved/suboptimal-1.json/x" + planted()).exit, 2);
}

TEST(Gate, SaysWhenTimeRanOutEarly) {
  const Outcome outcome = Sandbox().run("gate --time 0.001 --max-size 12 -- pathproof serve");
  EXPECT_THAT(outcome.out, HasSubstr("--time ran out"));
  EXPECT_THAT(outcome.err, HasSubstr("warning"));
}

TEST(Gate, RefusesToRunWithoutAPort) {
  const Sandbox box;
  box.write("a.txt", "SG");
  for (const char* arguments : {"gate", "gate --", "a.txt --", "probe", "gate node x.js",
                                "gate --time 1 --write-requests r", "gate --answers a -- cat"}) {
    EXPECT_EQ(box.run(arguments).exit, 2) << arguments;
  }
}

TEST(Gate, JudgesAnswersFromAFile) {
  const Sandbox box;
  const std::string gate = "pathproof gate --diagonal" + kBrief;
  ASSERT_EQ(
      box.shell(gate +
                "--write-requests in && pathproof serve <in >good && pathproof serve --heuristic manhattan <in >bad")
          .exit,
      0);
  EXPECT_EQ(box.shell("sort good >sorted; " + gate + "--answers sorted").exit, 0);
  EXPECT_THAT(box.shell(gate + "--answers bad").out, AllOf(HasSubstr("hint (heuristic)"), HasSubstr("FAIL")));
  const std::vector<std::pair<std::string, std::string>> wrong{
      {"sed '$d' good >a; " + gate + "--answers a", "is missing"},
      {"cat good good >a; " + gate + "--answers a", "answered on line 1 too"},
      {gate + "--seed 2 --answers good", "is missing"},
      {gate + "--corners allow --answers good", "is missing"},
      {gate + "--cases 10 --answers good", "answers no request"},
      {gate + "--answers in", "is missing"}};
  for (const auto& [command, words] : wrong) {
    const Outcome outcome = box.shell(command);
    EXPECT_EQ(outcome.exit, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr(words));
  }
}

TEST(Probe, PrintsTheFlagsOfEachPort) {
  const std::vector<std::pair<std::string, std::string>> ports{
      {"diagonal=false", "--terrain fractional"},
      {"diagonal=false ignores-terrain", "--terrain none"},
      {"corners=allow", "--diagonal --corners allow --terrain fractional"},
      {"corners=one-side diagonal_cost=1.4", "--diagonal --corners one-side --diagonal-cost 1.4 --terrain fractional"},
      {"diagonal_cost=1.41", "--diagonal --diagonal-cost 1.41 --terrain fractional"},
      {"diagonal_cost=1", "--diagonal --diagonal-cost 1 --terrain fractional"},
      {"diagonal_cost=1.37 claims no-start", "--diagonal --diagonal-cost 1.37 --terrain fractional"},
      {"charge=mean waypoints float32 claims", "--diagonal --charge mean --terrain fractional --path-style waypoints"}};
  for (const auto& [words, flags] : ports)
    EXPECT_EQ(Sandbox().run("probe --cases 10" + planted(words)).last_line(), "flags: " + flags) << words;
  EXPECT_EQ(Sandbox().run("probe --cases 10 -- pathproof serve --solver theta").last_line(),
            "flags: --diagonal --terrain fractional --thin-walls --path-style any-angle");
  EXPECT_EQ(Sandbox().run("probe" + planted("reversed")).exit, 1);
}

struct Starter {
  std::string language;
  std::string runtime;
  /// Builds the printed file and runs the gate, with the flags in $FLAGS.
  std::string script;
  /// Succeeds if the runtime is there, where its name alone cannot tell.
  std::string probe = "command -v " + runtime;
};

const std::string kHasJava17 = "javac --release 17 -version";
const std::string kGodot4 = "\"$(command -v godot4 || command -v godot)\"";
const std::string kEngineStubs = "\"$SOURCE\"/tests/ports/engines/";
const std::string kRunUnityStub =
    "mcs -warnaserror a.cs " + kEngineStubs + "unity_*.cs && mono a.exe $(sed -n 's|^// *Unity -batchmode||p' a.cs)";

/// Gates a command that turns requests.jsonl into answers.jsonl.
std::string gate_by_files(const std::string& command) {
  return "pathproof gate $FLAGS --write-requests requests.jsonl && " + command +
         "; pathproof gate $FLAGS --answers answers.jsonl";
}

class Adapter : public testing::TestWithParam<Starter> {};

TEST_P(Adapter, PassesTheGateAsPrinted) {
  const Sandbox box;
  if (box.shell(GetParam().probe).exit != 0) GTEST_SKIP() << "needs " << GetParam().runtime;
  EXPECT_THAT(box.run("adapter " + GetParam().language).out, HasSubstr("REPLACE THIS FUNCTION"));
  for (const std::string rules : {"--diagonal --corners one-side --charge mean --terrain fractional", ""}) {
    const Outcome outcome = box.shell(fmt::format("FLAGS='--edge-cases {}{}'; pathproof adapter {} >{}", rules, kBrief,
                                                  GetParam().language, GetParam().script));
    EXPECT_THAT(outcome.last_line(), testing::StartsWith("OK: optimal")) << outcome.out << outcome.err;
  }
}

INSTANTIATE_TEST_SUITE_P(
    Starters, Adapter,
    testing::Values(
        Starter{"python", "python3", "a.py && pathproof gate $FLAGS -- python3 a.py"},
        Starter{"javascript", "node", "a.js && pathproof gate $FLAGS -- node a.js"},
        Starter{"cpp", "c++",
                "a.cpp && c++ -std=c++17 -Wall -Wextra -Werror a.cpp && pathproof gate $FLAGS -- ./a.out"},
        Starter{"csharp", "mcs", "a.cs && mcs -warnaserror a.cs && pathproof gate $FLAGS -- mono a.exe"},
        Starter{"lua", "lua5.4", "a.lua && pathproof gate $FLAGS -- lua5.4 a.lua"},
        Starter{"gdscript", "godot3-server", "a.gd && " + gate_by_files("HOME=$PWD godot3-server --no-window -s a.gd")},
        Starter{"java", "JDK 17", "Adapter.java && pathproof gate $FLAGS -- java Adapter.java", kHasJava17},
        Starter{"rust", "rustc", "a.rs && rustc -O a.rs && pathproof gate $FLAGS -- ./a"},
        Starter{"godot4", "Godot 4", "a.gd && " + gate_by_files("HOME=$PWD " + kGodot4 + " --headless -s a.gd"),
                kGodot4 + " --headless --version | grep '^4[.]'"},
        Starter{"unity", "mcs", "a.cs && " + gate_by_files(kRunUnityStub)}),
    [](const auto& starter) { return starter.param.language; });

/// Here a script only turns requests.jsonl into answers.jsonl. Java and Unity run with a decimal comma.
class AdapterOnWindowsText : public testing::TestWithParam<Starter> {};

TEST_P(AdapterOnWindowsText, KeepsTheOtherRulesAsPrinted) {
  const Sandbox box;
  if (box.shell(GetParam().probe).exit != 0) GTEST_SKIP() << "needs " << GetParam().runtime;
  const Outcome outcome = box.shell(
      "FLAGS='--diagonal --corners allow --charge left --diagonal-cost 1.5 --terrain fractional --edge-cases "
      "--cases 20 --max-size 8'; " +
      gate_by_files(fmt::format(R"(awk '{{ print $0 "\r" }}' requests.jsonl >crlf && mv crlf requests.jsonl && )"
                                "pathproof adapter {} >{}",
                                GetParam().language, GetParam().script)));
  EXPECT_THAT(outcome.last_line(), testing::StartsWith("OK: optimal")) << outcome.out << outcome.err;
}

INSTANTIATE_TEST_SUITE_P(
    Starters, AdapterOnWindowsText,
    testing::Values(Starter{"java", "JDK 17",
                            "Adapter.java && java -Duser.language=de Adapter.java <requests.jsonl >answers.jsonl",
                            kHasJava17},
                    Starter{"rust", "rustc", "a.rs && rustc a.rs && ./a <requests.jsonl >answers.jsonl"},
                    Starter{"godot4", "godot3-server",
                            "a.gd && sed -f " + kEngineStubs +
                                "godot4_on_3.sed a.gd >b.gd && HOME=$PWD godot3-server --no-window -s b.gd"},
                    Starter{"unity", "mcs", "a.cs && " + kRunUnityStub}),
    [](const auto& starter) { return starter.param.language; });

TEST(AdapterCommand, TakesShortNamesInEverySpace) {
  const Sandbox box;
  for (const std::string command : {"adapter ", "adapter --space graph "}) {
    for (const auto& [alias, name] : {std::pair{"py", "python"}, {"js", "javascript"}, {"cs", "csharp"}}) {
      EXPECT_THAT(box.run(command + alias).out, AllOf(HasSubstr("REPLACE THIS"), box.run(command + name).out)) << alias;
    }
  }
}

TEST(AdapterCommand, WritesANewFileAndOverwritesNone) {
  const Sandbox box;
  ASSERT_EQ(box.run("adapter python -o a.py").exit, 0);
  EXPECT_EQ(box.read("a.py"), box.run("adapter python").out);
  box.write("a.py", "my search");
  const Outcome again = box.run("adapter python -o a.py");
  EXPECT_EQ(again.exit, 2);
  EXPECT_THAT(again.err, HasSubstr("the file exists"));
  EXPECT_EQ(box.read("a.py"), "my search");
}

TEST(AdapterCommand, NamesTheStartersThatThereAre) {
  const Sandbox box;
  const Outcome lacking = box.run("adapter rust --space graph");
  EXPECT_EQ(lacking.exit, 2);
  EXPECT_THAT(lacking.err, AllOf(HasSubstr("no rust starter for a graph"), HasSubstr("python, javascript or csharp")));
  const Outcome unknown = box.run("adapter godot");
  EXPECT_EQ(unknown.exit, 2);
  EXPECT_THAT(unknown.err, HasSubstr("godot4"));
  EXPECT_THAT(box.run("adapter gdscript").out, testing::StartsWith("# A pathproof adapter for Godot 3"));
}

TEST(AdapterCommand, PrintsCSharpThatHidesNoNameOfTheGame) {
  const Sandbox box;
  if (box.shell("command -v mcs").exit != 0) GTEST_SKIP() << "needs mcs";
  box.write("game.cs", R"(using UnityEngine;
    public class Graph { }
    public class Adapter { }
    public class Path { }
    public static class Level { public static UnityEngine.Grid Make() => new Grid(); })");
  for (const std::string space : {"grid", "graph"}) {
    const Outcome outcome =
        box.shell(fmt::format("pathproof adapter cs --space {} >a.cs && pathproof adapter unity >b.cs && "
                              "mcs -warnaserror -target:library a.cs b.cs game.cs {}unity_stubs.cs",
                              space, kEngineStubs));
    EXPECT_EQ(outcome.exit, 0) << outcome.out << outcome.err;
  }
}

TEST(AdapterCommand, PrintsStartersThatReportAnException) {
  const Sandbox box;
  if (box.shell("command -v mcs && " + kHasJava17).exit != 0) GTEST_SKIP() << "needs mcs and JDK 17";
  box.write("throw.sed", R"(s/var frontier/if (start.x >= 0) throw new ArithmeticException("a \\"bad\\" step"); &/)");
  box.write("map.txt", "SG");
  for (const std::string& script :
       {std::string("java | sed -f throw.sed >Adapter.java && pathproof map.txt -- java Adapter.java"),
        "unity | sed -f throw.sed >a.cs && FLAGS='--cases 0 --max-size 2' && " + gate_by_files(kRunUnityStub)}) {
    const Outcome outcome = box.shell("pathproof adapter " + script);
    EXPECT_EQ(outcome.exit, 1) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("ArithmeticException: a \"bad\" step"));
  }
}

TEST(Verify, JudgesARecordedPathInEachNotation) {
  const Sandbox box;
  box.write("map.txt", "S#G\n...");
  const std::vector<std::tuple<std::string, std::string, int>> cases{
      {"[[0,0],[0,1],[1,1],[2,1],[2,0]]", "", 0},
      {"x,y\r\n0,1\r\n1,1\r\n\r\n2,1\r\n2,0", "", 0},
      {"y;x\n1;0\n1;1\n1;2\n0;2", "", 0},
      {R"([{"x": 0, "y": 1}, {"x": 2, "y": 1}, {"x": 2, "y": 0}])", "--path-style waypoints", 0},
      {"(1, 2)\n(1, 1)\n(2, 1)\n(3, 1)\n(3, 2)", "--index-base 1 --flip-y", 0},
      {R"({"path": [[0,1],[1,1],[2,1],[2,0]], "cost": 5})", "", 1},
      {"0,0\n1,0\n2,0", "", 1},
      {"0,0\n0,1", "", 1},
      {"sep=;\n0;1\n1;1\n2;1\n2;0", "", 0},
      {"// recorded\n[[0,1],[1,1],[2,1],[2,0]]", "", 0},
      {"null", "", 1},
      {R"({"path": [[0,1],[1,1],[2,1],[2,0]], "error": "boom"})", "", 1},
      {"", "", 2},
      {"0,0\n0,one", "", 2},
      {"[[0,0],[1]]", "", 2}};
  for (const auto& [text, flags, exit] : cases) {
    box.write("path", text);
    EXPECT_EQ(box.run("verify map.txt path " + flags).exit, exit) << text;
  }
}

TEST(Generate, WritesFixturesThatPassAndRepeat) {
  const Sandbox box;
  EXPECT_EQ(box.shell("pathproof generate --diagonal --terrain fractional --cases 12 -o g && for f in g/*; do "
                      "pathproof $f || exit 9; done")
                .exit,
            0);
  EXPECT_EQ(box.run("generate --seed 5").out, box.run("generate --seed 5").out);
  EXPECT_NE(box.run("generate --seed 5").out, box.run("generate --seed 6").out);
  EXPECT_THAT(box.shell("pathproof generate --family maze --size 31x9 | pathproof -").out, HasSubstr("31x9"));
}

TEST(Cases, SurviveBeingWrittenAndRead) {
  std::mt19937 random(2);
  for (int round = 0; round < 300; ++round) {
    GridScenario scenario = random_scenario(random, 9, 3);
    for (int x = 0; x < scenario.grid.width() && round % 9 == 0; ++x) {
      for (int y = 0; y < scenario.grid.height(); ++y) scenario.grid.set_cost({x, y}, 1 + 0.01 * x + 0.1 * y);
    }
    scenario.before = {random_scenario(random, 4, 1)};
    Scenario expecting = to_model(scenario);
    add_expectations(expecting);
    scenario = from_model(expecting);
    const GridScenario again = read_text(json_map(scenario)).scenario;
    ASSERT_EQ(again.grid, scenario.grid);
    ASSERT_EQ(again.before.at(0).grid, scenario.before[0].grid);
    ASSERT_EQ(again.rules, scenario.rules.in_force());
    ASSERT_EQ(first_failure(again, check_scenario(again, options_for({}))), "");
  }
}

TEST(Gate, ListsWhatItsFlagsAskedForButNoMapHad) {
  const Sandbox box;
  const std::string gate = "gate --agent-size 2 --max-size 4 --links --cases ";
  EXPECT_THAT(box.run(gate + "0 -- pathproof serve").out, HasSubstr("links (no map had any"));
  EXPECT_THAT(box.run(gate + "50 -- pathproof serve").out, testing::Not(HasSubstr("links (no map")));
}

TEST(Cases, KeepToTheirOptions) {
  for (const Terrain terrain : {Terrain::none, Terrain::whole}) {
    const GridGate gate({.rules = {.diagonal = true}, .terrain = terrain, .max_side = 10}, PathStyle::cells);
    for (std::size_t i = 0; i < gate.fixed_cases() + 400; ++i) {
      const GridScenario scenario = from_model(gate.case_at(i).scenario);
      const Grid& grid = scenario.grid;
      ASSERT_LE(std::max(grid.width(), grid.height()), 10);
      for (const double cost : grid.costs())
        ASSERT_TRUE(cost == static_cast<int>(cost) && cost <= (terrain == Terrain::none ? 1 : 9));
      for (const Query& query : scenario.queries)
        ASSERT_TRUE(grid.is_open(cell_at(query.start)) && grid.is_open(cell_at(query.goal))) << i;
    }
  }
}

}  // namespace
}  // namespace pathproof::grid
