#include <fmt/core.h>

#include "grid/text.h"
#include "report/table.h"
#include "report/text_parts.h"

namespace pathproof {
namespace {

std::string why_failed(const MapResult& map, const QueryResult& query) {
  if (!query.reference.error.empty()) return "the reference is wrong, which is a bug in pathproof";
  std::string text = query.query.expect.kind == Expectation::Kind::unstated ? "" : query.unmet;
  for (std::size_t i = 0; i < map.solvers.size(); ++i) {
    if (query.results[i].passed()) continue;
    text +=
        fmt::format("{}{}: {}", text.empty() ? "" : "; ", map.solvers[i].name, kVerdictNames[query.results[i].verdict]);
  }
  return text;
}

std::string why_no_path(const MapResult& map, Status status) {
  const std::string extent = ", which runs from (0,0) to " + to_string({map.width - 1, map.height - 1});
  switch (status) {
    case Status::start_outside: return "the start is off the map" + extent;
    case Status::goal_outside: return "the goal is off the map" + extent;
    case Status::start_blocked: return "the start is in a wall";
    case Status::goal_blocked: return "the goal is in a wall";
    default: return "the goal cannot be reached";
  }
}

/// What the first solver achieved, or the reference if there is none.
Verdict leading_verdict(const QueryResult& query) {
  if (const SolverResult* first = query.leading_result()) return first->verdict;
  if (query.skipped()) return Verdict::skipped;
  return query.reference.cost ? Verdict::optimal : Verdict::no_path;
}

std::string closing_of_one(const MapResult& map, const Screen& screen) {
  const QueryResult& query = map.queries.front();
  const std::string certified = query.reference.certified ? ", certified" : "";
  if (!query.passed() && !query.only_lacks_path()) return screen.paint("FAIL: " + why_failed(map, query), Ink::bad);
  if (!query.reference.cost) {
    const std::string_view expected = query.query.expect.kind == Expectation::Kind::waived ? "" : ", as expected";
    return screen.paint(fmt::format("NO PATH: {}{}{}", why_no_path(map, query.reference.status),
                                    query.passed() ? expected : "", certified),
                        query.passed() ? Ink::good : Ink::bad);
  }
  const Verdict verdict = leading_verdict(query);
  if (verdict == Verdict::no_path)
    return screen.paint("NO PATH: the straight line is blocked, as it should be", Ink::good);
  const SolverResult* first = query.leading_result();
  const std::optional<double> cost = first == nullptr ? query.reference.cost : first->cost;
  if (verdict == Verdict::optimal)
    return screen.paint(fmt::format("OK: optimal, cost {}{}", format_cost(cost), certified), Ink::good);
  const std::optional<double> bound = map.solvers[first - query.results.data()].bound;
  return screen.paint(
      fmt::format("OK (weighted): cost {} against {}{}, {}", format_cost(cost), format_cost(first->reference_cost),
                  certified, bound ? fmt::format("within the bound of {}", *bound) : "with no bound"),
      Ink::good);
}

std::string closing_of_many(const MapResult& map, const Screen& screen) {
  const auto any = [&](auto holds) { return std::any_of(map.queries.begin(), map.queries.end(), holds); };
  const auto any_led_by = [&](Verdict verdict) {
    return any([&](const QueryResult& q) { return leading_verdict(q) == verdict; });
  };
  if (const std::size_t failed = map.failed_queries(); failed > 0) {
    const bool wrong = any([](const QueryResult& query) { return !query.passed() && !query.only_lacks_path(); });
    const std::string share = fmt::format("{} of {} queries", failed, map.queries.size());
    return screen.paint(wrong ? "FAIL: " + share + " failed" : "NO PATH for " + share, Ink::bad);
  }
  const std::size_t skipped = map.skipped_queries();
  const std::string passed = fmt::format(
      "{} passed{}",
      skipped == 0
          ? fmt::format("all {} queries", map.queries.size())
          : fmt::format("{} skipped and {}", skipped, counted(map.queries.size() - skipped, "query", "queries")),
      map.queries.front().reference.certified ? ", certified" : "");
  if (any_led_by(Verdict::within_bound)) return screen.paint("OK (weighted): " + passed, Ink::good);
  return screen.paint((any_led_by(Verdict::optimal) ? "OK: optimal, " : "NO PATH, rightly: ") + passed, Ink::good);
}

}  // namespace

std::string closing_line(const RunSummary& summary) {
  if (!summary.problem.empty()) return "FAIL: " + summary.problem.substr(0, summary.problem.find('\n'));
  const std::string known =
      summary.known == 0 ? "" : ", apart from " + counted(summary.known, "known failure", "known failures");
  if (summary.is_pass())
    return fmt::format("{} {} passed{}{}", summary.weighted ? "OK (weighted):" : "OK: optimal,",
                       counted(summary.passed, "query", "queries"), known,
                       summary.skipped == 0 ? "" : fmt::format("; {} skipped", summary.skipped));
  const std::string share = fmt::format("{} of {}", summary.failed,
                                        counted(summary.passed + summary.failed + summary.known, "query", "queries"));
  if (summary.errors > 0)
    return fmt::format("FAIL: {} could not be read, and {} failed{}", counted(summary.errors, "fixture", "fixtures"),
                       share, known);
  return (summary.only_lacks_paths && summary.fixtures == 1 ? "NO PATH for " + share : "FAIL: " + share + " failed") +
         known;
}

std::string closing_line(const MapResult& map, const Screen& screen) {
  if (map.skipped_queries() == map.queries.size())
    return screen.paint("FAIL: " + RunSummary::nothing_judged(map.queries.front().results.front().reason), Ink::bad);
  return map.queries.size() == 1 ? closing_of_one(map, screen) : closing_of_many(map, screen);
}

}  // namespace pathproof
