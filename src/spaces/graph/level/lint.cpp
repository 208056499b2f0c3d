#include "spaces/graph/level/lint.h"

#include <fmt/format.h>
#include <cmath>

#include "base/text.h"
#include "spaces/graph/draw/words.h"
#include "spaces/graph/solvers/searches.h"

namespace pathproof::graph {
namespace {

constexpr FindingKind kCutOffQuery{"cut_off_query", 'Q', Severity::error};
constexpr FindingKind kTrap{"trap", 'T', Severity::error};
constexpr FindingKind kIsland{"island", 'I', Severity::warning};
constexpr FindingKind kOneWay{"one_way", 'W', Severity::warning};
constexpr FindingKind kCheapEdge{"cheap_edge", 'E', Severity::warning};

/// A length that was written with three decimals or six digits may fall short by this much.
double rounding_of(double length) {
  return std::max(usual_margin(length), 5.1e-6 * length);
}

/// Rounded down, so that the advice holds as it is printed.
std::string factor_text(double factor) {
  if (factor < 1e-15) return "0";
  double scale = 1e4;
  while (factor * scale < 1e3) scale *= 10;
  return fmt::format("{:.4g}", std::floor(factor * scale * (1 + 1e-15)) / scale);
}

class Linter {
 public:
  explicit Linter(const Graph& graph) : graph_(graph), reach_(reach_of(graph)) {}

  std::vector<Finding> run(const std::vector<Query>& queries) {
    find_cut_off_queries(queries);
    find_cut_off_nodes();
    find_cheap_edges();
    const auto is_error = [](const Finding& finding) { return finding.kind.severity == Severity::error; };
    std::ranges::stable_partition(findings_, is_error);
    return std::move(findings_);
  }

 private:
  std::string name(Node node) const { return short_name(graph_, place_of(node)); }

  void find_cut_off_queries(const std::vector<Query>& queries) {
    std::vector<const Query*> asked;
    std::vector<std::pair<Node, Node>> ends;
    for (const Query& query : queries) {
      if (!expects_a_path(query)) continue;
      if (query.task() != Task::path) {
        if (query.is_for_the_nearest()) look_for_any_goal(query);
        continue;
      }
      const std::optional<Node> start = graph_.node_at(query.start);
      const std::optional<Node> goal = graph_.node_at(query.goal);
      if (start && goal) {
        asked.push_back(&query);
        ends.emplace_back(*start, *goal);
      } else {
        add_cut_off_query(query, start ? query.goal : query.start,
                          start ? "its goal is no node" : "its start is no node");
      }
    }
    const std::vector<bool> have_paths = reach_.have_paths(ends);
    for (std::size_t i = 0; i < ends.size(); ++i) {
      if (!have_paths[i]) add_cut_off_query(*asked[i], asked[i]->goal, "no route leads there");
    }
    const auto stranded =
        std::ranges::find_if(queries, [&](const Query& query) { return can_be_stranded_in_main(query); });
    if (stranded != queries.end()) add_main_area_as_trap(*stranded);
  }

  bool can_be_stranded_in_main(const Query& query) const {
    const std::optional<Node> start = graph_.node_at(query.start);
    const auto is_out_of_reach = [&](Place place) {
      const std::optional<Node> goal = graph_.node_at(place);
      return goal && !reach_.is_reached_from_main[*goal];
    };
    return query.is_for_a_path() && expects_a_path(query) && start && reach_.leads_to_main[*start] &&
           !reach_.is_in_main(*start) && std::ranges::all_of(query.all_goals(), is_out_of_reach);
  }

  void look_for_any_goal(const Query& query) {
    std::vector<std::pair<Node, Node>> ends;
    for (const Place goal : query.goals)
      ends.emplace_back(graph_.node_at(query.start).value(), graph_.node_at(goal).value());
    if (std::ranges::count(reach_.have_paths(ends), true) == 0)
      add_cut_off_query(query, query.goal, "no route leads there, or to its other goals");
  }

  void add_cut_off_query(const Query& query, Place blamed, std::string_view why) {
    findings_.push_back({kCutOffQuery,
                         {blamed},
                         fmt::format("query {}, {} to {}, has no path: {}", query.number,
                                     short_name(graph_, query.start), short_name(graph_, query.goal), why)});
  }

  /// The largest area may itself be the pit, below the nodes where the game is played.
  void add_main_area_as_trap(const Query& query) {
    std::vector<Node> nodes;
    for (Node node = 0; node < graph_.nodes(); ++node) {
      if (reach_.is_in_main(node)) nodes.push_back(node);
    }
    const Node from = move_door_first(nodes, reach_.reversed, [&](Node node) { return !reach_.is_in_main(node); });
    add(kTrap, nodes,
        fmt::format("can be entered, as here from {}, but there is no way on to the goal of query {}", name(from),
                    query.number));
  }

  void find_cut_off_nodes() {
    for (std::vector<Node>& nodes : reach_.groups_outside_main()) {
      const auto is_in_main = [&](Node node) { return reach_.is_in_main(node); };
      if (reach_.is_reached_from_main[nodes.front()]) {
        const Node from = move_door_first(nodes, reach_.reversed, is_in_main);
        add(kTrap, nodes,
            fmt::format("can be entered, as here from {}, but there is no way back to the main area", name(from)));
      } else if (reach_.leads_to_main[nodes.front()]) {
        const Node to = move_door_first(nodes, reach_.forwards, is_in_main);
        add(kOneWay, nodes, fmt::format("can be left, as here for {}, but not entered from the main area", name(to)));
      } else {
        add(kIsland, nodes, "cut off from the main area");
      }
    }
  }

  /// Puts first a node that has an arc to one that `is_outside`, and returns where that arc leads.
  template <class IsOutside>
  static Node move_door_first(std::vector<Node>& nodes, const Successors& successors, IsOutside is_outside) {
    for (Node& node : nodes) {
      for (const Node next : successors.of(node)) {
        if (!is_outside(next)) continue;
        std::swap(node, nodes.front());
        return next;
      }
    }
    return nodes.front();
  }

  void add(const FindingKind& kind, const std::vector<Node>& nodes, const std::string& message) {
    findings_.push_back({kind, places_of(nodes), counted(nodes.size(), "node", "nodes") + ' ' + message});
  }

  /// One finding holds both ends of them all, since one change to a heuristic answers them all.
  void find_cheap_edges() {
    Path ends;
    const Edge* worst = nullptr;
    double worst_length = 0;
    double factor = 1;
    for (const Edge& edge : graph_.edges) {
      if (!graph_.positions[edge.from] || !graph_.positions[edge.to]) continue;
      const double length = distance(*graph_.positions[edge.from], *graph_.positions[edge.to]);
      if (edge.cost < length) factor = std::min(factor, edge.cost / length);
      if (edge.cost >= length - rounding_of(length)) continue;
      ends.insert(ends.end(), {place_of(edge.from), place_of(edge.to)});
      if (worst != nullptr && edge.cost / length >= worst->cost / worst_length) continue;
      std::tie(worst, worst_length) = std::pair(&edge, length);
      std::swap(ends[0], ends[ends.size() - 2]);
      std::swap(ends[1], ends.back());
    }
    if (worst == nullptr) return;
    std::string message = fmt::format(
        "the edge to {} costs {:.7g}, but its ends are {:.7g} apart{}. A Euclidean heuristic can overestimate, "
        "unless it is scaled by {}",
        name(worst->to), worst->cost, worst_length,
        ends.size() > 2 ? fmt::format(" (the worst of {} such edges)", ends.size() / 2) : "", factor_text(factor));
    findings_.push_back({kCheapEdge, std::move(ends), std::move(message)});
  }

  const Graph& graph_;
  Reach reach_;
  std::vector<Finding> findings_;
};

}  // namespace

Reach reach_of(const Graph& graph) {
  std::vector<NodePair> edges;
  edges.reserve(graph.edges.size());
  for (const Edge& edge : graph.edges) edges.emplace_back(edge.from, edge.to);
  return {std::vector<double>(graph.nodes(), 1), edges};
}

std::vector<Finding> lint(const Graph& graph, const std::vector<Query>& queries) {
  return graph.nodes() == 0 ? std::vector<Finding>() : Linter(graph).run(queries);
}

std::vector<FindingCheck> lint_checks(const Graph& graph, const std::vector<Query>& queries) {
  const auto has_length = [&](const Edge& edge) { return graph.positions[edge.from] && graph.positions[edge.to]; };
  return {{kCutOffQuery, std::ranges::any_of(queries, expects_a_path), "no query expects a path"},
          {kTrap},
          {kIsland},
          {kOneWay},
          {kCheapEdge, std::ranges::any_of(graph.edges, has_length), "no edge has positions at both ends"}};
}

}  // namespace pathproof::graph
