#include "spaces/graph/gate/experiment_graphs.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "gate/lure.h"
#include "spaces/graph/model/graph_map.h"

namespace pathproof::graph {
namespace {

constexpr Node kGrowthNodes = 8100;

/// Rows of `width` nodes, each joined to the four beside it, and then one more that no edge reaches.
Graph lattice(Node width, Node nodes) {
  Graph graph;
  for (Node node = 0; node < nodes; ++node) {
    const Node row = node / width;
    graph.positions.emplace_back(Position{1.0 * (node % width), 1.0 * row});
    if (node % width > 0) graph.edges.insert(graph.edges.end(), {{node - 1, node, 1}, {node, node - 1, 1}});
    if (row > 0) graph.edges.insert(graph.edges.end(), {{node - width, node, 1}, {node, node - width, 1}});
  }
  graph.positions.emplace_back(Position{-1, -1});
  return graph;
}

/// The first query gives the port time to take in the graph.
Scenario searched_whole(Node width) {
  const Place start = place_of(kGrowthNodes / 2 + width / 2);
  return to_model({lattice(width, kGrowthNodes), {{start, {start.x + 1}}, {start, place_of(kGrowthNodes)}}});
}

Scenario two_steps(Node width) {
  return to_model({lattice(width, width * width), {{{0}, {2}}, {{1}, {3}}, {{2}, {4}}}});
}

}  // namespace

/// A port that scales its heuristic by the cheapest edge for its length would undo that, so one edge that costs just
/// its length is added, out of reach.
Graph huddled(Graph graph, std::size_t max_nodes) {
  // A power of two, so that no number is rounded.
  constexpr double kScale = 1.0 / (1 << 24);
  for (std::optional<Position>& at : graph.positions) at = {at->x * kScale, at->y * kScale};
  const auto first = static_cast<Node>(graph.nodes());
  if (first + 2 > max_nodes) return graph;
  graph.positions.insert(graph.positions.end(), {Position{0, -0.25}, Position{0, -0.5}});
  graph.edges.insert(graph.edges.end(), {{first, first + 1, 0.25}, {first + 1, first, 0.25}});
  return graph;
}

Graph with_only_routes(Graph graph, std::span<const Path> routes, bool keeps_twins) {
  std::set<std::pair<Place, Place>> kept;
  for (const Path& route : routes) {
    for (std::size_t i = 1; i < route.size(); ++i) {
      kept.emplace(route[i - 1], route[i]);
      if (keeps_twins) kept.emplace(route[i], route[i - 1]);
    }
  }
  std::erase_if(graph.edges, [&](const Edge& edge) {
    return !kept.contains({place_of(edge.from), place_of(edge.to)});
  });
  return graph;
}

Graph with_twin_edges(Graph graph) {
  std::map<std::pair<Node, Node>, double> cheapest;
  for (const Edge& edge : graph.edges) {
    double& cost = cheapest.try_emplace(std::minmax(edge.from, edge.to), edge.cost).first->second;
    cost = std::min(cost, edge.cost);
  }
  graph.edges.clear();
  for (const auto& [ends, cost] : cheapest)
    graph.edges.insert(graph.edges.end(), {{ends.first, ends.second, cost}, {ends.second, ends.first, cost}});
  return graph;
}

std::optional<GrowthCases> graph_growth_cases(const CaseOptions& options) {
  if (options.max_nodes <= kGrowthNodes) return std::nullopt;
  return GrowthCases{searched_whole(3), searched_whole(90), two_steps(8), two_steps(90)};
}

std::vector<Scenario> graph_lures(const CaseOptions& options) {
  // Each turns the lure by another angle, and makes its steps 5 long.
  constexpr std::array<std::pair<double, double>, 8> kTurns{
      {{5, 0}, {3, 4}, {0, 5}, {-4, 3}, {-5, 0}, {-3, -4}, {0, -5}, {4, -3}}};
  std::vector<Scenario> lures;
  for (const auto& [along, across] : kTurns) {
    Graph graph;
    std::map<Place, Node> nodes;
    const auto node_at = [&, c = along, s = across](Place place) {
      const auto [entry, is_new] = nodes.try_emplace(place, graph.nodes());
      if (is_new) graph.positions.emplace_back(Position{c * place.x - s * place.y, s * place.x + c * place.y});
      return entry->second;
    };
    // Which corridor is listed first decides ties.
    std::array routes{steps_along(kLureBestRoute), steps_along(kLureDetour)};
    if (along < across) std::swap(routes[0], routes[1]);
    for (const Path& route : routes) {
      for (std::size_t i = 1; i < route.size(); ++i) {
        const std::array ends{node_at(route[i - 1]), node_at(route[i])};
        graph.edges.insert(graph.edges.end(), {{ends[0], ends[1], 5}, {ends[1], ends[0], 5}});
      }
    }
    const Query trip{place_of(node_at(kLureBestRoute.front())), place_of(node_at(kLureBestRoute.back()))};
    if (graph.nodes() <= options.max_nodes) lures.push_back(to_model({std::move(graph), {trip}}));
  }
  return lures;
}

}  // namespace pathproof::graph
