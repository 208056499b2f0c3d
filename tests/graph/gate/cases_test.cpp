#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "gate/gate.h"
#include "spaces/graph/cases/cases.h"
#include "spaces/graph/cases/promises.h"
#include "spaces/graph/gate/graph_gate.h"
#include "spaces/graph/model/graph_map.h"
#include "spaces/graph/solvers/dijkstra.h"

namespace pathproof::graph {
namespace {

/// What some graphs hold, counted without the gate's own checks.
struct GraphCensus {
  std::size_t most_nodes = 0;
  int one_way = 0;
  int cheaper = 0;
  int costlier = 0;
  int inexact_in_a_float = 0;
  int parallel = 0;
  int loops = 0;
  int free_edges = 0;
  int shared_positions = 0;

  void count(const Graph& graph) {
    most_nodes = std::max(most_nodes, graph.nodes());
    std::set<std::pair<double, double>> points;
    for (const auto& at : graph.positions) shared_positions += points.emplace(at.value().x, at->y).second ? 0 : 1;
    std::set<std::pair<Node, Node>> ends;
    std::set<std::tuple<Node, Node, double>> edges;
    for (const Edge& edge : graph.edges) edges.emplace(edge.from, edge.to, edge.cost);
    for (const auto& [from, to, cost] : graph.edges) {
      const double length = distance(*graph.positions.at(from), *graph.positions.at(to));
      one_way += edges.contains({to, from, cost}) ? 0 : 1;
      cheaper += cost < length ? 1 : 0;
      costlier += cost > length ? 1 : 0;
      inexact_in_a_float += static_cast<double>(static_cast<float>(cost)) == cost ? 0 : 1;
      parallel += ends.emplace(from, to).second ? 0 : 1;
      loops += from == to ? 1 : 0;
      free_edges += cost == 0 ? 1 : 0;
    }
  }

  void expect_only_what_is_allowed(const CaseOptions& options) const {
    EXPECT_LE(most_nodes, options.max_nodes);
    EXPECT_EQ(one_way > 0, !options.two_way);
    EXPECT_EQ(cheaper > 0, options.terrain == Terrain::fractional);
    EXPECT_EQ(costlier > 0, options.terrain != Terrain::none);
    EXPECT_EQ(inexact_in_a_float > 0, options.terrain == Terrain::none);
    for (const int count : {parallel, loops, free_edges, shared_positions}) EXPECT_EQ(count > 0, options.edge_cases);
  }
};

/// Counts every graph that it is sent. It stops at the goal's first sight, and is right until its third graph.
class CountingGraphPort final : public Port {
 public:
  explicit CountingGraphPort(bool needs_history) : needs_history_(needs_history) {}

  void load(SharedMap map) override {
    map_ = std::move(map);
    census.count(as_graph(*map_));
    ++graphs_;
  }
  bool is_live() const override { return true; }
  void restart() override { graphs_ = 0; }

  Answer solve_query(const Query& query) override {
    const Place start = query.start;
    const Place goal = query.goal;
    Graph graph = as_graph(*map_);
    for (Edge& edge : graph.edges) {
      if (place_of(edge.to) == goal && (!needs_history_ || graphs_ > 2)) edge.cost = 0;
    }
    const Adjacency adjacency(graph);
    Dijkstra search(adjacency);
    const Node end = *graph.node_at(goal);
    search.run(*graph.node_at(start), end);
    return search.has_reached(end) ? Answer{Status::found, search.path_to(end)} : Answer{};
  }

  GraphCensus census;

 private:
  SharedMap map_;
  bool needs_history_;
  int graphs_ = 0;
};

class GraphPromises : public testing::TestWithParam<int> {
 protected:
  CaseOptions options_{.terrain = static_cast<Terrain>(GetParam() % 3),
                       .two_way = GetParam() / 3 % 2 == 1,
                       .edge_cases = GetParam() / 6 == 1,
                       .max_nodes = 30,
                       .seed = static_cast<std::uint64_t>(GetParam())};
};

TEST_P(GraphPromises, HoldInEveryCase) {
  const auto space = make_gate_space(options_);
  GraphCensus census;
  for (std::size_t i = 0; i < space->fixed_cases() + 200; ++i) {
    const Scenario scenario = space->case_at(i).scenario;
    census.count(as_graph(*scenario.map));
    ASSERT_TRUE(space->allows(*scenario.map)) << i;
    ASSERT_FALSE(scenario.queries.empty()) << i;
    for (const Query& query : scenario.queries)
      ASSERT_TRUE(as_graph(*scenario.map).node_at(query.start) && as_graph(*scenario.map).node_at(query.goal)) << i;
  }
  census.expect_only_what_is_allowed(options_);
}

TEST_P(GraphPromises, HoldWhileShrinkingAndExperimenting) {
  CountingGraphPort port(GetParam() % 4 == 3);
  const GateOptions options{make_gate_space(options_), {.tolerance = 1e-6, .takes_shorthands = true}, 100};
  const GateResult result = run_gate(port, options, [](double) {});
  ASSERT_FALSE(result.failures.empty());
  EXPECT_LE(result.failures[0].fixture.map->places(), 4);
  port.census.expect_only_what_is_allowed(options_);
}

INSTANTIATE_TEST_SUITE_P(GraphFlags, GraphPromises, testing::Range(0, 12));

TEST(GraphCases, HoldEveryDirectedGraphOfUpToFourNodes) {
  const CaseOptions options;
  std::vector<std::set<unsigned>> shapes(5);
  for (std::size_t i = 0; i < count_exhaustive_cases(options); ++i) {
    const GraphScenario one = exhaustive_case(options, i);
    const std::size_t nodes = one.graph.nodes();
    unsigned shape = 0;
    for (const Edge& edge : one.graph.edges) shape |= 1U << (4 * edge.from + edge.to);
    if (nodes == 4 || one.queries.size() == nodes * nodes) shapes.at(nodes).insert(shape);
  }
  using testing::SizeIs;
  EXPECT_THAT(shapes, testing::ElementsAre(SizeIs(0), SizeIs(1), SizeIs(4), SizeIs(64), SizeIs(4096)));
}

TEST(GraphCases, HaveTheSizeThatIsAskedFor) {
  const CaseOptions options{.edge_cases = true};
  for (std::size_t family = 0; family < kFamilyNames.words.size(); ++family) {
    for (const std::size_t nodes : {1, 2, 3, 5, 10, 17, 500}) {
      const Graph graph = seeded_case(options, nodes, static_cast<Family>(family), nodes).scenario.graph;
      EXPECT_EQ(graph.nodes(), nodes);
      EXPECT_TRUE(keeps_promises(graph, options));
    }
  }
}

TEST(GraphCases, DependOnTheSeedAndTheIndexAlone) {
  const Graph graph = seeded_case({.seed = 5}, 8).scenario.graph;
  EXPECT_NE(seeded_case({.seed = 6}, 8).scenario.graph, graph);
  EXPECT_NE(seeded_case({.seed = 5}, 9).scenario.graph, graph);
  EXPECT_EQ(seeded_case({.seed = 5}, 8).scenario.graph, graph);
}

TEST(GraphCases, LeaveOutAQueryThatFloatsCouldNotDecide) {
  const auto queries_left = [](double way_round) {
    GraphScenario scenario{{.positions = {3, Position{}}, .edges = {{0, 2, 2}, {0, 1, 1}, {1, 2, way_round}}},
                           {query_between(0, 2)}};
    drop_close_calls(scenario);
    return scenario.queries.size();
  };
  EXPECT_EQ(queries_left(1), 1);
  EXPECT_EQ(queries_left(1 + 1e-7), 0);
  EXPECT_EQ(queries_left(1.001), 1);
}

}  // namespace
}  // namespace pathproof::graph
