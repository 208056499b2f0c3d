#include "gate/notes/growth.h"

#include <algorithm>

#include <fmt/format.h>

#include "gate/experiment_runner.h"

namespace pathproof::inline gate {
namespace {

/// A heap takes up to twice as long for each place when it is full, and a sorted array a little more.
constexpr double kMostForAFullQueue = 4;
constexpr double kMostForALargeMap = 10;
/// Differences below these are lost in a frame, or in the noise of a pipe. Clearing an array stays under the second.
constexpr double kLeastSecondsOfASearch = 0.015;
constexpr double kLeastSecondsOfAShortQuery = 0.002;
/// A busy machine only ever adds time, so the least of several rounds counts.
constexpr int kRounds = 5;
constexpr double kPatience = 2;

struct Pair {
  double base = kNoRoute;
  double other = kNoRoute;
};

/// What went wrong while the port was being timed.
struct Mishaps {
  std::optional<Observation> wrong_answer;
  /// The patience here is shorter than the user's time-out, so running out of it is only noted.
  SharedMap unanswered;
};

/// The least seconds for the last query of each, if the other's stay over both limits in every round.
std::optional<Pair> time_both(ExperimentRunner& experiments, const Scenario& base, const Scenario& other,
                              double most_ratio, double least_seconds, Mishaps& mishaps) {
  const auto ask = [&](const Scenario& scenario) -> std::optional<Observation> {
    if (mishaps.wrong_answer) return std::nullopt;
    std::optional<Observation> seen = experiments.run(scenario);
    // There is no result if the port crashed or hung on the first query, which only warms it up. So ask that alone.
    if (!seen) seen = experiments.run({scenario.map, {scenario.queries.front()}});
    if (seen && seen->judgement.verdict == Verdict::timeout) {
      mishaps.unanswered = scenario.map;
    } else if (seen && !seen->passed()) {
      seen.swap(mishaps.wrong_answer);
    }
    return seen;
  };
  Pair least;
  for (int round = 0; round < kRounds; ++round) {
    const std::optional<Observation> slow = ask(other);
    if (!slow || slow->seconds < least_seconds) return std::nullopt;
    const std::optional<Observation> quick = ask(base);
    if (!quick || !quick->passed()) return std::nullopt;
    least = {std::min(least.base, quick->seconds), std::min(least.other, slow->seconds)};
    if (least.other < most_ratio * least.base) return std::nullopt;
    if (round > 0 && least.other > kPatience / 4) break;
  }
  return least;
}

}  // namespace

std::optional<Observation> look_for_growth(Port& port, const GateOptions& options, GateResult& result) {
  // A run with no seeded maps is meant to be quick.
  const bool is_full_run = options.seeded_cases > 0 && !result.cut_short;
  const std::optional<GrowthCases> cases = options.task == Task::path && is_full_run && options.has_states()
                                               ? options.with_states().growth_cases()
                                               : std::nullopt;
  if (!cases) return std::nullopt;
  ExperimentRunner experiments(port, options, kPatience);
  experiments.allow(1'000'000);
  const std::string_view noun = result.space->map_noun;
  std::string evidence;
  Mishaps mishaps;
  if (const auto times =
          time_both(experiments, cases->narrow, cases->wide, kMostForAFullQueue, kLeastSecondsOfASearch, mishaps)) {
    evidence = fmt::format(
        "searching a whole {} {} takes {:.0f} times as long when it is open as when it is one corridor, as with a list "
        "that is scanned for its best node",
        cases->wide.map->size_text(), noun, times->other / times->base);
  }
  if (const auto times = time_both(experiments, cases->short_on_small, cases->short_on_large, kMostForALargeMap,
                                   kLeastSecondsOfAShortQuery, mishaps)) {
    evidence += fmt::format(
        "{}a query of two steps takes {:.1f} ms on a {} {}, and {:.2f} ms on a {} one, as when all nodes are made or "
        "reset for each search",
        evidence.empty() ? "" : "; and ", 1000 * times->other, cases->short_on_large.map->size_text(), noun,
        1000 * times->base, cases->short_on_small.map->size_text());
  }
  if (mishaps.unanswered) {
    evidence += fmt::format("{}a query on a {} {} got no answer within {} s, so the port may hang there",
                            evidence.empty() ? "" : "; and ", mishaps.unanswered->size_text(), noun, kPatience);
  }
  if (!evidence.empty()) result.notes.push_back({"growth", evidence + "; time never decides a verdict"});
  return mishaps.wrong_answer;
}

}  // namespace pathproof::gate
