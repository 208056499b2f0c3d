#include <fmt/format.h>

#include <algorithm>

#include "spaces/graph/cases/cases.h"
#include "spaces/graph/cases/promises.h"
#include "spaces/graph/gate/hints/finders.h"
#include "spaces/graph/judge/walk.h"
#include "spaces/graph/model/graph_map.h"

namespace pathproof::graph {
namespace {

/// Whether the path follows edges up to some node, and from there on runs only against them.
bool second_half_runs_backwards(const Observation& seen) {
  const EdgeTable edges(as_graph(*seen.map));
  bool has_turned = false;
  Node from = *edges.graph().node_at(seen.start);
  for (const Place place : seen.answer.path) {
    const std::optional<Node> to = edges.graph().node_at(place);
    if (!to) return false;
    has_turned = has_turned || (*to != from && !edges.cost(from, *to));
    if (has_turned && *to != from && !edges.cost(*to, from)) return false;
    from = *to;
  }
  return true;
}

std::string how_it_runs_backwards(const Evidence& evidence) {
  if (evidence.kind().fault != kWrongWay) return "";
  const bool is_from_the_goal =
      of_size(evidence.failures, 10, kMaxNodes).size() >= 8 && evidence.all_failures(second_half_runs_backwards);
  return is_from_the_goal ? "; each path runs against the edges from some node on, as when a search from the goal "
                            "follows the edges that leave a node"
                          : "";
}

double most_edges_at_a_node(const Observation& seen) {
  std::vector<int> leaving(seen.places());
  for (const Edge& edge : as_graph(*seen.map).edges) ++leaving[edge.from];
  return *std::ranges::max_element(leaving);
}

}  // namespace

std::optional<std::size_t> queries_passed_under(ExperimentRunner& experiments, const CaseOptions& options) {
  constexpr std::size_t kSampled = 150;
  std::vector<GraphScenario> cases = trap_cases(options);
  const std::size_t exhaustive = count_exhaustive_cases(options);
  for (std::size_t i = 0; i < kSampled; ++i) {
    cases.push_back(exhaustive_case(options, i * exhaustive / kSampled));
    cases.push_back(seeded_case(options, i).scenario);
  }
  std::size_t passed = 0;
  for (GraphScenario& one : cases) {
    const Scenario scenario = with_task({"", to_model(std::move(one))}, experiments.options().task).scenario;
    for (const Query& query : scenario.queries) {
      const std::optional<Observation> seen = experiments.run({scenario.map, {query}});
      if (!seen || !seen->passed()) return std::nullopt;
      ++passed;
    }
  }
  return passed;
}

void find_direction_faults(Evidence& evidence, const CaseOptions& options) {
  // One-way graphs are also the only ones whose two directions differ in cost, so a legal path proves nothing.
  if (evidence.example.failure.judgement.cost && evidence.example.failure.query.is_for_a_path()) return;
  // A fault that is rare on small graphs could miss the two-way ones by chance.
  if (options.two_way || of_size(evidence.failures, 1, 12).size() < 10) return;
  if (!evidence.all_failures([](const Observation& seen) { return !is_two_way(as_graph(*seen.map)); })) return;
  CaseOptions two_way = options;
  two_way.two_way = true;
  const std::string where = evidence.the_failures() + " are on graphs with one-way edges";
  if (const std::optional<std::size_t> passed = queries_passed_under(evidence.experiments, two_way)) {
    evidence.add(
        kDirectionCause, 0.945,
        fmt::format("{}, and {} queries on two-way graphs passed{}", where, *passed, how_it_runs_backwards(evidence)),
        {"--two-way"});
  } else if (evidence.kind().fault == kWrongWay && evidence.all_failures(second_half_runs_backwards)) {
    evidence.add(
        kDirectionCause, 0.8,
        "in " + evidence.the_failures() + " the path takes a one-way edge backwards" + how_it_runs_backwards(evidence));
  }
}

void find_reversed_paths(Evidence& evidence) {
  const auto is_legal_backwards = [](const Observation& seen) {
    const Path backwards(seen.answer.path.rbegin(), seen.answer.path.rend());
    return backwards.size() > 1 &&
           !walk_path(EdgeTable(as_graph(*seen.map)), seen.start, seen.goal, backwards).bad_step;
  };
  if (evidence.kind().verdict == Verdict::illegal && evidence.all_failures(is_legal_backwards))
    evidence.add_for_all(kOutputCause, 0.92, "the path is legal when read backwards");
}

void find_paths_cut_at_zero(Evidence& evidence) {
  const auto begins_after_zero = [](const Observation& seen) {
    Path path = seen.answer.path;
    if (path.empty() || path.front() == seen.start || path.front() == place_of(0)) return false;
    path.insert(path.begin(), place_of(0));
    return !walk_path(EdgeTable(as_graph(*seen.map)), place_of(0), seen.goal, path).bad_step;
  };
  // On a tiny graph, most nodes lie beside node 0.
  if (of_size(evidence.failures, 6, kMaxNodes).size() < 5 || !evidence.all_failures(begins_after_zero)) return;
  evidence.add(kOutputCause, 0.97,
               "in " + evidence.the_failures() +
                   " the path begins just after node 0, as if a parent of 0 were taken for no parent");
}

void find_size_limits(Evidence& evidence) {
  const Observation& example = evidence.example.failure;
  if (!evidence.example.confirmed) return;
  find_limit(evidence, kTerminationCause, 0.9, "the most edges that leave one node", 7, most_edges_at_a_node);
  const std::size_t edges = as_graph(*example.map).edges.size();
  if (example.places() >= 30 && 4 * edges < example.places()) {
    evidence.add(kAxesCause, 0.91,
                 fmt::format("shrinking left {} nodes, though most have no edge, as a narrow integer or a fixed array "
                             "for node numbers would cause",
                             example.places()));
  }
}

}  // namespace pathproof::graph
