#include <fmt/format.h>

#include "base/text.h"
#include "report/text/claims.h"
#include "report/text/table.h"
#include "report/text/text_parts.h"

namespace pathproof::inline report {
namespace {

std::string why_failed(const MapResult& map, const QueryResult& query) {
  if (!query.reference.error.empty()) return "the reference is wrong, which is a bug in pathproof";
  std::string text = query.query.expect.kind == Expectation::Kind::unstated ? "" : query.unmet;
  for (std::size_t i = 0; i < map.solvers.size(); ++i) {
    if (query.results[i].passed()) continue;
    text += fmt::format("{}{}: {}", text.empty() ? "" : "; ", map.solvers[i].name, query.results[i].outcome());
  }
  return text;
}

/// The last clause of every pass, so that a reader can see what it rests on.
std::string comparisons(const RunSummary& summary) {
  std::vector<std::string> names;
  for (const SolverTally& solver : summary.tally.solvers()) {
    if (solver.name == "reference" || solver.queries == 0) continue;
    names.push_back(solver.name == "port" || solver.name == "path" ? "the " + solver.name : solver.name);
  }
  std::vector<std::string> parts;
  if (!names.empty()) parts.push_back(listed({names.begin(), names.end()}) + " with the reference");
  if (summary.expectations_met > 0)
    parts.push_back("the reference with " + counted(summary.expectations_met, "expectation", "expectations"));
  if (const std::optional<BaselineCounts>& baseline = summary.baseline) {
    parts.push_back(fmt::format("{} of {} with the baseline", baseline->compared,
                                counted(baseline->compared + baseline->unknown, "result", "results")));
  }
  std::string text = straight_line_clause(summary.straight_line_tests);
  for (const std::string& part : parts) text += (&part == parts.data() ? "; compared " : ", and ") + part;
  if (names.empty()) return text + "; no solver was checked";
  if (summary.without_solver == 0) return text;
  return fmt::format("{}; only the reference ran on {}", text, counted(summary.without_solver, "query", "queries"));
}

std::string closing_without_path(const MapResult& map, const RunSummary& summary) {
  const QueryResult& query = map.queries.front();
  const bool is_expected = query.passed() && query.query.expect.kind != Expectation::Kind::waived;
  return fmt::format("NO PATH: {}{}{}{}{}", map.map->why_no_path(query.reference.status),
                     is_expected ? ", as expected" : "", query.reference.certified ? ", certified" : "",
                     query.results.empty() ? "; only the reference ran" : "",
                     query.passed() ? comparisons(summary) : "");
}

std::string closing_of_one(const MapResult& map, const RunSummary& summary) {
  const QueryResult& query = map.queries.front();
  if (!query.passed() && !query.only_lacks_path()) return "FAIL: " + why_failed(map, query);
  if (!query.reference.cost) return closing_without_path(map, summary);
  const std::string certified = query.reference.certified ? ", certified" : "";
  const SolverResult* first = query.leading_result();
  if (const std::optional<std::size_t> places = query.reference.places) {
    return fmt::format(
        "{} a {} of {}{}{}{}",
        first == nullptr ? "OK: only the reference ran, and found" : claim_for(summary.quality, summary.is_users),
        kTaskNames[query.query.task()], map.map->space().count_of(*places), certified,
        shortest_clause(summary.quality, summary.is_users), comparisons(summary));
  }
  if (first == nullptr) {
    return fmt::format("OK: only the reference ran, and found a path of cost {}{}{}", format_cost(query.reference.cost),
                       certified, comparisons(summary));
  }
  if (first->verdict == Verdict::no_path)
    return "NO PATH: the straight line is blocked, as it should be" + comparisons(summary);
  const PathQuality& quality = summary.quality;
  std::string text = fmt::format("{} cost {}", claim_for(quality, summary.is_users), format_cost(first->cost));
  if (quality.is_weighted || quality.needed_tolerance || quality.is_any_angle)
    text += fmt::format(" against {}{}",
                        quality.is_any_angle && !claims_only_the_grid(quality, summary.is_users) ? "the grid's " : "",
                        format_cost(first->reference_cost));
  text += certified;
  const std::optional<double> bound = map.solvers[first - query.results.data()].bound;
  if (quality.is_weighted && (bound || quality.claim_for_longer_paths.empty())) {
    text += bound ? fmt::format(", within the bound of {}", *bound) : ", with no bound";
  }
  return text + shortest_clause(quality, summary.is_users) + comparisons(summary);
}

/// `without_paths` opens the line where the first solver rightly gave no path to any query.
std::string closing_of_a_pass(const RunSummary& summary, std::string_view without_paths, const std::string& count) {
  std::string claim = claim_for(summary.quality, summary.is_users);
  if (summary.known > 0 && summary.quality.paths == 0 && summary.without_solver == 0) {
    claim = "OK: no new failure,";
  } else if (summary.without_solver == summary.passed) {
    claim = "OK: only the reference ran,";
  } else if (summary.quality.paths == 0) {
    claim = without_paths;
  }
  return fmt::format("{} {}{}{}", claim, count, shortest_clause(summary.quality, summary.is_users),
                     comparisons(summary));
}

std::string closing_of_many(const MapResult& map, const RunSummary& summary) {
  if (summary.failed > 0) {
    const std::string share = fmt::format("{} of {} queries", summary.failed, map.queries.size());
    return summary.only_lacks_paths ? "NO PATH for " + share : "FAIL: " + share + " failed";
  }
  const std::string count = summary.skipped == 0 ? fmt::format("all {} queries", summary.passed)
                                                 : fmt::format("{} skipped and {}", summary.skipped,
                                                               counted(summary.passed, "query", "queries"));
  return closing_of_a_pass(summary,
                           "NO PATH, rightly:", count + (summary.certified > 0 ? " passed, certified" : " passed"));
}

}  // namespace

std::string closing_line(const RunSummary& summary) {
  if (!summary.problem.empty()) return "FAIL: " + summary.problem.substr(0, summary.problem.find('\n'));
  const std::string known =
      summary.known == 0 ? "" : ", apart from " + counted(summary.known, "known failure", "known failures");
  if (summary.is_pass()) {
    return closing_of_a_pass(summary,
                             summary.with_path == 0 ? "OK: no path, rightly:" : "OK: no straight line, rightly:",
                             fmt::format("{} passed{}{}", counted(summary.passed, "query", "queries"), known,
                                         summary.skipped == 0 ? "" : fmt::format("; {} skipped", summary.skipped)));
  }
  const std::string share = fmt::format("{} of {}", summary.failed,
                                        counted(summary.passed + summary.failed + summary.known, "query", "queries"));
  if (summary.errors > 0)
    return fmt::format("FAIL: {} could not be read, and {} failed{}", counted(summary.errors, "fixture", "fixtures"),
                       share, known);
  return (summary.only_lacks_paths && summary.fixtures == 1 ? "NO PATH for " + share : "FAIL: " + share + " failed") +
         known;
}

std::string closing_line(const MapResult& map, const Screen& screen) {
  RunSummary summary;
  summary.add(map);
  summary.require_some_judged();
  if (!summary.problem.empty()) return screen.paint(closing_line(summary), Ink::bad);
  return screen.paint(map.queries.size() == 1 ? closing_of_one(map, summary) : closing_of_many(map, summary),
                      summary.is_pass() ? Ink::good : Ink::bad);
}

}  // namespace pathproof::report
