#include <cassert>

#include "spaces/graph/judge/certificate.h"
#include "spaces/graph/model/graph_map.h"
#include "spaces/graph/model/graph_oracle.h"
#include "spaces/graph/solvers/searches.h"

namespace pathproof::graph {
namespace {

/// Answers for ends that are no nodes, and keeps the budget.
class NodeSolver : public BuiltInSolver {
 public:
  NodeSolver(const GraphOracle& oracle, const SearchSettings& settings, bool floods)
      : whole_(oracle), graph_(oracle.graph()), limit_(settings.max_expansions), floods_(floods) {}

  Answer solve(Place start, Place goal) final {
    const std::optional<Node> source = graph_.node_at(start);
    const std::optional<Node> target = graph_.node_at(goal);
    has_searched_ = source && target;
    Budget budget(limit_);
    Answer answer{source ? Status::goal_outside : Status::start_outside};
    if (source && target) answer = search(*source, *target, budget);
    answer.expanded = budget.spent();
    return answer;
  }

  Path expanded_places() final { return has_searched_ ? list_expanded() : Path(); }

 private:
  virtual Answer search(Node start, Node goal, Budget& budget) = 0;
  virtual Path list_expanded() const = 0;

  bool floods() const final { return floods_; }

  Answer flood(const Query& query) final {
    const Field field = whole_.flood(query);
    Answer answer{Status::found};
    for (Node node = 0; node < graph_.nodes(); ++node) {
      if (field.distances[node] != kUnreached) answer.range.push_back(place_of(node));
    }
    answer.expanded = answer.range.size();
    if (query.is_for_a_field) std::tie(answer.range, answer.field) = std::tuple(Path(), answer_of(field));
    return answer;
  }

  const GraphOracle& whole_;
  const Graph& graph_;
  std::uint64_t limit_;
  bool floods_;
  bool has_searched_ = false;
};

class RouteSolver final : public NodeSolver {
 public:
  RouteSolver(const GraphOracle& oracle, const SearchSettings& settings, std::unique_ptr<RouteSearch> search,
              bool floods)
      : NodeSolver(oracle, settings, floods), search_(std::move(search)) {}

 private:
  Answer search(Node start, Node goal, Budget& budget) override { return search_->search(start, goal, budget); }
  Path list_expanded() const override { return places_of(search_->expanded()); }

  std::unique_ptr<RouteSearch> search_;
};

/// Searches the whole graph from the goal, along reversed edges, and keeps the field until the goal changes.
class FlowSolver final : public NodeSolver {
 public:
  FlowSolver(GraphOracle& oracle, const SearchSettings& settings)
      : NodeSolver(oracle, settings, true), oracle_(oracle), field_(oracle.reversed()) {}

  std::optional<Judgement> judge_field(Place goal) override {
    if (!goal_ || place_of(*goal_) != goal) return std::nullopt;
    if (!is_judged_) flaw_ = check_field(oracle_.edges(), {&*goal_, 1}, field_.distances(), field_.parents());
    is_judged_ = true;
    return flaw_;
  }

 private:
  Answer search(Node start, Node goal, Budget& budget) override {
    if (goal_ != goal) {
      const bool is_whole = field_.run(goal, std::nullopt, budget.left());
      budget.spend(field_.settled().size());
      goal_ = is_whole ? std::optional(goal) : std::nullopt;
      is_judged_ = false;
      if (!is_whole) return {Status::budget_exhausted};
    }
    if (!field_.has_reached(start)) return {Status::no_path};
    return {Status::found, field_.path_from(start), field_.distance(start)};
  }

  Path list_expanded() const override { return places_of(field_.settled()); }

  GraphOracle& oracle_;
  Dijkstra field_;
  /// Of the field, once it is whole.
  std::optional<Node> goal_;
  bool is_judged_ = false;
  std::optional<Judgement> flaw_;
};

GraphOracle& as_graph_oracle(Oracle& oracle) {
  assert(dynamic_cast<GraphOracle*>(&oracle) != nullptr);
  return static_cast<GraphOracle&>(oracle);
}

std::unique_ptr<BuiltInSolver> prepare_astar(Oracle& oracle, const SearchSettings& settings) {
  GraphOracle& own = as_graph_oracle(oracle);
  // With no one goal, A* has no heuristic, and is the same flood as a flow field's.
  return std::make_unique<RouteSolver>(own, settings, make_astar(own.graph(), own.forwards(), settings.weight), true);
}

std::unique_ptr<BuiltInSolver> prepare_bidirectional(Oracle& oracle, const SearchSettings& settings) {
  GraphOracle& own = as_graph_oracle(oracle);
  return std::make_unique<RouteSolver>(
      own, settings, make_bidirectional(own.graph(), own.forwards(), own.reversed(), settings.weight), false);
}

std::unique_ptr<BuiltInSolver> prepare_flow(Oracle& oracle, const SearchSettings& settings) {
  return std::make_unique<FlowSolver>(as_graph_oracle(oracle), settings);
}

}  // namespace

std::vector<SolverSpec> built_in_solvers() {
  return {{.name = "astar", .is_default = true, .prepare = prepare_astar},
          {.name = "bidirectional", .is_default = true, .prepare = prepare_bidirectional},
          {.name = "flow", .promise = Promise::whole_field, .is_default = true, .prepare = prepare_flow}};
}

}  // namespace pathproof::graph
