#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "spaces/graph/model/graph_oracle.h"

// The oracle's part in ranges and fields.

namespace pathproof::graph {
namespace {

class GraphStates final : public StateSpace {
 public:
  explicit GraphStates(const EdgeTable& edges) : edges_(edges), graph_(edges.graph()) {}

  std::size_t places() const override { return graph_.nodes(); }
  std::optional<std::size_t> index_of(Place place) const override { return graph_.node_at(place); }
  Place place_at(std::size_t index) const override { return place_of(static_cast<Node>(index)); }
  bool can_stand(std::size_t /*index*/) const override { return true; }
  void list_moves(State from, std::vector<Move>& moves) const override {
    for (const std::uint32_t edge : edges_.edges_from(from))
      moves.push_back({graph_.edges[edge].to, graph_.edges[edge].cost});
  }
  std::string name_of(Place place) const override { return name_of_place(graph_, place); }
  bool is_no_arrow(std::size_t index, Place arrow) const override {
    return !next_node(static_cast<Node>(index), arrow.x);
  }

 private:
  const EdgeTable& edges_;
  const Graph& graph_;
};

/// With the ends of the query that are nodes, and nothing filled in.
Field blank_field(const Graph& graph, const Query& query) {
  Field field{.kind = query.budget ? Field::Kind::outward : Field::Kind::to_goal,
              .max_distance = query.budget.value_or(kUnreached)};
  for (const Place end : query.ends()) {
    if (const std::optional<Node> node = graph.node_at(end)) field.sources.push_back(*node);
  }
  return field;
}

/// Up to a goal, a dead end, or the first node that comes again.
Path follow_arrows(const Field& field, Node node) {
  Path route{place_of(node)};
  for (std::set<Node> seen; node < field.arrows.size() && seen.insert(node).second && field.arrows[node];) {
    node = field.arrows[node].value();
    route.push_back(place_of(node));
    if (std::ranges::count(field.sources, node) > 0) break;
  }
  return route;
}

}  // namespace

std::unique_ptr<StateSpace> GraphOracle::states_for(const Query& /*query*/) {
  return std::make_unique<GraphStates>(edges());
}

Field GraphOracle::flood(const Query& query) const {
  Field field = blank_field(graph_, query);
  if (!field.sources.empty()) return compute_field(graph_, std::move(field));
  field.distances.assign(graph_.nodes(), kUnreached);
  field.arrows.resize(graph_.nodes());
  return field;
}

Judgement GraphOracle::judge_field(const Query& query, const FieldAnswer& answer, const Standard& standard) {
  for (Node node = 0; node < answer.arrows.size(); ++node) {
    const double arrow = answer.arrows[node].value_or(Place{}).x;
    if (arrow == std::floor(arrow)) continue;
    return judgement_of(
        {kFieldFaults.front(), {place_of(node)}, fmt::format("the arrow {} is no node's number", arrow)},
        graph_.name_of(node));
  }
  Field field = with_answer(blank_field(graph_, query), answer);
  const FieldVerdict verdict = verify_field(graph_, field, standard.bound.value_or(1), standard.tolerance);
  if (verdict.findings.empty()) return judgement_of_a_pass(verdict);
  const Node blamed = graph_.node_at(verdict.findings.front().places.front()).value();
  Judgement judgement = judgement_of(verdict.findings.front(), graph_.name_of(blamed));
  judgement.followed = follow_arrows(field, blamed);
  return judgement;
}

}  // namespace pathproof::graph
