#include "gate/explain.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "gate/failure_sorter.h"
#include "gate/hints/costly_paths.h"
#include "gate/hints/hints.h"
#include "gate/traces/prover.h"

namespace pathproof::inline gate {
namespace {

/// For all groups of failures together. Finding and confirming a hang take a whole time-out each, so it gets less.
constexpr Calls kCallsToShrink = 100'000;
constexpr Calls kCallsToShrinkAHang = 40'000;
/// However many groups there are, each gets enough to be replayed in a fresh process and shrunk a little.
constexpr Calls kFewestCallsForAGroup = 4'000;
constexpr Calls kCallsForHints = 50'000;

/// Long enough for any query on a map that is no larger than the failures.
double patience_for(const FirstPass& first_pass) {
  std::size_t smallest_failure = std::numeric_limits<std::size_t>::max();
  for (const Observation& seen : first_pass.observations) {
    if (!seen.passed()) smallest_failure = std::min(smallest_failure, seen.places());
  }
  double slowest = 0;
  for (const Observation& seen : first_pass.observations) {
    if (seen.judgement.verdict != Verdict::timeout && seen.places() / 4 <= smallest_failure)
      slowest = std::max(slowest, seen.seconds);
  }
  return std::max(0.25, 4 * slowest);
}

/// Failures with the same verdict and the same cause are one report. Those without a cause never are, since they may
/// have different ones, unless they did not come again and stale state explains that.
std::vector<GateFailure> merged(std::vector<GateFailure> failures) {
  const auto cause_of = [](const GateFailure& failure) {
    return failure.hints.empty() ? Cause() : failure.hints[0].cause;
  };
  std::ranges::stable_sort(failures, std::greater(), [](const GateFailure& one) {
    return std::tuple(one.reproduced, !one.hints.empty(), one.count);
  });
  std::vector<GateFailure> reports;
  for (GateFailure& next : failures) {
    const auto same = std::ranges::find_if(reports, [&](const GateFailure& report) {
      if (!next.reproduced && cause_of(report) == kStaleStateCause) return true;
      return !cause_of(next).empty() && cause_of(report) == cause_of(next) &&
             report.result.verdict == next.result.verdict;
    });
    if (same == reports.end()) {
      reports.push_back(std::move(next));
      continue;
    }
    same->count += next.count;
    for (const auto& [group, count] : next.count_by_group) same->count_by_group[group] += count;
    if (next.first_proof() != nullptr && same->first_proof() == nullptr) {
      std::tie(next.count, next.count_by_group) = std::tie(same->count, same->count_by_group);
      *same = std::move(next);
    }
  }
  return reports;
}

/// Hints explain faults of the search, so their experiments must not fail for a path's bends.
GateOptions for_hints(GateOptions options) {
  options.standard = options.standard.against_reference_only();
  return options;
}

class Explainer {
 public:
  Explainer(Port& port, const GateOptions& options, const FirstPass& first_pass)
      : port_(port),
        first_pass_(first_pass),
        hint_options_(for_hints(options)),
        shrinking_(port, options, patience_for(first_pass)),
        hinting_(port, hint_options_, patience_for(first_pass)),
        sorter_(hinting_, first_pass.observations) {
    hinting_.allow(kCallsForHints);
  }

  std::vector<GateFailure> run() {
    const std::vector<FailurePart> parts = sorter_.parts();
    const bool hangs =
        std::ranges::any_of(first_pass_.kinds, [](const auto& kind) { return kind.first.verdict == Verdict::timeout; });
    std::vector<GateFailure> reports;
    for (const FailurePart& part : parts) {
      const Calls left = (hangs ? kCallsToShrinkAHang : kCallsToShrink) - shrinking_.spent();
      shrinking_.allow(std::max(kFewestCallsForAGroup, left / (std::ssize(parts) - std::ssize(reports))));
      reports.push_back(report_on(part));
    }
    for (std::size_t i = 0; i < parts.size() && std::ranges::none_of(reports, &GateFailure::first_proof); ++i)
      add_hidden_fault(parts[i].group, reports[i]);
    return merged(std::move(reports));
  }

 private:
  GateFailure report_on(const FailurePart& part) {
    shrinking_.demand_repeats(part.group.kind.verdict == Verdict::unrepeatable);
    Reproduction example = reproduce(shrinking_, first_pass_.observations, part.group);
    const auto first =
        std::ranges::find(first_pass_.kinds, part.group.kind, [](const auto& kind) { return kind.first; });
    const std::vector<std::string> log =
        example.confirmed || first == first_pass_.kinds.end() ? port_.log_tail() : first->second;
    if (example.confirmed && !example.needs_history && !part.group.needs_traces) add_trace(example.failure);

    GateFailure report = describe_failure(example.failure, shrinking_.options().standard);
    report.reproduced = example.confirmed;
    report.result.log = log;
    report.found_on = part.group.members.front()->map;
    for (const Observations* members : {&part.group.members, &part.unsorted}) {
      for (const Observation* seen : *members) ++report.count_by_group[seen->group];
      report.count += members->size();
    }
    if (is_for_hints(part.group.kind)) add_hints(part, std::move(example), report);
    return report;
  }

  /// A port whose wrong paths are all illegal may have a fault in its search too. Shows a failure that has both.
  void add_hidden_fault(const FailureGroup& group, GateFailure& report) {
    const Cause known = report.hints.empty() ? Cause() : report.hints[0].cause;
    if (group.kind.verdict != Verdict::illegal || known.empty() || known == kAxesCause || known == kStaleStateCause)
      return;
    const std::optional<Explanation> hidden =
        explain_hidden_fault(sorter_.evidence_for(group.members), known == kOutputCause);
    if (!hidden) return;
    FailureGroup both = group.narrowed([hidden](const Observation& seen) { return hidden->fits(seen); });
    both.needs_traces = true;
    for (const Observation* seen : sample_to_sort(group)) {
      const std::optional<Observation> shown = with_trace(hinting_, *seen);
      if (shown && both.takes(*shown)) both.members.push_back(seen);
    }
    if (both.members.empty()) return;
    shrinking_.allow(kFewestCallsForAGroup);
    const Reproduction example = reproduce(shrinking_, first_pass_.observations, both);
    const std::optional<Hint> proof = hidden->hint_for(example.failure);
    if (!proof || !example.confirmed || example.needs_history) return;
    GateFailure shown = describe_failure(example.failure, shrinking_.options().standard);
    shown.result.log = port_.log_tail();
    std::tie(report.fixture, report.reference, report.trace, report.result) =
        std::tie(shown.fixture, shown.reference, shown.trace, shown.result);
    report.found_on = both.members.front()->map;
    report.hints.push_back(*proof);
    mark_wrong_expansion(report);
  }

  static void mark_wrong_expansion(GateFailure& report) {
    if (const Proof* proof = report.first_proof()) report.result.wrong_expansion = report.trace.at(proof->step).place;
  }

  /// For the picture alone.
  void add_trace(Observation& failure) {
    const std::optional<Observation> traced =
        is_breakdown(failure.judgement.verdict) ? std::nullopt : with_trace(hinting_, failure);
    if (traced && traced->answer.path == failure.answer.path) failure.answer = traced->answer;
  }

  void add_hints(const FailurePart& part, Reproduction example, GateFailure& report) {
    Evidence evidence{hinting_, part.group.members, sorter_.passes(), std::move(example)};
    if (std::optional<Hint> stale = find_stale_state(evidence)) return report.hints.push_back(*std::move(stale));
    for (const Explanation& one : part.explanations) {
      if (std::optional<Hint> hint = one.hint_for(evidence.example.failure)) report.hints.push_back(*std::move(hint));
    }
    if (part.rereading) report.hints.push_back(*part.rereading);
    if (report.hints.empty()) {
      if (std::optional<Hint> pattern = find_pattern(evidence)) report.hints.push_back(*std::move(pattern));
    }
    if (report.hints.empty() && !part.is_remainder && hint_options_.has_states()) {
      report.doubt = experiment_on_costly_paths(evidence, part.contest, sorter_.failures());
      report.hints = evidence.hints;
    }
    mark_wrong_expansion(report);
  }

  Port& port_;
  const FirstPass& first_pass_;
  GateOptions hint_options_;
  ExperimentRunner shrinking_;
  ExperimentRunner hinting_;
  FailureSorter sorter_;
};

}  // namespace

GateFailure describe_failure(const Observation& seen, const Standard& standard) {
  GateFailure failure{.fixture = *seen.scenario, .reference = seen.reference, .trace = seen.answer.trace};
  failure.fixture.wants_fresh_process = true;
  add_expectations(failure.fixture);
  const std::unique_ptr<Oracle> oracle = seen.map->make_oracle(standard.style, false);
  RecordedAnswer answer(seen.answer);
  Examiner examiner(answer, *oracle, standard);
  failure.result = examiner.result_of(examiner.ask(seen.query, seen.reference), *seen.map);
  if (seen.judgement.verdict == Verdict::unrepeatable)
    std::tie(failure.result.verdict, failure.result.reason, failure.result.witness) =
        std::tie(seen.judgement.verdict, seen.judgement.reason, seen.other_path);
  return failure;
}

std::vector<GateFailure> explain(Port& port, const GateOptions& options, const FirstPass& first_pass) {
  if (std::ranges::all_of(first_pass.observations, &Observation::passed)) return {};
  return Explainer(port, options, first_pass).run();
}

}  // namespace pathproof::gate
