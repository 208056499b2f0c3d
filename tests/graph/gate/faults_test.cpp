#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/gate.h"

namespace pathproof::graph {
namespace {

struct GraphFault {
  std::string words;
  std::string flags;
  /// The first hint, some of its words, and its flags.
  std::string cause;
  std::string evidence;
  std::vector<std::string> advice;
  std::size_t most_nodes = 8;
};

std::string name_of_graph_fault(const testing::TestParamInfo<GraphFault>& info) {
  return test_name_of(info.param.words);
}

std::string planted_graph_port(const std::string& words = "") {
  return " -- node \"$SOURCE\"/tests/ports/planted_graph.js " + words;
}

nlohmann::json graph_gate_report(const Sandbox& box, const std::string& arguments) {
  const Outcome outcome = box.run("gate --space graph --format json --cases 200 " + arguments);
  nlohmann::json report = nlohmann::json::parse(outcome.out, nullptr, false);
  if (!report.is_object()) throw std::runtime_error("no report: " + outcome.out + outcome.err);
  EXPECT_EQ(outcome.exit, report["pass"] == true ? 0 : 1);
  report.erase("micros");
  return report;
}

void expect_graph_fault(const nlohmann::json& report, const GraphFault& fault) {
  SCOPED_TRACE(report["failures"].dump());
  const nlohmann::json& failure = report["failures"].at(0);
  EXPECT_EQ(failure["reproduced"], true);
  EXPECT_LE(failure["fixture"]["nodes"].size(), fault.most_nodes);
  const nlohmann::json& hint = failure["hints"].at(0);
  EXPECT_EQ(hint["cause"], fault.cause);
  EXPECT_THAT(hint["evidence"].get<std::string>(), testing::HasSubstr(fault.evidence));
  EXPECT_EQ(hint["flags"], fault.advice);
}

class GraphPlanted : public testing::TestWithParam<GraphFault> {};

TEST_P(GraphPlanted, IsCaughtShrunkExplainedAndSaved) {
  const Sandbox box;
  const auto report = graph_gate_report(box, "--save saved " + GetParam().flags + planted_graph_port(GetParam().words));
  expect_graph_fault(report, GetParam());
  const nlohmann::json& failure = report["failures"].at(0);
  EXPECT_EQ(box.shell(failure["replay"]).exit, 1);
  EXPECT_EQ(box.run("check " + failure["file"].get<std::string>() + planted_graph_port()).exit, 0);
}

INSTANTIATE_TEST_SUITE_P(
    GraphFaults, GraphPlanted,
    testing::Values(
        GraphFault{"undirected", "", "direction", "taken backwards", {"--two-way"}},
        GraphFault{
            "dijkstra both-ends backward-along-forward", "", "direction", "two-way graphs passed", {"--two-way"}},
        GraphFault{"by-length", "", "cost", "its length", {"--terrain", "none"}},
        GraphFault{"breadth-first", "", "cost", "number of edges"},
        GraphFault{"dijkstra truncates", "--two-way", "cost", "rounded down"},
        GraphFault{"last-parallel", "--edge-cases --two-way", "cost", "last of parallel"},
        GraphFault{"zero-is-missing", "--edge-cases --two-way", "cost", "no edge"},
        GraphFault{"one-cost-a-pair", "", "cost", "share one cost"},
        GraphFault{"manhattan", "--terrain none", "heuristic", "Manhattan"},
        GraphFault{"squared", "", "heuristic", "squared"},
        GraphFault{"unscaled", "--terrain fractional", "heuristic", "less than their length"},
        GraphFault{"stops-on-sight", "", "early_stop", "first sees the goal"},
        GraphFault{"dijkstra both-ends first-contact", "--two-way", "early_stop", "both ends"},
        GraphFault{"first-route", "", "queue", "ignores a better route"},
        GraphFault{"old-priority", "", "queue", "up its queue"},
        GraphFault{"heap-parent", "", "queue", "holds only the port's route", {}, 12},
        GraphFault{"keeps-costs", "", "stale_state", "same map"}, GraphFault{"reversed", "", "output", "backwards"},
        GraphFault{"from-one", "", "output", "from 1"}, GraphFault{"zero-is-no-parent", "", "output", "parent of 0"},
        GraphFault{"no-empty-trip", "", "endpoint", "start is the goal"},
        GraphFault{"small-infinity", "--two-way", "termination", "cost"},
        GraphFault{"eight-neighbours", "", "termination", "edges that leave", {}, 10}),
    name_of_graph_fault);

TEST(GraphGate, NamesNoFlagUnderWhichThePortStillFails) {
  const auto report = graph_gate_report(Sandbox(), planted_graph_port("undirected no-empty-trip"));
  EXPECT_THAT(report.dump(), testing::HasSubstr(R"("cause":"direction")"));
  EXPECT_THAT(report["failures"].dump(), testing::Not(testing::HasSubstr("--two-way")));
}

TEST(GraphGate, MakesLargerGraphsWhenTinyOnesFitSeveralCauses) {
  const std::string hints = Sandbox().run("gate --space graph --cases 0" + planted_graph_port("first-route")).out;
  EXPECT_THAT(hints, testing::HasSubstr("hint (queue)"));
  EXPECT_THAT(hints, testing::Not(testing::HasSubstr("times the distance")));
}

TEST(GraphGate, GivesTheSameReportOnEveryRun) {
  const std::string run = "--two-way --seed 4" + planted_graph_port("weighted");
  const auto report = graph_gate_report(Sandbox(), run);
  expect_graph_fault(report, {"", "", "heuristic", "1.5 times"});
  EXPECT_EQ(graph_gate_report(Sandbox(), run), report);
}

TEST(GraphGate, PassesCorrectPortsOfEveryDesign) {
  const std::vector<std::pair<std::string, std::string>> runs{
      {"float32 unscaled", ""},
      {"float32 unscaled no-start", "--terrain none --edge-cases"},
      {"dijkstra both-ends float32", "--terrain fractional --edge-cases"},
      {"bellman-ford", "--two-way --terrain fractional --edge-cases"},
      {"weighted", "--bound 1.5 --two-way"},
      {"undirected by-length", "--two-way --terrain none"}};
  for (const auto& [words, flags] : runs)
    EXPECT_EQ(graph_gate_report(Sandbox(), flags + planted_graph_port(words))["failures"].dump(), "[]") << words;
}

TEST(GraphGate, RefusesWhatHasNoMeaningOnAGraph) {
  for (const std::string flag : {"--partial", "--path-style waypoints", "--shortest-bound 2", "--max-size 1"}) {
    const Outcome outcome = Sandbox().run("gate --space graph " + flag + planted_graph_port());
    EXPECT_EQ(outcome.exit, 2) << flag;
    EXPECT_THAT(outcome.err, testing::HasSubstr(flag.substr(0, flag.find(' '))));
  }
}

TEST(GraphGenerate, WritesFixturesThatPass) {
  const Sandbox box;
  EXPECT_EQ(box.run("generate --space graph --terrain fractional --edge-cases --cases 20 -o g").exit, 0);
  EXPECT_EQ(box.run("run g").exit, 0);
  const auto one = nlohmann::json::parse(box.run("generate --space graph --family hubs --size 37").out);
  EXPECT_EQ(one["nodes"].size(), 37);
  EXPECT_EQ(box.run("generate --space graph --size 9 --max-size 8").exit, 2);
}

struct GraphStarter {
  std::string language;
  std::string runtime;
  /// The file, and how to build it.
  std::string build;
  std::string command;
};

class GraphAdapter : public testing::TestWithParam<GraphStarter> {};

TEST_P(GraphAdapter, WorksAsPrinted) {
  const Sandbox box;
  const auto& [language, runtime, build, command] = GetParam();
  if (box.shell("command -v " + runtime).exit != 0) GTEST_SKIP() << "needs " << runtime;
  EXPECT_THAT(box.run("adapter --space graph " + language).out, testing::HasSubstr("REPLACE THIS FUNCTION"));
  ASSERT_EQ(box.run(fmt::format("adapter {} --space graph >{}", language, build)).exit, 0);
  EXPECT_EQ(graph_gate_report(box, "--terrain fractional --edge-cases -- " + command)["failures"].dump(), "[]");

  // Node 2 has no position, and is a shortcut that the distance from node 1 to the goal would hide.
  box.write("g.json", R"({"nodes": [{"at": [0, 0]}, {"at": [-50, 0, 1]}, {}, {"at": [9, 0]}],
    "edges": [{"from": 0, "to": 3, "cost": 60}, {"from": 0, "to": 1}, {"from": 1, "to": 2, "cost": 1e-7},
              {"from": 2, "to": 3, "cost": 1}], "queries": [{"start": 0, "goal": 3}]})");
  EXPECT_EQ(box.run("check g.json -- " + command).exit, 0);
  box.write("grid.txt", "S.G");
  EXPECT_THAT(box.run("check grid.txt -- " + command).out, testing::HasSubstr("add --space graph"));
}

INSTANTIATE_TEST_SUITE_P(GraphStarters, GraphAdapter,
                         testing::Values(GraphStarter{"python", "python3", "a.py", "python3 a.py"},
                                         GraphStarter{"javascript", "node", "a.js", "node a.js"},
                                         GraphStarter{"csharp", "mcs", "a.cs && mcs -warnaserror a.cs", "mono a.exe"}),
                         [](const auto& starter) { return starter.param.language; });

class GraphPackage : public testing::TestWithParam<GraphFault> {};

TEST_P(GraphPackage, IsJudgedAsItDeserves) {
  const Sandbox box;
  const bool is_python = GetParam().words.starts_with("networkx ");
  if (is_python ? box.shell("/usr/bin/python3 -c 'import networkx'").exit != 0
                : !std::filesystem::exists(PATHPROOF_NODE_MODULES "/ngraph.path"))
    GTEST_SKIP() << "scripts/test installs the packages";
  const std::string port =
      is_python ? "/usr/bin/python3 \"$SOURCE\"/tests/ports/networkx_port.py" + GetParam().words.substr(8)
                : "env NODE_PATH='" PATHPROOF_NODE_MODULES "' node \"$SOURCE\"/tests/ports/published_graph.js " +
                      GetParam().words;
  const auto report = graph_gate_report(box, GetParam().flags + " -- " + port);
  if (GetParam().cause.empty()) {
    EXPECT_EQ(report["failures"].dump(), "[]");
  } else {
    expect_graph_fault(report, GetParam());
  }
}

INSTANTIATE_TEST_SUITE_P(GraphPublished, GraphPackage,
                         testing::Values(GraphFault{"ngraph.path aStar", "--edge-cases --two-way"},
                                         GraphFault{"ngraph.path aGreedy", "", "output", "backwards"},
                                         GraphFault{"ngraph.path nba", "", "endpoint"},
                                         GraphFault{"graphology dijkstra", "--edge-cases"},
                                         GraphFault{"graphology astar", "--edge-cases --two-way"},
                                         GraphFault{"graphology unweighted", "", "cost", "number of edges"},
                                         GraphFault{"networkx dijkstra_path", "--edge-cases --two-way"},
                                         GraphFault{"networkx astar_path", "--edge-cases --two-way"},
                                         GraphFault{"networkx bidirectional_dijkstra", "--edge-cases"}),
                         name_of_graph_fault);

}  // namespace
}  // namespace pathproof::graph
