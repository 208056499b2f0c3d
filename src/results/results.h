#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "model/scenario.h"
#include "model/verdict.h"

namespace pathproof::inline results {

/// Ways to fail that are no verdict on an answer, by their words in reports and in lists of known failures.
inline constexpr std::string_view kUnmet = "unmet";
inline constexpr std::string_view kRegression = "regression";
inline constexpr std::string_view kEarlierMap = "earlier_map";

struct SolverResult {
  Status status = Status::no_path;
  Verdict verdict = Verdict::illegal;
  /// The judge's price.
  std::optional<double> cost;
  /// Differs from the query's for an any-angle path when a diagonal does not cost sqrt(2).
  std::optional<double> reference_cost;
  /// Where the map has a true shortest path: for a user's any-angle path, for any such path when `navmesh` runs, and
  /// for every path under --shortest-bound.
  std::optional<ShortestComparison> shortest;
  std::optional<std::uint64_t> expanded;
  double micros = 0;
  std::size_t steps = 0;
  /// Always kept for a failure, otherwise on request.
  Path path;
  Path expanded_places;
  /// Why those could not be read from a port's trace.
  std::string trace_fault;
  std::vector<Path> polygons;

  /// For a failure: why, the first bad step, and the optimal path. A skip has a reason too.
  std::string reason;
  std::optional<Place> mark;
  Path witness;
  /// The tail of a port's log.
  std::vector<std::string> log;
  /// Whether a port failed again in a fresh process, with only this query.
  std::optional<bool> fails_alone;

  bool asked = true;
  /// As in Judgement.
  bool tests_straight_line = false;
  /// What failed apart from this answer: one of the words above, or the verdict on another process's answer. A known
  /// failure excuses one of these or the verdict, so that none can hide another.
  std::vector<std::string_view> other_failures;
  /// It is on the list of known failures.
  bool known = false;

  /// For a range or a field: how many places the answer holds. Where a path would be kept, those and the right ones.
  std::optional<std::size_t> places;
  Path area;
  Path right_area;
  /// Under --deterministic.
  std::optional<std::uint64_t> fingerprint;
  /// The first expansion that no correct search could make.
  std::optional<Place> wrong_expansion;
  Caveats caveats;

  /// Frees what only pictures need.
  void drop_places() { std::tie(path, area, right_area) = std::tuple<Path, Path, Path>(); }
  void add_failure(std::string_view word, const std::string& why) {
    other_failures.push_back(word);
    reason += (reason.empty() ? "" : "; ") + why;
  }
  bool passed() const { return passes(verdict) && other_failures.empty(); }
  bool regressed() const { return std::ranges::count(other_failures, kRegression) > 0; }
  std::string_view outcome() const { return passes(verdict) && !passed() ? other_failures[0] : kVerdictNames[verdict]; }
  bool skipped() const { return verdict == Verdict::skipped; }
  std::optional<double> ratio() const {
    if (!cost || !reference_cost || (*reference_cost == 0 && *cost > 0)) return std::nullopt;
    return *reference_cost == 0 ? 1 : *cost / *reference_cost;
  }
  bool is_over_shortest_bound() const { return shortest && shortest->is_over_bound; }
  std::optional<double> shortest_ratio() const { return shortest ? std::optional(shortest->ratio) : std::nullopt; }
};

struct QueryResult {
  Query query;
  ReferenceResult reference;
  /// How the reference differs from the query's expectation, if it does.
  std::string unmet;
  /// In the order of MapResult::solvers.
  std::vector<SolverResult> results;

  /// How the reference differs from the baseline, if it does.
  std::string regression;
  /// Both of those, as far as they apply, are known failures.
  bool reference_fault_known = false;
  /// It failed, but only in ways that are known.
  bool known = false;
  /// All its paths and expanded places are kept.
  bool illustrated = false;
  /// For a failure, the command that shows it again.
  std::string replay;

  std::string reference_fault() const {
    if (!reference.error.empty()) return reference.error;
    return unmet + (unmet.empty() || regression.empty() ? "" : "; ") + regression;
  }
  bool counts_as_failure() const { return !passed() && !known; }
  bool solvers_passed() const { return reference.error.empty() && std::ranges::all_of(results, &SolverResult::passed); }
  bool passed() const { return unmet.empty() && regression.empty() && solvers_passed(); }
  /// The first that was not skipped.
  const SolverResult* leading_result() const {
    const auto found = std::ranges::find_if_not(results, &SolverResult::skipped);
    return found == results.end() ? nullptr : &*found;
  }
  /// It failed nothing, but none of the solvers that were asked for applies.
  bool skipped() const { return !results.empty() && leading_result() == nullptr && passed(); }
  std::string_view outcome() const {
    if (passed()) return skipped() ? "skipped" : "passed";
    return known ? "known failure" : "failed";
  }
  /// It failed, but only because there is no path and the query did not say that there would be none.
  bool only_lacks_path() const {
    return !unmet.empty() && regression.empty() && query.expect.kind == Expectation::Kind::unstated && solvers_passed();
  }
};

struct SolverRun {
  std::string name;
  std::optional<double> bound;
  double prepare_micros = 0;
  /// After all edits together.
  double repair_micros = 0;
  PathStyle style = PathStyle::cells;
  /// It is a port or a recorded path, and not a built-in solver.
  bool is_users = false;
};

struct MapResult {
  std::string file;
  /// Set when the file could not be read; nothing else is then.
  std::string error;
  /// Before any edit.
  SharedMap map;
  bool demands_straight_lines = false;
  std::vector<SolverRun> solvers;
  std::vector<QueryResult> queries;

  /// Set when a fresh process passes a query that failed: the last fixtures that the port had seen.
  std::vector<std::string> needs_earlier;

  /// The map as it is when this one of its queries is asked.
  SharedMap map_for(const QueryResult& asked) const {
    std::vector<Edit> edits;
    for (const QueryResult& query : std::span(queries.data(), &asked + 1))
      edits.insert(edits.end(), query.query.edits.begin(), query.query.edits.end());
    return with_edits(map, edits);
  }
  std::size_t skipped_queries() const { return std::ranges::count_if(queries, &QueryResult::skipped); }
  std::size_t failed_queries() const { return std::ranges::count_if(queries, &QueryResult::counts_as_failure); }
};

}  // namespace pathproof::results
