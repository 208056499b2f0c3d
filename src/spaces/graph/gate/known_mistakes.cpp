#include "spaces/graph/gate/known_mistakes.h"

#include <cmath>

#include "spaces/graph/cases/promises.h"
#include "spaces/graph/model/graph_map.h"

namespace pathproof::graph {
namespace {

const Position& position_of(const Graph& graph, Place place) {
  return graph.positions[graph.node_at(place).value()].value();
}

/// What the distance must be multiplied by to be admissible.
double scale_for_cheap_edges(const Graph& graph) {
  double scale = 1;
  for (const Edge& edge : graph.edges) {
    if (edge.cost < scale * length_of(graph, edge)) scale = edge.cost / length_of(graph, edge);
  }
  return scale;
}

}  // namespace

KnownMistakes graph_mistakes(const CaseOptions& options) {
  KnownMistakes known;
  const auto estimate = [&](const char* words, double (*measure)(const Position&, const Position&), bool is_scaled,
                            bool is_often_weighted) {
    const auto on = [=](const Map& map) {
      const Graph& graph = as_graph(map);
      return [&graph, measure, scale = is_scaled ? scale_for_cheap_edges(graph) : 1](Place from, Place goal) {
        return scale * measure(position_of(graph, from), position_of(graph, goal));
      };
    };
    known.estimates.push_back({words, on, is_often_weighted});
  };
  const bool has_cheap_edges = options.terrain == Terrain::fractional;
  estimate(has_cheap_edges ? "the distance, though some edges cost less than their length" : "the distance", distance,
           false, true);
  estimate("the distance, scaled for cheap edges", distance, true, true);
  estimate(
      "the Manhattan distance",
      [](const Position& a, const Position& b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }, false, false);
  estimate(
      "the squared distance", [](const Position& a, const Position& b) { return distance(a, b) * distance(a, b); },
      false, false);

  const auto pricing = [&](const char* words, double (*price)(double cost, double length)) {
    known.pricings.push_back(
        {words, [price](const Map& map, Place from, Place to, double cost) {
           return StepPrice{price(cost, distance(position_of(as_graph(map), from), position_of(as_graph(map), to)))};
         }});
  };
  pricing("charges an edge's length, whatever its cost", [](double, double length) { return length; });
  pricing("adds an edge's length to its cost", [](double cost, double length) { return cost + length; });
  pricing("multiplies an edge's cost by its length", [](double cost, double length) { return cost * length; });
  return known;
}

}  // namespace pathproof::graph
