#include "report/text/text.h"

#include <fmt/format.h>

#include "base/text.h"
#include "report/text/claims.h"
#include "report/text/table.h"
#include "report/text/text_parts.h"

namespace pathproof::inline report {
namespace {

constexpr std::size_t kMostQueriesListed = 12;
constexpr std::size_t kMostFailuresListed = 20;

/// The first solver's path or, with expanded places, every solver's. Failures are drawn later, with their reason.
void draw_first_query(std::ostream& out, const MapResult& map, const TextOptions& options) {
  const QueryResult& query = map.queries.front();
  std::vector<Panel> panels;
  if (query.leading_result() == nullptr && query.query.is_for_a_path())
    panels.push_back({"reference", query.reference.path});
  for (std::size_t i = 0; i < map.solvers.size(); ++i) {
    const SolverResult& result = query.results[i];
    if (result.skipped() || (&result != query.leading_result() && !options.show_expanded)) continue;
    if (!result.trace_fault.empty()) out << "the port's trace could not be read: " << result.trace_fault << '\n';
    const std::string expanded = options.show_expanded ? ", " + format_count(result.expanded) + " expanded" : "";
    if (result.passed() && result.places)
      panels.push_back(
          {.title = map.solvers[i].name + ", " + map.map->space().count_of(*result.places), .area = result.area});
    else if (result.passed())
      panels.push_back({map.solvers[i].name + expanded, result.path,
                        options.show_expanded ? std::span(result.expanded_places) : std::span<const Place>(),
                        result.mark});
  }
  if (!panels.empty()) map.map_for(query)->draw_routes(out, query.query, panels, options.screen);
}

TextTable::Entry verdict_entry(const SolverRun& solver, const SolverResult& result) {
  std::string verdict = outcome_text(solver, result);
  if (result.skipped()) return {verdict + ": " + result.reason, Ink::warning};
  if (result.shortest) verdict += fmt::format(" ({} of the true shortest)", format_cost(result.shortest_ratio()));
  if (result.status == Status::blocked) verdict += " (blocked)";
  if (result.verdict == Verdict::no_path && result.cost) verdict += " (partial)";
  return {verdict, result.passed() ? Ink::good : Ink::bad};
}

void write_rows(std::ostream& out, const MapResult& map, const Screen& screen) {
  const QueryResult& query = map.queries.front();
  const ReferenceResult& reference = query.reference;
  const bool has_paths = query.query.is_for_a_path();
  TextTable table("lrrrrrl", {"solver", has_paths ? "cost" : "farthest", "ratio",
                              has_paths ? "steps" : map.map->space().places_noun, "expanded", "time", "verdict"});
  const auto size_of = [&](const Path& path, std::size_t steps, std::optional<std::size_t> places) {
    return format_count(has_paths && !path.empty() ? steps : places);
  };
  const std::string status =
      fmt::format("({}{})", kStatusNames[reference.status], reference.certified ? ", certified" : "");
  table.add({"reference", format_cost(reference.cost), "-",
             size_of(reference.path, reference.path.size() - 1, reference.places), reference.expanded,
             format_time(reference.micros), TextTable::Entry(status, Ink::faint)});
  for (std::size_t i = 0; i < map.solvers.size(); ++i) {
    const SolverResult& result = query.results[i];
    table.add({map.solvers[i].name, format_cost(result.cost), format_cost(result.ratio()),
               size_of(result.path, result.steps, result.places), format_count(result.expanded),
               result.skipped() ? "-" : format_time(result.micros), verdict_entry(map.solvers[i], result)});
  }
  table.print(out, screen);
  for (const SolverResult& result : query.results) {
    if (result.skipped() || result.reference_cost == reference.cost) continue;
    out << screen.paint("any-angle paths are in true lengths, and compared with " + format_cost(result.reference_cost),
                        Ink::faint)
        << '\n';
    break;
  }
}

void list_queries(std::ostream& out, const MapResult& map, const Screen& screen) {
  TextTable table("rlrl", {"query", "route", "optimum", "result"});
  for (const QueryResult& query : map.queries) {
    const TextTable::Entry outcome(query.outcome(), query.passed() ? Ink::good : Ink::bad);
    table.add({query.query.number, describe(query.query, *map.map),
               query.reference.cost ? format_cost(query.reference.cost) : kStatusNames[query.reference.status],
               outcome});
  }
  table.print(out, screen);
  out << '\n';
}

void write_reference_faults(std::ostream& out, const QueryResult& query, const Screen& screen) {
  for (const std::string& fault : {query.reference.error, query.unmet}) {
    if (!fault.empty()) out << screen.paint("reference:", Ink::bad) << ' ' << fault << '\n';
  }
}

void write_failures(std::ostream& out, const MapResult& map, TextOptions options) {
  const bool many = map.queries.size() > 1;
  std::size_t listed = 0;
  std::size_t drawn = 0;
  for (const QueryResult& query : map.queries) {
    if (query.passed() || (!many && query.only_lacks_path()) || ++listed > kMostFailuresListed) continue;
    if (many) out << options.screen.paint(heading_of(query, map), Ink::bold) << '\n';
    write_reference_faults(out, query, options.screen);
    for (std::size_t i = 0; i < map.solvers.size() && query.reference.error.empty(); ++i) {
      if (query.results[i].passed()) continue;
      options.overlay = options.overlay && !passes(query.results[i].verdict) && ++drawn <= kMostFailuresDrawn;
      write_failure(out, *(options.overlay ? map.map_for(query) : map.map), query.query, map.solvers[i].name,
                    query.results[i], options);
    }
    if (!options.overlay || query.solvers_passed()) out << '\n';
  }
  if (listed > kMostFailuresListed) {
    out << fmt::format("... and {} more; --query N shows one, and --format json all\n\n", listed - kMostFailuresListed);
  }
}

}  // namespace

void write_text(std::ostream& out, const MapResult& map, const TextOptions& options) {
  const bool many = map.queries.size() > 1;
  out << fmt::format(
      "{} {}, {}\n\n", map.map->space().map_noun, title_of(map.file, *map.map),
      many ? counted(map.queries.size(), "query", "queries") : describe(map.queries.front().query, *map.map));
  const bool few = map.queries.size() <= kMostQueriesListed;
  if (options.overlay && (few || options.show_expanded)) {
    if (many) out << fmt::format("query {} (--query N draws another)\n", map.queries.front().query.number);
    draw_first_query(out, map, options);
  }
  if (many && few) list_queries(out, map, options.screen);
  write_failures(out, map, options);
  if (many) {
    write_tally(out, Tally(map), options.screen);
  } else {
    write_rows(out, map, options.screen);
  }
  out << '\n' << closing_line(map, options.screen) << '\n';
}

}  // namespace pathproof::report
