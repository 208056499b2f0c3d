#pragma once

#include <optional>

#include "model/oracle.h"
#include "spaces/graph/fields/field.h"
#include "spaces/graph/judge/edge_table.h"
#include "spaces/graph/solvers/dijkstra.h"

namespace pathproof::graph {

/// Joins Dijkstra's search to the judge. Each table is built when it is first needed.
class GraphOracle final : public Oracle {
 public:
  /// The graph must outlive it.
  explicit GraphOracle(const Graph& graph) : graph_(graph) {}

  ReferenceResult ask(Place start, Place goal, bool certify) override;

  void release_memory() override;
  Answer spelled_out(Answer answer, Place start, Place goal, PathStyle style) const override;
  Judgement judge(Place start, Place goal, const Answer& answer, std::optional<double> optimum,
                  const Standard& standard) override;
  std::optional<Place> first_detour(Place start, Place goal, const Path& path, PathStyle style) override;

  std::unique_ptr<StateSpace> states_for(const Query& query) override;
  std::vector<double> distances_to_goals(const Query& query) override { return flood(query).distances; }
  Judgement judge_field(const Query& query, const FieldAnswer& answer, const Standard& standard) override;
  /// For a field, or outward for a range, on the solvers' adjacency.
  Field flood(const Query& query) const;

  /// For the built-in solvers. They last as long as the oracle.
  const Graph& graph() const { return graph_; }
  const EdgeTable& edges() const { return edges_ ? *edges_ : edges_.emplace(graph_); }
  const Adjacency& forwards() { return forwards_ ? *forwards_ : forwards_.emplace(graph_); }
  const Adjacency& reversed() { return reversed_ ? *reversed_ : reversed_.emplace(graph_, Direction::reversed); }

 private:
  const Graph& graph_;
  mutable std::optional<EdgeTable> edges_;
  std::optional<Adjacency> forwards_;
  std::optional<Adjacency> reversed_;
  std::optional<Dijkstra> from_start_;
  std::optional<Dijkstra> to_goal_;
};

}  // namespace pathproof::graph
