#include "spaces/graph/gate/reshape.h"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <tuple>

#include "spaces/graph/solvers/dijkstra.h"

namespace pathproof::graph {

void remove_nodes(GraphScenario& scenario, std::span<const Node> nodes) {
  Graph& graph = scenario.graph;
  assert(graph.names.empty());
  std::vector<bool> goes(graph.nodes());
  for (const Node node : nodes) {
    if (node < graph.nodes()) goes[node] = true;
  }
  for (const Query& query : scenario.queries) {
    for (const Place end : query.ends()) goes[*graph.node_at(end)] = false;
  }

  std::vector<Node> number(graph.nodes());
  Node kept = 0;
  for (Node node = 0; node < graph.nodes(); ++node) {
    number[node] = kept;
    if (!goes[node]) graph.positions[kept++] = graph.positions[node];
  }
  for (Query& query : scenario.queries)
    query.move_ends([&](Place end) { return place_of(number[*graph.node_at(end)]); });
  graph.positions.resize(kept);
  std::erase_if(graph.edges, [&](const Edge& edge) { return goes[edge.from] || goes[edge.to]; });
  for (Edge& edge : graph.edges) edge = {number[edge.from], number[edge.to], edge.cost};
}

void bypass_node(GraphScenario& scenario, Node node) {
  std::vector<Edge> leaving = scenario.graph.edges;
  std::erase_if(leaving, [&](const Edge& edge) { return edge.from != node || edge.to == node; });
  std::vector<Edge> edges;
  for (const Edge& in : scenario.graph.edges) {
    edges.push_back(in);
    if (in.to != node || in.from == node) continue;
    for (const Edge& out : leaving) {
      if (out.to != in.from) edges.push_back({in.from, out.to, in.cost + out.cost});
    }
  }
  scenario.graph.edges = std::move(edges);
  remove_nodes(scenario, std::span(&node, 1));
}

void merge_nodes(GraphScenario& scenario, Node from, Node into) {
  for (Edge& edge : scenario.graph.edges)
    edge = {edge.from == from ? into : edge.from, edge.to == from ? into : edge.to, edge.cost};
  for (Query& query : scenario.queries)
    query.move_ends([&](Place end) { return end == place_of(from) ? place_of(into) : end; });
  remove_nodes(scenario, std::span(&from, 1));
}

std::vector<Node> nodes_by_relevance(const GraphScenario& scenario) {
  const Graph& graph = scenario.graph;
  const Adjacency adjacency(graph);
  Dijkstra search(adjacency);
  search.run(*graph.node_at(scenario.queries.back().start));
  const Node goal = *graph.node_at(scenario.queries.back().goal);
  std::vector<bool> is_on_route(graph.nodes());
  for (const Place place : search.has_reached(goal) ? search.path_to(goal) : Path{place_of(goal)})
    is_on_route[*graph.node_at(place)] = true;

  std::vector<Node> nodes(graph.nodes());
  std::iota(nodes.begin(), nodes.end(), 0);
  const auto rank = [&](Node node) {
    return std::tuple<bool, double, Node>(is_on_route[node], -search.distance(node), node);
  };
  std::sort(nodes.begin(), nodes.end(), [&](Node a, Node b) { return rank(a) < rank(b); });
  return nodes;
}

}  // namespace pathproof::graph
