#include "spaces/graph/gate/shrinking_steps.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <tuple>

#include "gate/shrinker.h"
#include "spaces/graph/cases/promises.h"
#include "spaces/graph/gate/reshape.h"
#include "spaces/graph/model/graph_map.h"

namespace pathproof::graph {
namespace {

/// Steps that try one node or edge at a time are left out above this size, where they would spend the whole budget.
constexpr std::size_t kMostNodesToPolish = 64;

/// The steps, on one of the graphs of a shrinker's best scenario.
class GraphShrinker {
 public:
  GraphShrinker(Shrinker& shrinker, const CaseOptions& options, std::size_t which)
      : shrinker_(shrinker), options_(options), which_(which) {}

  void drop_nodes() {
    std::vector<Node> order = nodes_by_relevance(scenario());
    shrinker_.by_halves([&] { return order.size(); },
                        [&](int first, int count) {
                          const std::span<const Node> nodes = std::span(order).subspan(first, count);
                          if (!attempt_removal([&](GraphScenario& s) { remove_nodes(s, nodes); })) return false;
                          order = nodes_by_relevance(scenario());
                          return true;
                        });
  }

  void drop_edges() {
    shrinker_.by_halves([&] { return graph().edges.size(); },
                        [&](int first, int count) {
                          return attempt_removal([&](GraphScenario& s) { erase_edges(s.graph.edges, first, count); });
                        });
  }

  /// Shortens chains first, and then joins the two ends of an edge.
  void contract() {
    if (graph().nodes() > kMostNodesToPolish) return;
    for (Node node = 0; node < graph().nodes();) {
      if (!attempt([&](GraphScenario& s) { bypass_node(s, node); })) ++node;
    }
    // NOLINTNEXTLINE(modernize-loop-convert): an attempt that succeeds replaces the graph.
    for (std::size_t i = 0; i < graph().edges.size(); ++i) {
      const Edge edge = graph().edges[i];
      if (!attempt([&](GraphScenario& s) { merge_nodes(s, edge.from, edge.to); }))
        attempt([&](GraphScenario& s) { merge_nodes(s, edge.to, edge.from); });
    }
  }

  void simplify_whole_graph() {
    const Position origin = *graph().positions[*graph().node_at(scenario().queries.back().start)];
    attempt([&](GraphScenario& s) {
      for (std::optional<Position>& at : s.graph.positions) at = {at->x - origin.x, at->y - origin.y};
    });
    for (const double divisor : {1024.0, 16.0, 2.0}) {
      while (attempt([&](GraphScenario& s) {
        divide(s.graph, divisor);
        for (Query& query : s.queries)
          query.budget = query.budget ? std::optional(*query.budget / divisor) : std::nullopt;
      }))
        continue;
    }
  }

  void simplify_costs() {
    if (graph().nodes() > kMostNodesToPolish) return;
    // NOLINTNEXTLINE(modernize-loop-convert): an attempt that succeeds replaces the graph.
    for (std::size_t i = 0; i < graph().edges.size(); ++i) {
      const Edge edge = graph().edges[i];
      // A large cost is not worth lowering by ones.
      const double a_little_less = edge.cost - std::max(1.0, edge.cost / 8);
      for (const double cost : {1.0, std::ceil(length_of(graph(), edge)), std::ceil(edge.cost / 2),
                                std::ceil(a_little_less), std::ceil(edge.cost)}) {
        if (attempt([&](GraphScenario& s) { set_cost(s.graph, edge, cost); })) break;
      }
    }
  }

  void simplify_positions() {
    if (graph().nodes() > kMostNodesToPolish) return;
    for (Node node = 0; node < graph().nodes(); ++node) {
      for (double Position::*axis : {&Position::x, &Position::y}) {
        const double now = (*graph().positions[node]).*axis;
        for (const double share : {0.0, 0.5, 0.875}) {
          if (attempt([&](GraphScenario& s) { (*s.graph.positions[node]).*axis = whole(now * share); })) break;
        }
      }
    }
  }

 private:
  const Scenario& current() const { return *maps_of(shrinker_.best())[which_]; }
  const Graph& graph() const { return as_graph(*current().map); }
  GraphScenario scenario() const { return {graph(), current().queries}; }

  template <class Change>
  bool attempt(Change change) {
    if (!shrinker_.is_open()) return false;
    GraphScenario changed = scenario();
    change(changed);
    conform(changed.graph, options_);
    return keeps_promises(changed.graph, options_) && offer(std::move(changed));
  }

  /// For a change that cannot break a promise, and is tried often on large graphs.
  template <class Change>
  bool attempt_removal(Change change) {
    GraphScenario changed = scenario();
    change(changed);
    return offer(std::move(changed));
  }

  bool offer(GraphScenario changed) {
    Scenario candidate = shrinker_.best();
    Scenario& one = *maps_of(candidate)[which_];
    one.map = make_map(std::move(changed.graph));
    one.queries = std::move(changed.queries);
    return shrinker_.offer(candidate);
  }

  /// Towards zero, and never a negative zero.
  static double whole(double number) { return std::trunc(number) + 0.0; }

  static void divide(Graph& graph, double divisor) {
    for (std::optional<Position>& at : graph.positions) at = {whole(at->x / divisor), whole(at->y / divisor)};
    for (Edge& edge : graph.edges) edge.cost /= divisor;
  }

  void erase_edges(std::vector<Edge>& edges, int first, int count) const {
    std::multiset<std::tuple<Node, Node, double>> twins;
    for (int i = first; options_.two_way && i < first + count; ++i)
      twins.emplace(edges[i].to, edges[i].from, edges[i].cost);
    erase_run(edges, first, count);
    std::erase_if(edges, [&](const Edge& edge) { return !twins.extract({edge.from, edge.to, edge.cost}).empty(); });
  }

  void set_cost(Graph& changed, const Edge& edge, double cost) const {
    const Edge twin{edge.to, edge.from, edge.cost};
    for (Edge& other : changed.edges) {
      if (other == edge || (options_.two_way && other == twin)) other.cost = cost;
    }
  }

  Shrinker& shrinker_;
  const CaseOptions& options_;
  std::size_t which_;
};

/// A port may take a graph for the one before it only while they have as many nodes, so those must go from all at once.
void drop_nodes_everywhere(Shrinker& shrinker) {
  if (shrinker.best().before.empty()) return;
  shrinker.by_halves([&] { return shrinker.best().map->places(); },
                     [&](int first, int count) {
                       std::vector<Node> nodes(count);
                       std::iota(nodes.begin(), nodes.end(), first);
                       GraphScenario candidate = from_model(shrinker.best());
                       for (GraphScenario* one : maps_of(candidate)) remove_nodes(*one, nodes);
                       return shrinker.offer(to_model(std::move(candidate)));
                     });
}

}  // namespace

std::vector<GateSpace::ShrinkingStep> graph_shrinking_steps(const CaseOptions& options) {
  using Step = void (GraphShrinker::*)();
  const auto on_each_graph = [&](std::vector<Step> parts) {
    return [options, parts = std::move(parts)](Shrinker& shrinker) {
      for (std::size_t which = shrinker.best().before.size() + 1; which-- > 0 && shrinker.is_open();) {
        GraphShrinker one(shrinker, options, which);
        for (const Step part : parts) (one.*part)();
      }
    };
  };
  return {drop_nodes_everywhere, on_each_graph({&GraphShrinker::drop_nodes}),
          on_each_graph({&GraphShrinker::drop_edges}), on_each_graph({&GraphShrinker::contract}),
          on_each_graph({&GraphShrinker::simplify_whole_graph, &GraphShrinker::simplify_costs,
                         &GraphShrinker::simplify_positions})};
}

}  // namespace pathproof::graph
