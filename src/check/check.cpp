#include "check/check.h"

#include "check/port_run.h"
#include "check/references.h"
#include "check/shortest.h"
#include "check/stopwatch.h"
#include "grid/interrupt.h"
#include "judge/continuous.h"

namespace pathproof {
namespace {

constexpr double kBuiltInTolerance = 1e-9;

Standard standard_for(const SolverInfo& info, const CheckOptions& options) {
  Standard standard{.style = style_of(info, options.search),
                    .bound = options.bound,
                    .tolerance = options.tolerance.value_or(kBuiltInTolerance),
                    .straight_only = info.promise == Promise::straight_line};
  const bool is_weighted = info.promise == Promise::weighted || info.promise == Promise::shortest_line;
  if (!options.bound && is_weighted) standard.bound = std::max(options.search.weight, 1.0);
  if (!options.bound && info.promise == Promise::whole_field) standard.bound = 1;
  standard.max_expansions = options.expansion_limit();
  return standard;
}

/// The reference's answers to all queries under one set of rules.
class Truth {
 public:
  Truth(const Grid& grid, const Rules& rules, const std::vector<Query>& queries, const CheckOptions& options)
      : grid_(grid),
        rules_(rules),
        has_edits_(has_edits(queries)),
        answers_(ask_reference(oracle_at_start(), queries, options)) {}

  const std::vector<ReferenceResult>& answers() const { return answers_; }

  /// Before any edit. Each solver goes through the edits in its turn.
  Oracle& oracle_at_start() {
    Oracle& oracle = oracle_ && !has_edits_ ? *oracle_ : oracle_.emplace(grid_, rules_, has_edits_);
    oracle.release_memory();
    return oracle;
  }

 private:
  const Grid& grid_;
  Rules rules_;
  bool has_edits_;
  std::optional<Oracle> oracle_;
  std::vector<ReferenceResult> answers_;
};

bool needs_true_lengths(const Scenario& scenario, const CheckOptions& options) {
  const auto any_angle = [&](const SolverInfo* info) { return is_any_angle(style_of(*info, options.search)); };
  const Rules rules = scenario.rules.in_force();
  const bool any_angle_port = options.port != nullptr && is_any_angle(options.path_style);
  return rules != rules.with_true_lengths() &&
         (any_angle_port || std::any_of(options.solvers.begin(), options.solvers.end(), any_angle));
}

/// One built-in solver's way through the queries.
class SolverPass {
 public:
  SolverPass(const SolverInfo& info, const CheckOptions& options, Truth& truth)
      : info_(info),
        options_(options),
        standard_(standard_for(info, options)),
        truth_(truth),
        oracle_(truth.oracle_at_start()) {}

  void run(const std::vector<Query>& queries, MapResult& map) {
    SolverRun& figures = map.solvers.emplace_back(
        SolverRun{.name = std::string(info_.name), .bound = standard_.bound, .style = standard_.style});
    const bool may_skip = info_.style == PathStyle::continuous;
    if (!may_skip) prepare(figures);
    for (std::vector<std::size_t>& order : between_edits(queries)) {
      for (const Rect& area : oracle_.edit(queries[order.front()].edits)) {
        const Stopwatch repair;
        if (solver_) solver_->repair(area);
        figures.repair_micros += repair.micros();
      }
      skip_reason_ = may_skip ? why_not_continuous(oracle_.ground()) : std::nullopt;
      if (!solver_ && !skip_reason_) prepare(figures);
      if (info_.promise == Promise::whole_field) {
        std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
          return std::pair(queries[a].goal, a) < std::pair(queries[b].goal, b);
        });
      }
      field_goal_.reset();
      for (const std::size_t index : order) {
        throw_if_interrupted();
        map.queries[index].results.push_back(ask(queries[index], index));
        if (options_.on_search) options_.on_search();
      }
    }
  }

 private:
  void prepare(SolverRun& figures) {
    const Stopwatch preparation;
    solver_ = make_solver(info_, oracle_.table(), options_.search);
    figures.prepare_micros = preparation.micros();
  }

  SolverResult ask(const Query& query, std::size_t index) {
    if (skip_reason_) return {.verdict = Verdict::skipped, .reason = *skip_reason_};
    const Stopwatch search;
    Answer answer = solver_->solve(query.start, query.goal);
    const double micros = search.micros();
    if (answer.field) {
      flaw_ = check_field(oracle_.ground(), query.goal, *answer.field);
      field_goal_ = query.goal;
    }
    SolverResult result = oracle_.judge(query.start, query.goal, std::move(answer), truth_.answers()[index], standard_);
    result.micros = micros;
    // A flawed field fails every query that it serves.
    if (result.passed() && flaw_ && field_goal_ == query.goal) {
      const Judgement judgement = judge_flaw(*flaw_);
      std::tie(result.verdict, result.reason, result.mark) =
          std::tie(judgement.verdict, judgement.reason, judgement.mark);
    }
    if (index < options_.detailed_queries && options_.keep_expanded_cells) {
      result.expanded_cells = solver_->expanded_cells();
      result.polygons = solver_->polygons();
    }
    if (!result.passed()) {
      oracle_.explain(query.start, query.goal, standard_.style, result);
    } else if (index >= options_.detailed_queries && !options_.keep_paths) {
      result.path = Path();
    }
    return result;
  }

  const SolverInfo& info_;
  const CheckOptions& options_;
  Standard standard_;
  const Truth& truth_;
  Oracle& oracle_;
  std::unique_ptr<Solver> solver_;
  std::optional<std::string> skip_reason_;
  std::optional<FieldFlaw> flaw_;
  std::optional<Cell> field_goal_;
};

/// Under a weight or a budget, the solver's own pass does not give the true shortest, and it makes another.
void add_shortest(const SolverInfo& info, const std::vector<Query>& queries, const CheckOptions& options, Truth& truth,
                  MapResult& map) {
  const auto place =
      static_cast<std::size_t>(std::find_if(map.solvers.begin(), map.solvers.end(),
                                            [&](const SolverRun& run) { return run.name == info.name; }) -
                               map.solvers.begin());
  MapResult again;
  if (options.search.weight > 1 || options.expansion_limit()) {
    again.queries.resize(queries.size());
    SolverPass(info, CheckOptions{}, truth).run(queries, again);
  }
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const SolverResult& exact =
        again.queries.empty() ? map.queries[i].results[place] : again.queries[i].results.front();
    compare_with_shortest(map.solvers, place, exact, map.queries[i]);
  }
}

}  // namespace

MapResult check_queries(const Scenario& scenario, const std::vector<Query>& queries, const CheckOptions& options) {
  const Grid& grid = scenario.grid;
  MapResult map{.width = grid.width(),
                .height = grid.height(),
                .open_cells = grid.open_cells(),
                .rules = scenario.rules.in_force(),
                .origin = scenario.origin};
  Truth on_grid(grid, map.rules, queries, options);
  std::optional<Truth> in_true_lengths;
  if (needs_true_lengths(scenario, options))
    in_true_lengths.emplace(grid, map.rules.with_true_lengths(), queries, options);

  map.queries.reserve(queries.size());
  for (const Query& query : queries) {
    const ReferenceResult& reference = on_grid.answers()[map.queries.size()];
    map.queries.push_back(
        {query, reference, check_expectation(query.expect, reference.status, reference.cost).value_or("")});
    map.queries.back().results.reserve(options.solvers.size());
  }
  const auto truth_for = [&](PathStyle style) -> Truth& {
    return is_any_angle(style) && in_true_lengths ? *in_true_lengths : on_grid;
  };
  if (options.port != nullptr) {
    Truth& truth = truth_for(options.path_style);
    std::vector<SolverResult> results =
        run_port(*options.port, scenario, options, truth.oracle_at_start(), truth.answers());
    map.solvers.push_back({.name = options.port_name, .bound = options.port_bound(), .style = options.path_style});
    for (std::size_t i = 0; i < results.size(); ++i) map.queries[i].results.push_back(std::move(results[i]));
  }
  for (const SolverInfo* info : options.solvers)
    SolverPass(*info, options, truth_for(style_of(*info, options.search))).run(queries, map);
  for (const SolverInfo* info : options.solvers) {
    if (info->promise == Promise::shortest_line) add_shortest(*info, queries, options, truth_for(info->style), map);
  }
  return map;
}

std::size_t searches_in(const Scenario& scenario, const CheckOptions& options) {
  return scenario.queries.size() *
         (options.solvers.size() + (options.port != nullptr ? 1 : 0) + (needs_true_lengths(scenario, options) ? 2 : 1));
}

}  // namespace pathproof
