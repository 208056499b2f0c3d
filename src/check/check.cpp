#include "check/check.h"

#include <numeric>

#include "check/port_run.h"
#include "check/references.h"
#include "check/stopwatch.h"
#include "grid/interrupt.h"

namespace pathproof {
namespace {

constexpr double kBuiltInTolerance = 1e-9;

Standard standard_for(const SolverInfo& info, const CheckOptions& options) {
  Standard standard{.style = style_of(info, options.search),
                    .bound = options.bound,
                    .tolerance = options.tolerance.value_or(kBuiltInTolerance),
                    .straight_only = info.promise == Promise::straight_line};
  if (!options.bound && info.promise == Promise::weighted) standard.bound = std::max(options.search.weight, 1.0);
  if (!options.bound && info.promise == Promise::whole_field) standard.bound = 1;
  standard.max_expansions = options.expansion_limit();
  return standard;
}

std::vector<std::size_t> order_for(const SolverInfo& info, const std::vector<Query>& queries) {
  std::vector<std::size_t> order(queries.size());
  std::iota(order.begin(), order.end(), 0);
  if (info.promise == Promise::whole_field) {
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
      return std::pair(queries[a].goal, a) < std::pair(queries[b].goal, b);
    });
  }
  return order;
}

/// The reference's answers to all queries under one set of rules.
struct Truth {
  Truth(const Grid& grid, const Rules& rules, const std::vector<Query>& queries, const CheckOptions& options)
      : oracle(grid, rules), answers(ask_reference(oracle, queries, options)) {
    oracle.release_memory();
  }

  Oracle oracle;
  std::vector<ReferenceResult> answers;
};

bool needs_true_lengths(const Scenario& scenario, const CheckOptions& options) {
  const auto any_angle = [&](const SolverInfo* info) {
    return style_of(*info, options.search) == PathStyle::any_angle;
  };
  const Rules rules = scenario.rules.in_force();
  const bool any_angle_port = options.port != nullptr && options.path_style == PathStyle::any_angle;
  return rules != rules.with_true_lengths() &&
         (any_angle_port || std::any_of(options.solvers.begin(), options.solvers.end(), any_angle));
}

/// A flawed field fails every query that it serves.
void apply_flaw(const FieldFlaw& flaw, SolverResult& result) {
  const Judgement judgement = judge_flaw(flaw);
  result.verdict = judgement.verdict;
  result.reason = judgement.reason;
  result.mark = judgement.mark;
}

void run_solver(const SolverInfo& info, const std::vector<Query>& queries, const CheckOptions& options, Truth& truth,
                MapResult& map) {
  const Standard standard = standard_for(info, options);
  const Stopwatch preparation;
  const std::unique_ptr<Solver> solver = make_solver(info, truth.oracle.table(), options.search);
  map.solvers.push_back({std::string(info.name), standard.bound, preparation.micros()});

  std::optional<FieldFlaw> flaw;
  std::optional<Cell> field_goal;
  for (const std::size_t index : order_for(info, queries)) {
    const Query& query = queries[index];
    throw_if_interrupted();
    const Stopwatch search;
    Answer answer = solver->solve(query.start, query.goal);
    const double micros = search.micros();
    if (answer.field) {
      flaw = check_field(truth.oracle.ground(), query.goal, *answer.field);
      field_goal = query.goal;
    }
    SolverResult result =
        truth.oracle.judge(query.start, query.goal, std::move(answer), truth.answers[index], standard);
    result.micros = micros;
    if (result.passed() && flaw && field_goal == query.goal) apply_flaw(*flaw, result);
    if (index < options.detailed_queries && options.keep_expanded_cells)
      result.expanded_cells = solver->expanded_cells();
    if (!result.passed()) {
      truth.oracle.explain(query.start, query.goal, standard.style, result);
    } else if (index >= options.detailed_queries && !options.keep_paths) {
      result.path = Path();
    }
    map.queries[index].results.push_back(std::move(result));
    if (options.on_search) options.on_search();
  }
}

}  // namespace

MapResult check_queries(const Scenario& scenario, const std::vector<Query>& queries, const CheckOptions& options) {
  const Grid& grid = scenario.grid;
  MapResult map{.width = grid.width(),
                .height = grid.height(),
                .open_cells = grid.open_cells(),
                .rules = scenario.rules.in_force()};
  Truth on_grid(grid, map.rules, queries, options);
  std::optional<Truth> in_true_lengths;
  if (needs_true_lengths(scenario, options))
    in_true_lengths.emplace(grid, map.rules.with_true_lengths(), queries, options);

  map.queries.reserve(queries.size());
  for (const Query& query : queries) {
    const ReferenceResult& reference = on_grid.answers[map.queries.size()];
    map.queries.push_back(
        {query, reference, check_expectation(query.expect, reference.status, reference.cost).value_or("")});
    map.queries.back().results.reserve(options.solvers.size());
  }
  const auto truth_for = [&](PathStyle style) -> Truth& {
    return style == PathStyle::any_angle && in_true_lengths ? *in_true_lengths : on_grid;
  };
  if (options.port != nullptr) {
    Truth& truth = truth_for(options.path_style);
    std::vector<SolverResult> results = run_port(*options.port, scenario, options, truth.oracle, truth.answers);
    map.solvers.push_back({options.port_name, options.port_bound()});
    for (std::size_t i = 0; i < results.size(); ++i) map.queries[i].results.push_back(std::move(results[i]));
  }
  for (const SolverInfo* info : options.solvers)
    run_solver(*info, queries, options, truth_for(style_of(*info, options.search)), map);
  return map;
}

std::size_t searches_in(const Scenario& scenario, const CheckOptions& options) {
  return scenario.queries.size() *
         (options.solvers.size() + (options.port != nullptr ? 1 : 0) + (needs_true_lengths(scenario, options) ? 2 : 1));
}

}  // namespace pathproof
