#include <fmt/format.h>

#include "base/os/shell.h"
#include "base/text.h"
#include "report/gate/gate.h"
#include "report/text/claims.h"
#include "report/text/table.h"
#include "report/text/text_parts.h"

namespace pathproof::inline report {
namespace {

constexpr std::size_t kMostHistoryShown = 4;

/// As in "a 12x8 map".
std::string sized(const Map& map) {
  return fmt::format("a {} {}", map.size_text(), map.space().map_noun);
}

void write_history(std::ostream& out, const Scenario& fixture, const TextOptions& options) {
  if (fixture.before.size() > kMostHistoryShown)
    out << fmt::format("after {} earlier maps, which --save keeps\n", fixture.before.size());
  for (std::size_t i = 0; i < fixture.before.size() && fixture.before.size() <= kMostHistoryShown; ++i) {
    const Scenario& earlier = fixture.before[i];
    out << fmt::format("after an earlier map, with {} ending in {}\n",
                       counted(earlier.queries.size(), "query", "queries"),
                       describe(earlier.queries.back(), *earlier.map));
    const std::array<Panel, 1> panel{{{"earlier map"}}};
    if (options.overlay)
      earlier.map_for(earlier.queries.back())->draw_routes(out, earlier.queries.back(), panel, options.screen);
  }
  const std::size_t leading = fixture.queries.size() - 1;
  if (leading > kMostHistoryShown)
    out << fmt::format("after {} earlier queries on this map, which --save keeps\n", leading);
  for (std::size_t i = 0; i < leading && leading <= kMostHistoryShown; ++i)
    out << "after the query " << describe(fixture.queries[i], *fixture.map) << '\n';
}

/// The expansions that lead up to the wrong one.
void write_proof(std::ostream& out, const Map& map, const Trace& trace, const Proof& proof, const Screen& screen) {
  constexpr std::size_t kStepsBefore = 7;
  const auto number = [](double value) { return value == kNoRoute ? "no route" : fmt::format("{:.3f}", value); };
  TextTable table("rlrrrl", {"step", "expands", "cost so far", "priority", "true cost left", ""});
  for (std::size_t step = proof.step - std::min(proof.step, kStepsBefore); step <= proof.step; ++step) {
    table.add({step, map.name_of(trace[step].place), number(trace[step].cost), number(trace[step].priority),
               number(proof.costs_to_go[step]), TextTable::Entry(step == proof.step ? "! wrong" : "", Ink::mark)});
  }
  table.print(out, screen);
  out << '\n';
}

void write_diagnosis(std::ostream& out, const GateFailure& failure, const Screen& screen) {
  for (const Hint& hint : failure.hints) {
    out << screen.paint(fmt::format("hint ({}):", hint.cause), Ink::warning)
        << (hint.proof ? " proved by its trace: " : " ") << hint.evidence << '\n';
    if (!hint.flags.empty()) out << "  if that is what you meant, add: " << shell_words(hint.flags) << '\n';
  }
  if (const std::optional<Doubt>& doubt = failure.doubt) {
    out << screen.paint(fmt::format("cannot tell whether the cause is {}:", alternatives(doubt->causes)), Ink::warning)
        << ' ' << doubt->evidence << '\n';
    if (!doubt->how_to_decide.empty()) out << "  to decide, " << doubt->how_to_decide << '\n';
  }
  if (!failure.result.trace_fault.empty()) out << "its trace could not be read: " << failure.result.trace_fault << '\n';
}

void write_next_steps(std::ostream& out, const GateResult& result, const Screen& screen) {
  const GateFailure& first = result.failures.front();
  if (first.file.empty()) out << screen.paint("--save DIR keeps failures as fixtures", Ink::faint) << '\n';
  // Such a test judges one answer, step by step.
  if (!result.space->has_states || result.style != PathStyle::cells || first.result.verdict == Verdict::over_budget ||
      first.result.verdict == Verdict::unrepeatable)
    return;
  out << screen.paint(
             fmt::format(
                 "for a test in your own suite: pathproof convert {}{} --to pytest (or jest, gtest, nunit, junit)",
                 first.file.empty() ? "FIXTURE" : printable(shell_words({first.file})),
                 result.bound > 1 ? fmt::format(" --bound {}", *result.bound) : ""),
             Ink::faint)
      << '\n';
}

/// The clauses of a pass for the flags that judge a run as a whole.
std::string whole_run_clauses(const GateResult& result) {
  return (result.work_ratio ? fmt::format("; {:.2f} times the built-in A*'s expansions", *result.work_ratio) : "") +
         (result.repeated ? fmt::format("; {} got the same answer again, and in a fresh process",
                                        counted(*result.repeated, "query", "queries"))
                          : "");
}

}  // namespace

void write_gate_failure(std::ostream& out, const GateFailure& failure, const TextOptions& options) {
  const Scenario& fixture = failure.fixture;
  if (failure.most_expansions)
    out << "the run as a whole did too much work; here is one query that shows it\n";
  else
    out << fmt::format("{} failed like this, the first on {}; {}\n", counted(failure.count, "query", "queries"),
                       sized(*failure.found_on),
                       failure.reproduced ? "this one fails in a fresh process too"
                                          : "this one was not reproduced in a fresh process");
  write_history(out, fixture, options);
  const Query& query = fixture.queries.back();
  const SharedMap map = fixture.map_for(query);
  out << fmt::format("query {} on {}\n", describe(query, *map), sized(*map));
  TextOptions with_trace = options;
  with_trace.show_expanded = true;
  write_failure(out, *map, query, "port", failure.result, with_trace);
  if (options.overlay) map->list_costs(out);
  if (const Proof* proof = failure.first_proof()) write_proof(out, *map, failure.trace, *proof, options.screen);
  write_diagnosis(out, failure, options.screen);
  if (!failure.file.empty()) out << "saved; replay with: " << printable(failure.replay) << '\n';
  out << '\n';
}

void write_coverage(std::ostream& out, const GateResult& result, const Screen& screen) {
  const std::string searched =
      result.space->has_states ? fmt::format("most {} searched", result.space->places_noun) : "most expansions";
  TextTable table("lrrrrr", {"maps", "count", "queries", "unreachable", "largest", searched});
  for (const Coverage& row : result.coverage)
    table.add({row.group, row.maps, row.queries, row.unreachable, row.largest->size_text(), row.longest_search});
  table.print(out, screen);
  std::vector<std::string_view> left_out = result.cases.untried;
  if (result.task == Task::path && result.space->has_states)
    left_out.emplace_back("other tasks (--task nearest, range, field)");
  if (result.cut_short) left_out.insert(left_out.begin(), "any seeded map (--time ran out)");
  if (!left_out.empty()) out << screen.paint("not tried: " + alternatives(left_out), Ink::faint) << '\n';
  out << '\n';
}

std::string describe(const GateResult& result) {
  return fmt::format(
      "gate: {}{}{}, {}{}, seed {}", result.task == Task::path ? "" : fmt::format("task {}, ", kTaskNames[result.task]),
      result.cases.description, result.straight_line_tests ? " with straight lines" : "",
      result.bound ? fmt::format("bound {}", *result.bound) : "no bound",
      result.shortest_bound ? fmt::format(", shortest bound {}", *result.shortest_bound) : "", result.cases.seed);
}

std::string describe(const GateNote& note) {
  return fmt::format("note ({}): {}{}", note.kind, note.evidence,
                     note.flag.empty() ? "" : fmt::format("; {} makes that a failure", note.flag));
}

std::string headline_cause(const GateFailure& failure) {
  if (failure.hints.empty()) return "";
  const Hint& hint = failure.hints.front();
  return hint.proof ? fmt::format("cause: {}, proved at step {} of its trace", hint.cause, hint.proof->step)
                    : fmt::format("likeliest cause: {}", hint.cause);
}

std::string closing_line(const GateResult& result) {
  const std::string effort =
      fmt::format("{} in {}", counted(result.queries, "query", "queries"), format_time(result.micros));
  const std::string notes = result.notes.empty() ? "" : "; " + counted(result.notes.size(), "note", "notes");
  if (result.failures.empty()) {
    // Where no optimum is expected, it is the true shortest, which has a clause of its own.
    const bool is_over =
        result.space->expects_optimum && (result.quality.is_weighted || result.quality.needed_tolerance);
    return fmt::format("{} passed {}{}{}; compared the port with the certified reference{}{}",
                       claim_for(result.quality, true), effort,
                       is_over ? fmt::format(", at worst {} times the optimum", format_cost(result.worst_ratio)) : "",
                       shortest_clause(result.quality, true) + straight_line_clause(result.straight_line_tests) +
                           whole_run_clauses(result),
                       result.cut_short ? ", but --time ran out before the seeded maps" : "", notes);
  }
  std::size_t failed = 0;
  for (const GateFailure& failure : result.failures) failed += failure.count;
  return fmt::format("FAIL: {} of {}, with {} of failure{}", failed, effort,
                     counted(result.failures.size(), "kind", "kinds"), notes);
}

void write_gate_text(std::ostream& out, const GateResult& result, const TextOptions& options) {
  const Screen& screen = options.screen;
  out << describe(result) << "\n\n";
  if (result.failures.empty()) write_coverage(out, result, screen);
  for (const GateFailure& failure : result.failures) {
    out << screen.paint(
        fmt::format("failure {} of {}: ", &failure - result.failures.data() + 1, result.failures.size()), Ink::bold);
    write_gate_failure(out, failure, options);
  }
  if (!result.failures.empty()) write_next_steps(out, result, screen);
  for (const GateNote& note : result.notes) out << screen.paint(describe(note), Ink::warning) << '\n';
  out << screen.paint(closing_line(result), result.failures.empty() ? Ink::good : Ink::bad) << '\n';
}

}  // namespace pathproof::report
