#include "spaces/graph/gate/graph_gate.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "spaces/graph/cases/cases.h"
#include "spaces/graph/cases/promises.h"
#include "spaces/graph/gate/experiment_graphs.h"
#include "spaces/graph/gate/hints/finders.h"
#include "spaces/graph/gate/known_mistakes.h"
#include "spaces/graph/gate/shrinking_steps.h"
#include "spaces/graph/model/graph_map.h"

namespace pathproof::graph {
namespace {

class GraphGate final : public GateSpaceWithStates {
 public:
  explicit GraphGate(const CaseOptions& options)
      : options_(options), traps_(trap_cases(options)), fixed_cases_(traps_.size() + count_exhaustive_cases(options)) {}

  const Space& space() const override { return kSpace; }

  CaseFacts facts() const override {
    CaseFacts facts{options_.seed,
                    fmt::format("graphs, terrain {}, {} edges{}", kTerrainNames[options_.terrain],
                                options_.two_way ? "two-way" : "one-way", options_.edge_cases ? ", edge cases" : "")};
    facts.groups.insert(facts.groups.end(), kFamilyNames.words.begin(), kFamilyNames.words.end());
    if (options_.max_nodes < kMaxNodes) facts.description += fmt::format(", at most {} nodes", options_.max_nodes);
    if (options_.two_way) facts.untried.emplace_back("one-way edges (leave out --two-way)");
    if (options_.terrain != Terrain::fractional) {
      facts.untried.emplace_back(options_.terrain == Terrain::none
                                     ? "costs other than distances (--terrain whole)"
                                     : "edges cheaper than their length (--terrain fractional)");
    }
    if (!options_.edge_cases)
      facts.untried.emplace_back("parallel edges, self-loops, zero costs and shared positions (--edge-cases)");
    facts.write_rules = [options = options_](JsonWriter& json) {
      json.open_object().member("terrain", kTerrainNames[options.terrain]).member("two_way", options.two_way);
      json.member("edge_cases", options.edge_cases).close();
    };
    return facts;
  }

  std::vector<std::string_view> missing_from(std::size_t cases) const override {
    static_assert(kHugePeriod == 2000 && kHugeNodes == 70'000);
    if (cases >= fixed_cases_ + kHugePeriod || options_.max_nodes < kHugeNodes) return {};
    return {"a graph of 70,000 nodes (--cases 2000)"};
  }

  std::size_t fixed_cases() const override { return fixed_cases_; }

  Case case_at(std::size_t index) const override {
    if (index < traps_.size()) return {kTrapsGroup, to_model(traps_[index])};
    if (index < fixed_cases_) return {kExhaustiveGroup, to_model(exhaustive_case(options_, index - traps_.size()))};
    SeededCase made = seeded_case(options_, index - fixed_cases_);
    return {kFamilyNames[made.family], to_model(std::move(made.scenario))};
  }

  std::optional<Scenario> small_case(std::size_t index, std::size_t most_places, Random& random) const override {
    const int most = static_cast<int>(std::min({most_places, options_.max_nodes, std::size_t{16}}));
    if (most < 3) return std::nullopt;
    CaseOptions options = options_;
    options.seed += 1 + random.below(1 << 20);
    // These two have the most routes to choose from for their size.
    const Family family = index % 2 == 0 ? Family::tangles : Family::waypoints;
    return to_model(seeded_case(options, 0, family, random.between(std::max(3, most / 2), most)).scenario);
  }

  bool allows(const Map& map) const override { return keeps_promises(as_graph(map), options_); }
  std::size_t small_enough() const override { return 5; }

  Intricacy intricacy_of(const Map& map) const override {
    const Graph& graph = as_graph(map);
    Intricacy intricacy{graph.edges.size()};
    // A fraction is harder to read than the next whole number.
    for (const Edge& edge : graph.edges)
      intricacy.costs += edge.cost + (options_.terrain != Terrain::none && edge.cost != std::floor(edge.cost) ? 1 : 0);
    for (const std::optional<Position>& at : graph.positions) intricacy.costs += std::abs(at->x) + std::abs(at->y);
    return intricacy;
  }

  std::vector<ShrinkingStep> shrinking_steps() const override { return graph_shrinking_steps(options_); }

  void reread_answers(Evidence& evidence) const override {
    find_misreading(evidence, options_);
    if (evidence.hints.empty() && evidence.example.failure.query.is_for_a_path()) find_paths_cut_at_zero(evidence);
  }

  void find_hints(Evidence& evidence) const override {
    find_direction_faults(evidence, options_);
    find_size_limits(evidence);
    if (evidence.example.failure.query.is_for_a_path()) find_reversed_paths(evidence);
  }

  KnownMistakes known_mistakes() const override { return graph_mistakes(options_); }
  std::optional<Scenario> without_heuristic(const Scenario& one_query, bool is_silenced) const override {
    if (options_.terrain == Terrain::none) return std::nullopt;
    return is_silenced ? Scenario{make_map(huddled(as_graph(*one_query.map), options_.max_nodes)), one_query.queries}
                       : one_query;
  }
  SharedMap only_routes(const Map& map, std::span<const Path> routes) const override {
    return make_map(with_only_routes(as_graph(map), routes, options_.two_way));
  }

  Scenario hard_to_misread(const Scenario& one_query) const override {
    return {make_map(with_twin_edges(as_graph(*one_query.map))), {one_query.queries.back().bare()}};
  }
  std::vector<Scenario> lures(bool /*with_diagonals*/) const override { return graph_lures(options_); }

  SolverSpec astar() const override { return built_in_solvers().front(); }
  std::optional<GrowthCases> growth_cases() const override { return graph_growth_cases(options_); }

 private:
  CaseOptions options_;
  std::vector<GraphScenario> traps_;
  std::size_t fixed_cases_;
};

}  // namespace

std::shared_ptr<const GateSpace> make_gate_space(const CaseOptions& options) {
  return std::make_shared<GraphGate>(options);
}

}  // namespace pathproof::graph
