#include "verify/check.h"

#include <algorithm>
#include <cassert>

#include "judge/costs.h"
#include "verify/examiner.h"
#include "verify/port_run.h"
#include "verify/reference_answers.h"
#include "verify/shortest.h"
#include "verify/solver_run.h"

namespace pathproof::inline verify {
namespace {

/// The style of some planner whose paths need references of their own, if there is one.
std::optional<PathStyle> style_priced_apart(const Map& map, const CheckOptions& options) {
  if (options.port != nullptr && map.prices_differently(options.path_style)) return options.path_style;
  for (const SolverSpec& solver : options.solvers) {
    if (map.prices_differently(solver.style)) return solver.style;
  }
  return std::nullopt;
}

std::string unmet_by(const ReferenceResult& reference, const Query& query) {
  if (query.as_written && !query.as_written->unmet.empty()) return query.as_written->unmet;
  return check_expectation(query.expect, reference).value_or("");
}

}  // namespace

Standard CheckOptions::port_standard() const {
  const bool is_bound_by_weight = !bound && (expects_optimum || search.weight > 1);
  return {.style = path_style,
          .bound = is_bound_by_weight ? std::max(search.weight, 1.0) : bound,
          .tolerance = tolerance.value_or(1e-6),
          .claim_tolerance = std::max(kUsualClaimTolerance, tolerance.value_or(0)),
          .max_expansions = expansion_limit(),
          .allows_partial = allows_partial,
          .shortest_bound = shortest_bound,
          .measures_shortest = is_any_angle(path_style),
          .straight_lines = straight_lines,
          .takes_shorthands = true,
          .is_deterministic = is_deterministic};
}

Standard CheckOptions::standard_for(const SolverSpec& solver) const {
  Standard standard{.style = solver.style,
                    .bound = bound,
                    .tolerance = tolerance.value_or(Standard{}.tolerance),
                    .max_expansions = expansion_limit(),
                    .straight_only = solver.promise == Promise::straight_line,
                    .shortest_bound = shortest_bound,
                    .straight_lines = straight_lines,
                    .is_deterministic = is_deterministic};
  const bool is_weighted = solver.promise == Promise::weighted || solver.promise == Promise::shortest_line;
  if (!bound && is_weighted) standard.bound = std::max(search.weight, 1.0);
  if (!bound && solver.promise == Promise::whole_field) standard.bound = 1;
  return standard;
}

MapResult check_scenario(const Scenario& scenario, const CheckOptions& options, std::size_t threads) {
  assert(threads >= 1);
  ReferenceAnswers plain(scenario, PathStyle::cells, options, threads);
  std::optional<ReferenceAnswers> priced_apart;
  if (const std::optional<PathStyle> style = style_priced_apart(*scenario.map, options))
    priced_apart.emplace(scenario, *style, options, threads);
  const auto references_for = [&](PathStyle style) -> ReferenceAnswers& {
    return scenario.map->prices_differently(style) ? *priced_apart : plain;
  };

  // A port comes first among the results. A result that nothing fills in is a failure.
  const std::size_t first_built_in = options.port != nullptr ? 1 : 0;
  MapResult map{.map = scenario.map, .demands_straight_lines = options.straight_lines};
  map.queries.reserve(scenario.queries.size());
  for (const Query& query : scenario.queries) {
    const ReferenceResult& reference = plain.answers()[map.queries.size()];
    map.queries.push_back({query, reference, unmet_by(reference, query),
                           std::vector<SolverResult>(first_built_in + options.solvers.size())});
  }

  if (options.port != nullptr) run_port(scenario, options, references_for(options.path_style), map);
  const auto keep = [&](std::size_t solver, std::size_t query, SolverResult result) {
    map.queries[query].results[first_built_in + solver] = std::move(result);
  };
  for (const SolverRun& run : run_solvers(scenario, options, threads, references_for, keep)) map.solvers.push_back(run);

  for (std::size_t solver = 0; solver < options.solvers.size(); ++solver) {
    if (options.solvers[solver].promise != Promise::shortest_line) continue;
    const std::size_t place = first_built_in + solver;
    if (options.search.weight <= 1 && !options.expansion_limit()) {
      for (QueryResult& query : map.queries) compare_with_navmesh(map.solvers, place, query.results[place], query);
      continue;
    }
    // Under a weight or a budget, the solver's own pass does not give the true shortest, and it makes another.
    run_solvers(scenario, {.solvers = {options.solvers[solver]}}, threads, references_for,
                [&](std::size_t /*solver*/, std::size_t query, const SolverResult& exact) {
                  compare_with_navmesh(map.solvers, place, exact, map.queries[query]);
                });
  }
  return map;
}

std::size_t threads_for(const Scenario& scenario, const CheckOptions& options, int jobs) {
  constexpr std::size_t kPlaceQueriesWorthSplitting = 4'000'000;
  constexpr std::size_t kQueriesPerThread = 8;
  const std::size_t queries = scenario.queries.size();
  if (options.port != nullptr || queries * scenario.map->places() < kPlaceQueriesWorthSplitting) return 1;
  return std::clamp<std::size_t>(queries / kQueriesPerThread, 1, std::max(jobs, 1));
}

std::size_t searches_in(const Scenario& scenario, const CheckOptions& options) {
  return scenario.queries.size() * (options.solvers.size() + (options.port != nullptr ? 1 : 0) +
                                    (style_priced_apart(*scenario.map, options) ? 2 : 1));
}

}  // namespace pathproof::verify
