#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "spaces/graph/cases/promises.h"
#include "spaces/graph/gate/hints/finders.h"
#include "spaces/graph/model/graph_map.h"

namespace pathproof::graph {
namespace {

/// One way in which a port may have misread the graph, or miswritten its paths.
struct Misreading {
  Cause cause = kCostCause;
  /// Completes "the answers are right".
  std::string words;
  std::function<void(Graph&)> change_graph;
  std::function<void(Path&, Place goal)> change_path;
  /// The flags that would make it harmless.
  bool wants_two_way = false;
  bool wants_no_terrain = false;
};

using CostChoice = double (*)(double earlier, double later);

double first_cost(double earlier, double /*later*/) {
  return earlier;
}

double last_cost(double /*earlier*/, double later) {
  return later;
}

void merge_parallel_edges(Graph& graph, CostChoice choose, bool with_the_way_back = false) {
  const auto key_of = [&](const Edge& edge) {
    return with_the_way_back && edge.to < edge.from ? std::pair(edge.to, edge.from) : std::pair(edge.from, edge.to);
  };
  std::map<std::pair<Node, Node>, double> costs;
  for (const Edge& edge : graph.edges) {
    const auto [entry, is_new] = costs.try_emplace(key_of(edge), edge.cost);
    if (!is_new) entry->second = choose(entry->second, edge.cost);
  }
  for (Edge& edge : graph.edges) edge.cost = costs.at(key_of(edge));
}

void forget_directions(Graph& graph) {
  std::vector<Edge> edges;
  for (const Edge& edge : graph.edges) edges.insert(edges.end(), {edge, {edge.to, edge.from, edge.cost}});
  graph.edges = std::move(edges);
}

void price_by_length(Graph& graph) {
  for (Edge& edge : graph.edges) edge.cost = length_of(graph, edge);
}

void add_slips_in_paths(std::vector<Misreading>& all) {
  const auto add = [&](const char* words, void (*change)(Path&, Place)) {
    all.push_back({kOutputCause, words, {}, change});
  };
  add("when read backwards", [](Path& path, Place) { std::reverse(path.begin(), path.end()); });
  add("with the goal added at the end", [](Path& path, Place goal) {
    if (!path.empty()) path.push_back(goal);
  });
  add("with the goal added at the end, even to an empty path", [](Path& path, Place goal) { path.push_back(goal); });
  add("when nodes are counted from 1", [](Path& path, Place) {
    for (Place& node : path) node.x -= 1;
  });
}

void add_slips_in_directions(std::vector<Misreading>& all) {
  const auto add = [&](const char* words, std::function<void(Graph&)> change) {
    all.push_back({kDirectionCause, words, std::move(change), {}, true});
  };
  add("if one-way edges may be taken backwards", forget_directions);
  for (const CostChoice choose : {first_cost, last_cost}) {
    add("if one-way edges may be taken backwards, and both ways between two nodes share one cost",
        [choose](Graph& graph) {
          forget_directions(graph);
          merge_parallel_edges(graph, choose);
        });
  }
  add("if every edge is reversed, as when a search from the goal follows the edges that leave a node",
      [](Graph& graph) {
        for (Edge& edge : graph.edges) std::swap(edge.from, edge.to);
      });
  const auto forget_both = [](Graph& graph) {
    forget_directions(graph);
    price_by_length(graph);
  };
  all.push_back({kDirectionCause,
                 "if one-way edges may be taken backwards, and each edge costs its length",
                 forget_both,
                 {},
                 true,
                 true});
}

void add_slips_in_costs(std::vector<Misreading>& all) {
  const auto each_is = [&](const char* words, double (*cost_of)(double cost, double length)) {
    all.push_back({kCostCause, words, [cost_of](Graph& graph) {
                     for (Edge& edge : graph.edges) edge.cost = cost_of(edge.cost, length_of(graph, edge));
                   }});
  };
  const auto parallels_are = [&](const char* words, CostChoice choose) {
    all.push_back({kCostCause, words, [choose](Graph& graph) { merge_parallel_edges(graph, choose); }});
  };
  all.push_back({kCostCause, "if each edge costs its length, whatever its own cost", price_by_length, {}, false, true});
  each_is("if costs are ignored, and only the number of edges counts", [](double, double) { return 1.0; });
  each_is("if costs are rounded down to whole numbers", [](double cost, double) { return std::floor(cost); });
  each_is("if costs are rounded to whole numbers", [](double cost, double) { return std::round(cost); });
  each_is("if costs are rounded to whole numbers", [](double cost, double) { return std::nearbyint(cost); });
  each_is("if costs are rounded up to whole numbers", [](double cost, double) { return std::ceil(cost); });
  each_is("if each edge costs its length squared", [](double, double length) { return length * length; });
  each_is("if each edge's length is added to its cost", [](double cost, double length) { return cost + length; });
  each_is("if each edge's cost is multiplied by its length", [](double cost, double length) { return cost * length; });
  each_is("if a cost of 0 counts as 1", [](double cost, double) { return cost == 0 ? 1 : cost; });
  all.push_back({kCostCause, "if an edge that costs 0 counts as no edge",
                 [](Graph& graph) { std::erase_if(graph.edges, [](const Edge& edge) { return edge.cost == 0; }); }});
  parallels_are("if only the first of parallel edges counts", first_cost);
  parallels_are("if only the last of parallel edges counts", last_cost);
  for (const CostChoice choose : {first_cost, last_cost})
    all.push_back({kCostCause, "if both ways between two nodes share one cost",
                   [choose](Graph& graph) { merge_parallel_edges(graph, choose, true); }});
  parallels_are("if the costs of parallel edges are added up", [](double a, double b) { return a + b; });
}

/// Where two fit, the earlier assumes less.
std::vector<Misreading> misreadings() {
  std::vector<Misreading> all;
  add_slips_in_paths(all);
  add_slips_in_costs(all);
  add_slips_in_directions(all);
  return all;
}

bool all_pass_under(const Misreading& reading, const Observations& observations, const Standard& standard) {
  const Map* original = nullptr;
  SharedMap map;
  std::unique_ptr<Oracle> oracle;
  for (const Observation* seen : observations) {
    if (seen->map.get() != original) {
      original = seen->map.get();
      Graph graph = as_graph(*original);
      if (reading.change_graph) reading.change_graph(graph);
      oracle.reset();
      map = make_map(std::move(graph));
      oracle = map->make_oracle(standard.style, false);
    }
    Answer answer = seen->answer;
    if (reading.change_path && answer.status == Status::found && seen->query.is_for_a_path())
      reading.change_path(answer.path, seen->goal);
    // A port may search by one set of costs, and add up its claim from another.
    if (seen->judgement.verdict != Verdict::wrong_cost) answer.claimed_cost.reset();
    if (!passes(judge_again(std::move(answer), seen->query, *oracle, standard).verdict)) return false;
  }
  return true;
}

/// The passes must stay passes, or a reading that merely blurs the costs would excuse any small excess.
std::optional<Misreading> misreading_that_fits(const Evidence& evidence) {
  const Standard& standard = evidence.options().standard;
  for (const Misreading& reading : misreadings()) {
    if (all_pass_under(reading, evidence.failures, standard) && all_pass_under(reading, evidence.passes, standard))
      return reading;
  }
  return std::nullopt;
}

std::vector<std::string> flags_that_suit(const Misreading& reading, ExperimentRunner& experiments,
                                         CaseOptions options) {
  std::vector<std::string> flags;
  if (reading.wants_two_way && !options.two_way) {
    options.two_way = true;
    flags.emplace_back("--two-way");
  }
  if (reading.wants_no_terrain && options.terrain != Terrain::none) {
    options.terrain = Terrain::none;
    flags.insert(flags.end(), {"--terrain", "none"});
  }
  if (!flags.empty() && !queries_passed_under(experiments, options)) flags.clear();
  return flags;
}

}  // namespace

void find_misreading(Evidence& evidence, const CaseOptions& options) {
  const std::optional<Misreading> reading = misreading_that_fits(evidence);
  if (!reading) return;
  evidence.add(
      reading->cause, 0.98,
      fmt::format("all {} answers are right {}", evidence.failures.size() + evidence.passes.size(), reading->words),
      flags_that_suit(*reading, evidence.experiments, options));
}

}  // namespace pathproof::graph
