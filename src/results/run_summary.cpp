#include "results/run_summary.h"

namespace pathproof::inline results {
namespace {

bool is_emptied_by_flags(const QueryResult& result) {
  const Query& query = result.query;
  const bool goes_somewhere =
      !query.is_for_a_path() || query.blocked_start.value_or(query.start) != query.blocked_goal.value_or(query.goal);
  if (!query.is_under_other_rules || result.reference.cost > 0 || result.counts_as_failure()) return false;
  // A path of no steps is left where --snap has moved both ends to one cell.
  return (goes_somewhere || !result.reference.cost) && (!query.as_written || query.as_written->status == Status::found);
}

/// Snapping made one cell of its ends, or waived its expectation and left it no path.
bool is_emptied_by_snap(const QueryResult& result) {
  const Query& query = result.query;
  if ((!query.blocked_start && !query.blocked_goal) || result.reference.cost > 0 || result.counts_as_failure())
    return false;
  return query.start == query.goal || (query.expect.kind == Expectation::Kind::waived && !query.is_under_other_rules);
}

bool has_expectation(const Query& query) {
  if (query.as_written) return query.as_written->was_expected;
  return query.expect.kind != Expectation::Kind::unstated && query.expect.kind != Expectation::Kind::waived;
}

}  // namespace

void RunSummary::add(const MapResult& map) {
  ++fixtures;
  if (!map.error.empty()) ++errors;
  tally.add(map);
  if (map.demands_straight_lines) straight_line_tests = straight_line_tests.value_or(0);
  for (const QueryResult& query : map.queries) add_query(map, query);
}

void RunSummary::add_query(const MapResult& map, const QueryResult& query) {
  if (query.skipped()) {
    if (skipped++ == 0) skip_reason = query.results.front().reason;
    return;
  }
  ++(query.passed() ? passed : query.known ? known : failed);
  if (query.reference.certified) ++certified;
  if (query.reference.cost > 0) ++with_path;
  if (is_emptied_by_flags(query)) ++emptied_by_flags;
  if (is_emptied_by_snap(query) && std::ranges::any_of(map.solvers, &SolverRun::is_users)) ++emptied_by_snap;
  if (query.unmet.empty() && has_expectation(query.query)) ++expectations_met;
  if (query.counts_as_failure() && !query.only_lacks_path()) only_lacks_paths = false;
  if (query.passed()) add_passed(map, query);
}

void RunSummary::add_passed(const MapResult& map, const QueryResult& query) {
  if (straight_line_tests)
    *straight_line_tests += std::ranges::count_if(query.results, &SolverResult::tests_straight_line);
  const SolverResult* first = query.leading_result();
  if (first == nullptr) ++without_solver;
  if (first == nullptr || !first->cost || !first->reference_cost) return;
  const SolverRun& solver = map.solvers[first - query.results.data()];
  quality.add(*map.map, first->verdict, *first->cost, *first->reference_cost, first->shortest);
  quality.add(first->caveats);
  quality.is_any_angle = quality.is_any_angle || (is_any_angle(solver.style) && query.query.is_for_a_path());
  is_users = is_users || solver.is_users;
}

void RunSummary::require_some_judged() {
  if (!problem.empty() || errors > 0) return;
  if (skipped > 0 && passed + failed + known == 0) {
    problem = "nothing was judged: every solver was skipped, because " + skip_reason;
  } else if (emptied_by_flags > 0 && with_path == 0 && only_lacks_paths) {
    problem = "nothing was judged: the flags leave no query with a path";
  } else if (emptied_by_snap > 0 && with_path == 0 && only_lacks_paths) {
    problem = "nothing was judged: snapping leaves no query with a path of one step or more";
  }
}

}  // namespace pathproof::results
