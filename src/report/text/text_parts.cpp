#include "report/text/text_parts.h"

#include <fmt/format.h>

#include "base/text.h"
#include "report/text/table.h"

namespace pathproof::inline report {
namespace {

std::string title_of_answer(std::string_view solver, const SolverResult& result) {
  std::string title(solver);
  if (result.cost) title += ", cost " + format_cost(result.cost);
  if (result.path.empty())
    title += result.status == Status::budget_exhausted || is_breakdown(result.verdict) ? ": stopped" : ": no path";
  return title;
}

std::string title_of_witness(const SolverResult& result) {
  if (result.verdict == Verdict::unrepeatable) return "asked again";
  if (result.verdict == Verdict::slack && result.witness.size() == 2) return "the straight line";
  if (result.is_over_shortest_bound()) return "true shortest, cost " + format_cost(result.shortest->cost);
  return result.reference_cost ? "optimal, cost " + format_cost(result.reference_cost) : "optimal: no path";
}

/// The answer, and what it should have been.
std::array<Panel, 2> panels_of_failure(const Space& space, const Query& query, std::string_view solver,
                                       const SolverResult& result, bool shows_expanded) {
  if (query.is_for_a_path()) {
    const bool shows_search = shows_expanded || result.wrong_expansion;
    return {{{title_of_answer(solver, result), result.path,
              shows_search ? std::span(result.expanded_places) : std::span<const Place>(), result.mark,
              result.wrong_expansion},
             {title_of_witness(result), result.witness}}};
  }
  if (query.is_for_a_field && result.mark)
    return {{{fmt::format("{}, by its field", solver), result.path, {}, result.mark},
             {result.witness.empty() ? "optimal: no path" : "optimal", result.witness}}};
  return {{{.title = fmt::format("{}, {}", solver, result.places ? space.count_of(*result.places) : "no answer"),
            .mark = result.mark,
            .area = result.area},
           {.title = "right, " + space.count_of(result.right_area.size()), .area = result.right_area}}};
}

std::string the_nearest_of(const Path& goals, const Map& map) {
  constexpr std::size_t kMostNamed = 4;
  if (goals.size() > kMostNamed) return fmt::format("the nearest of {} goals", goals.size());
  std::vector<std::string> names;
  for (const Place goal : goals) names.push_back(map.name_of(goal));
  return "the nearest of " + listed({names.begin(), names.end()});
}

}  // namespace

std::string title_of(const std::string& file, const Map& map) {
  return printable(file) + ": " + map.description();
}

std::string describe(const Query& query, const Map& map) {
  const auto end = [&](Place place, std::optional<Place> blocked) {
    return map.name_of(place) + (blocked ? " [snapped from " + map.name_of(*blocked) + "]" : "");
  };
  const std::string start = end(query.start, query.blocked_start);
  const std::string goals =
      query.goals.empty() ? end(query.goal, query.blocked_goal) : the_nearest_of(query.goals, map);
  std::string text = query.name.empty() ? "" : in_quotes(query.name) + ", ";
  text += query.budget ? fmt::format("the range of {} from {}", *query.budget, start)
                       : fmt::format("{} to {}", query.has_start() ? start : "the field", goals);
  constexpr std::size_t kMostEditsNamed = 3;
  if (query.edits.size() > kMostEditsNamed) return fmt::format("{}, after {} edits", text, query.edits.size());
  for (const Edit& edit : query.edits)
    text += fmt::format("{} {} {}", &edit == query.edits.data() ? ", after" : " and", map.name_of(edit.place),
                        edit.cost == 0 ? "becomes a wall" : fmt::format("gets the cost {:g}", edit.cost));
  return text;
}

std::string heading_of(const QueryResult& query, const MapResult& map) {
  return fmt::format("query {}: {}", query.query.number, describe(query.query, *map.map));
}

std::string describe(const RunSummary& summary) {
  return fmt::format("{} and {} in {}; {} passed over", counted(summary.fixtures, "fixture", "fixtures"),
                     counted(summary.passed + summary.failed + summary.known + summary.skipped, "query", "queries"),
                     format_time(summary.micros), counted(summary.passed_over, "file", "files"));
}

std::string describe_need(const MapResult& map) {
  return "a fresh process answers otherwise: a failure here needs what came before, the last of which was " +
         printable(map.needs_earlier.back());
}

void write_log(std::ostream& out, const std::vector<std::string>& log, const Screen& screen) {
  if (!log.empty()) out << "the end of its log:\n";
  for (const std::string& line : log) out << screen.paint("  | " + line, Ink::faint) << '\n';
}

void write_failure(std::ostream& out, const Map& map, const Query& query, std::string_view solver,
                   const SolverResult& result, const TextOptions& options) {
  out << options.screen.paint(fmt::format("{}: {}:", solver, result.outcome()), Ink::bad) << ' ' << result.reason
      << '\n';
  if (result.fails_alone == false)
    out << "a fresh process answers this query rightly: the failure needs what came before it\n";
  write_log(out, result.log, options.screen);
  if (!options.overlay) return;
  // Two right answers for an area, or none at all, make no picture.
  if (!query.is_for_a_path() && result.right_area.empty() && result.area.empty()) return;
  if (!query.is_for_a_path() && result.verdict == Verdict::unrepeatable) return;
  const std::array<Panel, 2> panels = panels_of_failure(map.space(), query, solver, result, options.show_expanded);
  out << '\n';
  map.draw_routes(out, query, panels, options.screen);
}

void write_tally(std::ostream& out, const Tally& tally, const Screen& screen) {
  TextTable table("lrrrrrrrr",
                  {"solver", "queries", "failed", "worst ratio", "expanded", "median", "p99", "worst", "prepare"});
  std::string shortest;
  std::string skips;
  for (const SolverTally& solver : tally.solvers()) {
    if (solver.worst_shortest_ratio)
      shortest +=
          fmt::format("{} {} {}", shortest.empty() ? "" : ",", solver.name, format_cost(solver.worst_shortest_ratio));
    if (solver.skipped > 0) {
      const std::string line = fmt::format("{}: skipped {}: {}", solver.name,
                                           counted(solver.skipped, "query", "queries"), solver.skip_reason);
      skips += screen.paint(line, Ink::warning) + '\n';
    }
    if (solver.queries == 0 && solver.skipped > 0) continue;
    const double share = static_cast<double>(solver.expanded.value_or(0)) /
                         static_cast<double>(std::max<std::uint64_t>(solver.reference_expanded, 1));
    const TextTable::Entry failed(solver.failed, solver.failed == 0 ? Ink::good : Ink::bad);
    table.add({solver.name, solver.queries, failed, format_cost(solver.worst_ratio),
               solver.reference_expanded == 0 ? "-" : fmt::format("{:.1f}%", 100 * share),
               format_time(solver.times.quantile(0.5)), format_time(solver.times.quantile(0.99)),
               format_time(solver.times.quantile(1)),
               solver.prepare_micros == 0 ? "-" : format_time(solver.prepare_micros)});
  }
  table.print(out, screen);
  if (!shortest.empty()) out << "worst ratio to the true shortest:" << shortest << '\n';
  out << skips;
}

}  // namespace pathproof::report
