// Lint and fields, against a table of all the distances.
#include <gmock/gmock.h>

#include <set>

#include "base/random.h"
#include "spaces/graph/fields/field.h"
#include "spaces/graph/level/lint.h"

namespace pathproof::graph {
namespace {

using DistanceTable = std::vector<std::vector<double>>;

/// With zero costs, parallel edges and self-loops. Whole costs keep every sum exact.
Graph seeded_level(Random& random) {
  Graph graph;
  graph.positions.resize(random.between(1, 9));
  for (int left = random.below(2 * graph.nodes() + 2); left > 0; --left) {
    graph.edges.push_back({static_cast<Node>(random.below(graph.nodes())),
                           static_cast<Node>(random.below(graph.nodes())), static_cast<double>(random.below(4))});
  }
  return graph;
}

DistanceTable distance_table(const Graph& graph) {
  const std::size_t count = graph.nodes();
  DistanceTable table(count, std::vector(count, kUnreached));
  for (Node node = 0; node < count; ++node) table[node][node] = 0;
  for (const Edge& edge : graph.edges) table[edge.from][edge.to] = std::min(table[edge.from][edge.to], edge.cost);
  for (Node via = 0; via < count; ++via) {
    for (auto& row : table) {
      for (Node to = 0; to < count; ++to) row[to] = std::min(row[to], row[via] + table[via][to]);
    }
  }
  return table;
}

Graph level_of(std::size_t nodes, std::vector<Edge> edges) {
  return {.positions = std::vector<std::optional<Position>>(nodes), .edges = std::move(edges)};
}

/// As in "trap 2 3; island 4".
std::string findings_in_brief(const std::vector<Finding>& findings) {
  std::string text;
  for (const Finding& finding : findings) {
    text += (text.empty() ? "" : "; ") + std::string(finding.kind.name);
    for (const Place place : finding.places) text += ' ' + std::to_string(static_cast<int>(place.x));
  }
  return text;
}

TEST(GraphLint, SortsEveryNodeAsTheTableOfDistancesDoes) {
  Random random(1, 0);
  std::set<std::string_view> kinds_seen;
  for (int round = 0; round < 1500; ++round) {
    const Graph graph = seeded_level(random);
    const DistanceTable table = distance_table(graph);
    const auto leads = [&](Node from, Node to) { return table[from][to] != kUnreached; };
    std::vector<std::string_view> kinds(graph.nodes(), "main");
    for (const Finding& finding : lint(graph, {})) {
      for (const Place place : finding.places)
        ASSERT_EQ(std::exchange(kinds[*graph.node_at(place)], finding.kind.name), "main") << round;
    }
    const auto main = static_cast<Node>(std::ranges::find(kinds, "main") - kinds.begin());
    ASSERT_LT(main, graph.nodes());
    for (Node node = 0; node < graph.nodes(); ++node) {
      const std::array<std::string_view, 4> by_reach{"island", "one_way", "trap", "main"};
      ASSERT_EQ(kinds[node], by_reach.at((leads(main, node) ? 2 : 0) + (leads(node, main) ? 1 : 0))) << round;
      int own_area = 0;
      for (Node other = 0; other < graph.nodes(); ++other) own_area += leads(node, other) && leads(other, node) ? 1 : 0;
      ASSERT_LE(own_area, std::ranges::count(kinds, "main")) << round;
      kinds_seen.insert(kinds[node]);
    }
  }
  EXPECT_EQ(kinds_seen.size(), 4U);
}

TEST(GraphLint, KnowsWhichQueriesHaveAPath) {
  Random random(2, 0);
  for (int round = 0; round < 1500; ++round) {
    const Graph graph = seeded_level(random);
    const DistanceTable table = distance_table(graph);
    std::vector<std::pair<Node, Node>> ends;
    std::vector<bool> expected;
    for (Node start = 0; start < graph.nodes(); ++start) {
      for (Node goal = 0; goal < graph.nodes(); ++goal) {
        ends.emplace_back(start, goal);
        expected.push_back(table[start][goal] != kUnreached);
      }
    }
    ASSERT_EQ(reach_of(graph).have_paths(ends), expected) << round;
  }
}

TEST(GraphLint, BlamesOnlyQueriesThatExpectAPath) {
  const Graph graph = level_of(3, {{0, 1, 1}, {1, 0, 1}});
  EXPECT_EQ(findings_in_brief(lint(graph, {{place_of(0), place_of(2)}})), "cut_off_query 2; island 2");
  EXPECT_EQ(findings_in_brief(lint(graph, {{{7}, place_of(1)}})), "cut_off_query 7; island 2");
  EXPECT_EQ(findings_in_brief(lint(graph, {{place_of(0), place_of(2), {Expectation::Kind::unreachable}}})), "island 2");
}

TEST(GraphLint, FindsThatTheMainAreaIsThePit) {
  const Graph graph = level_of(4, {{0, 1, 1}, {0, 3, 1}, {2, 3, 1}, {3, 2, 1}});
  EXPECT_EQ(findings_in_brief(lint(graph, {{place_of(0), place_of(1)}})), "trap 3 2; one_way 0; island 1");
}

TEST(GraphLint, TakesALongRingWithoutRecursion) {
  constexpr Node kRing = 300000;
  Graph graph = level_of(kRing + 1, {{5, kRing, 1}});
  for (Node node = 0; node < kRing; ++node) graph.edges.push_back({node, (node + 1) % kRing, 1});
  EXPECT_EQ(findings_in_brief(lint(graph, {})), "trap 300000");
}

TEST(GraphLint, FindsCheapEdgesButNotRoundedOnes) {
  const auto with_costs = [](double there, double back) {
    return lint({.positions = {Position{0, 0}, Position{1, 1}}, .edges = {{0, 1, there}, {1, 0, back}}}, {});
  };
  EXPECT_EQ(findings_in_brief(with_costs(1.414, static_cast<float>(std::sqrt(2)))), "");
  EXPECT_EQ(findings_in_brief(with_costs(1.41, 9)), "cheap_edge 0 1");
  const std::vector<Finding> two = with_costs(1.4, 1);
  ASSERT_EQ(findings_in_brief(two), "cheap_edge 1 0 0 1");
  EXPECT_THAT(two[0].message, testing::EndsWith("scaled by 0.7071"));
  EXPECT_THAT(with_costs(0, 2).at(0).message, testing::EndsWith("scaled by 0"));
}

TEST(GraphField, HasTheDistancesOfTheTableInBothDirections) {
  Random random(3, 0);
  for (int round = 0; round < 1000; ++round) {
    const Graph graph = seeded_level(random);
    const DistanceTable table = distance_table(graph);
    const auto a = static_cast<Node>(random.below(graph.nodes()));
    const auto b = static_cast<Node>(random.below(graph.nodes()));
    const double range = random.percent(50) ? kUnreached : random.below(5);
    const Field to = compute_field(graph, {Field::Kind::to_goal, {a, b}, range});
    const Field from = compute_field(graph, {Field::Kind::outward, {a, b}, range});
    const auto in_range = [&](double cost) { return cost <= range ? cost : kUnreached; };
    for (Node node = 0; node < graph.nodes(); ++node) {
      ASSERT_EQ(to.distances[node], in_range(std::min(table[node][a], table[node][b]))) << round;
      ASSERT_EQ(from.distances[node], in_range(std::min(table[a][node], table[b][node]))) << round;
      ASSERT_EQ(from.arrows[node].has_value(), from.distances[node] != kUnreached && node != a && node != b);
      if (const std::optional<Node> back = from.arrows[node]) {
        ASSERT_EQ(from.distances[*back] + table[*back][node], from.distances[node]) << round;
      }
    }
  }
}

double cheapest_edge_between(const Graph& graph, Node from, Node to) {
  double cheapest = kUnreached;
  for (const Edge& edge : graph.edges) {
    if (edge.from == from && edge.to == to) cheapest = std::min(cheapest, edge.cost);
  }
  return cheapest;
}

/// Walks the arrows with no memory and no shortcuts.
bool is_right_by_walking(const Graph& graph, const Field& field, const DistanceTable& table) {
  const Node goal = field.sources[0];
  for (Node first = 0; first < graph.nodes(); ++first) {
    const double optimum = table[first][goal] <= field.max_distance ? table[first][goal] : kUnreached;
    if (!field.distances.empty() && field.distances[first] != optimum) return false;
    if (field.arrows.empty()) continue;
    if (field.arrows[first].has_value() != (optimum != kUnreached && first != goal)) return false;
    double cost = 0;
    Node node = first;
    for (std::size_t step = 0; step < graph.nodes() && node != goal && field.arrows[node]; ++step) {
      cost += cheapest_edge_between(graph, node, *field.arrows[node]);
      node = *field.arrows[node];
    }
    if (optimum != kUnreached && (node != goal || cost != optimum)) return false;
  }
  return true;
}

TEST(GraphField, VerifiesExactlyTheFieldsThatAreRight) {
  Random random(4, 0);
  std::set<std::string_view> kinds_seen;
  int passed = 0;
  for (int round = 0; round < 6000; ++round) {
    const Graph graph = seeded_level(random);
    const auto any_node = [&] { return static_cast<Node>(random.below(graph.nodes())); };
    // Half a unit keeps clear of the nodes at the very range, which may go either way.
    Field field = compute_field(graph, {.sources = {any_node()}, .max_distance = round % 4 == 0 ? 2.5 : kUnreached});
    for (int changes = random.below(3); changes > 0; --changes) {
      const Node node = any_node();
      const Node next = any_node();
      if (random.percent(60)) {
        field.arrows[node] = next == node ? std::nullopt : std::optional(next);
      } else {
        field.distances[node] = next == node ? kUnreached : next;
      }
    }
    if (round % 3 == 1) field.arrows.clear();
    if (round % 3 == 2) field.distances.clear();
    const bool is_right = is_right_by_walking(graph, field, distance_table(graph));
    const std::vector<Finding> findings = verify_field(graph, field, 1, 1e-6).findings;
    ASSERT_EQ(findings.empty(), is_right) << round << ' ' << findings_in_brief(findings);
    for (const Finding& finding : findings) kinds_seen.insert(finding.kind.name);
    passed += is_right ? 1 : 0;
  }
  EXPECT_EQ(kinds_seen.size(), 8U);
  EXPECT_GT(passed, 1000);
}

TEST(GraphField, TellsALoopRoundFreeEdgesFromRightDistances) {
  const Graph graph = level_of(3, {{0, 1, 0}, {1, 0, 0}, {1, 2, 4}});
  Field looping{.sources = {2}, .distances = {4, 4, 0}, .arrows = {1, 0, std::nullopt}};
  const std::vector<Finding> findings = verify_field(graph, looping, 1, 0).findings;
  ASSERT_EQ(findings_in_brief(findings), "loop 0 1");
  EXPECT_THAT(findings[0].message, testing::HasSubstr("cost nothing"));
  Field right{.sources = {2}, .distances = {4, 4, 0}};
  EXPECT_EQ(findings_in_brief(verify_field(graph, right, 1, 0).findings), "");
  Field too_low{.sources = {2}, .distances = {1, 1, 0}};
  EXPECT_EQ(findings_in_brief(verify_field(graph, too_low, 1, 0).findings), "loop 0 1");
}

TEST(GraphField, LetsANodeAtTheRangeGoEitherWayUnlessARouteEndsThere) {
  const Graph graph = level_of(3, {{0, 1, 0}, {1, 2, 4}});
  const auto with_arrows = [&](std::optional<Node> first, std::optional<Node> second) {
    Field field{.sources = {2}, .max_distance = 4, .arrows = {first, second, std::nullopt}};
    return findings_in_brief(verify_field(graph, field, 1, 0).findings);
  };
  EXPECT_EQ(with_arrows(1, 2), "");
  EXPECT_EQ(with_arrows({}, {}), "");
  EXPECT_EQ(with_arrows(1, {}), "missed_path 1");
}

}  // namespace
}  // namespace pathproof::graph
