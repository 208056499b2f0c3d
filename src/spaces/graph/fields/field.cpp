#include "spaces/graph/fields/field.h"

#include <limits>
#include "base/input_error.h"
#include "judge/costs.h"
#include "spaces/graph/judge/certificate.h"
#include "spaces/graph/solvers/dijkstra.h"

namespace pathproof::graph {
namespace {

/// Edges whose costs by a game's distances differ by only this share are equally good, since games use single
/// precision.
constexpr double kTieRounding = 1e-6;

Graph with_edges_reversed(Graph graph) {
  for (Edge& edge : graph.edges) std::swap(edge.from, edge.to);
  return graph;
}

void fill_towards_sources(const Graph& graph, Field& field) {
  const Adjacency reversed(graph, Direction::reversed);
  Dijkstra search(reversed);
  search.run(field.sources);
  if (const auto flaw = check_field(EdgeTable(graph), field.sources, search.distances(), search.parents()))
    throw InputError(our_bug(flaw->reason));
  field.distances.assign(graph.nodes(), kUnreached);
  field.arrows.assign(graph.nodes(), std::nullopt);
  for (const Node node : search.settled()) {
    if (search.distance(node) > field.max_distance * (1 + kBudgetRounding)) break;
    field.distances[node] = search.distance(node);
    if (search.parent(node) != node) field.arrows[node] = search.parent(node);
  }
}

}  // namespace

std::optional<Node> next_node(Node node, double arrow) {
  const bool is_none = arrow < 0 || arrow >= std::numeric_limits<std::int32_t>::max() || arrow == node;
  return is_none ? std::nullopt : std::optional(static_cast<Node>(arrow));
}

FieldAnswer answer_of(const Field& field) {
  FieldAnswer answer{field.distances};
  for (const std::optional<Node> next : field.arrows)
    answer.arrows.push_back(next ? std::optional(place_of(*next)) : std::nullopt);
  return answer;
}

Field with_answer(Field field, const FieldAnswer& answer) {
  field.distances = answer.distances;
  field.arrows.clear();
  for (const std::optional<Place> arrow : answer.arrows)
    field.arrows.push_back(arrow ? next_node(static_cast<Node>(field.arrows.size()), arrow->x) : std::nullopt);
  return field;
}

Field compute_field(const Graph& graph, Field field) {
  if (field.kind == Field::Kind::to_goal) {
    fill_towards_sources(graph, field);
  } else {
    fill_towards_sources(with_edges_reversed(graph), field);
  }
  return field;
}

std::vector<std::optional<Node>> arrows_by_distances(const Graph& graph, const Field& field) {
  const auto cost_by = [&](const Edge& edge) {
    const bool is_move = edge.from != edge.to && field.distances[edge.from] != kUnreached;
    return is_move ? edge.cost + field.distances[edge.to] : kUnreached;
  };
  std::vector<std::optional<Node>> arrows(graph.nodes());
  std::vector<double> best(graph.nodes(), kUnreached);
  for (const Edge& edge : graph.edges) {
    if (cost_by(edge) >= best[edge.from]) continue;
    best[edge.from] = cost_by(edge);
    arrows[edge.from] = edge.to;
  }
  Graph best_edges{.positions = std::vector<std::optional<Position>>(graph.nodes())};
  for (const Edge& edge : graph.edges) {
    if (cost_by(edge) != kUnreached && cost_by(edge) <= best[edge.from] * (1 + kTieRounding))
      best_edges.edges.push_back(edge);
  }
  const Adjacency reversed(best_edges, Direction::reversed);
  Dijkstra search(reversed);
  search.run(field.sources);
  for (const Node node : search.settled())
    arrows[node] = search.parent(node) == node ? std::nullopt : std::optional(search.parent(node));
  return arrows;
}

}  // namespace pathproof::graph
