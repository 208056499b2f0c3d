#include "gate/explain.h"

#include <algorithm>
#include <limits>
#include <set>
#include <tuple>
#include <utility>

#include "gate/hints/costly_paths.h"
#include "gate/hints/hints.h"
#include "gate/models/tournament.h"
#include "gate/traces/prover.h"

namespace pathproof::inline gate {
namespace {

/// For all groups of failures together. Finding and confirming a hang take a whole time-out each, so it gets less.
constexpr Calls kCallsToShrink = 100'000;
constexpr Calls kCallsToShrinkAHang = 40'000;
/// However many groups there are, each gets enough to be replayed in a fresh process and shrunk a little.
constexpr Calls kFewestCallsForAGroup = 4'000;
constexpr Calls kCallsForHints = 50'000;
/// So many of a group's failures are put to its explanations. The others are counted with the first.
constexpr std::size_t kMostSorted = 300;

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
        hinting_(port, hint_options_, patience_for(first_pass)) {
    for (const Observation& seen : first_pass.observations)
      (is_for_hints(seen.kind()) && !seen.passed() ? failures_ : passes_).push_back(&seen);
    hinting_.allow(kCallsForHints);
  }

  std::vector<GateFailure> run() {
    const std::vector<Hint> for_all = failures_.empty() ? std::vector<Hint>() : reread(evidence_for(failures_));
    std::vector<Part> parts;
    for (FailureGroup& group : groups_of(first_pass_.observations)) divide(std::move(group), for_all, parts);

    const bool hangs =
        std::ranges::any_of(first_pass_.kinds, [](const auto& kind) { return kind.first.verdict == Verdict::timeout; });
    std::vector<GateFailure> reports;
    for (const Part& part : parts) {
      const Calls left = (hangs ? kCallsToShrinkAHang : kCallsToShrink) - shrinking_.spent();
      shrinking_.allow(std::max(kFewestCallsForAGroup, left / (std::ssize(parts) - std::ssize(reports))));
      reports.push_back(report_on(part));
    }
    for (std::size_t i = 0; i < parts.size() && std::ranges::none_of(reports, &GateFailure::first_proof); ++i)
      add_hidden_fault(parts[i].group, reports[i]);
    return merged(std::move(reports));
  }

 private:
  /// A group, and what is known of its cause before it is shrunk.
  struct Part {
    FailureGroup group;
    /// Those that fit the shrunk failure become its hints.
    std::vector<Explanation> explanations;
    std::optional<Hint> rereading;
    Contest contest;
    /// It is what other explanations left over, and so no fair sample of one fault.
    bool is_remainder = false;
    /// They were not put to the explanations, and only add to the count.
    Observations unsorted;
  };

  static bool is_for_hints(const FailureKind& kind) {
    return !kind.only_for_its_bends && kind.verdict != Verdict::unrepeatable &&
           kind.verdict != Verdict::reference_error;
  }

  /// Of a reading that changes both how the port moves and what it pays, the part that shows in this kind of failure.
  static std::optional<Hint> hint_for_kind(const std::vector<Hint>& hints, const FailureKind& kind) {
    const bool is_about_costs = kind.verdict == Verdict::suboptimal || kind.verdict == Verdict::wrong_cost;
    const auto costs = std::ranges::find(hints, kCostCause, &Hint::cause);
    if (hints.empty()) return std::nullopt;
    return is_about_costs && costs != hints.end() ? *costs : hints.front();
  }

  /// Until there is a shrunk failure, the first stands in for it.
  Evidence evidence_for(const Observations& failures) { return {hinting_, failures, passes_, {*failures.front()}}; }

  void divide(FailureGroup group, const std::vector<Hint>& for_all, std::vector<Part>& parts) {
    Part whole{std::move(group)};
    if (!is_for_hints(whole.group.kind)) return parts.push_back(std::move(whole));
    const Evidence evidence = evidence_for(whole.group.members);
    // Illegal paths of one kind fit some rule just because the other kinds are left out.
    const auto is_illegal = [](const Observation& seen) { return seen.judgement.verdict == Verdict::illegal; };
    const bool is_one_of_several_illegal =
        is_illegal(*evidence.failures.front()) && count_where(failures_, is_illegal) > 2 * evidence.failures.size();
    const bool has_others = evidence.failures.size() < failures_.size() && !is_one_of_several_illegal;
    whole.rereading =
        hint_for_kind(for_all.empty() && has_others ? reread_one_group(evidence) : for_all, whole.group.kind);

    std::vector<Explanation> explanations;
    if (!whole.rereading || whole.rereading->cause == kCostCause) explanations = explain_by_traces(evidence, failures_);
    whole.group.needs_traces = !explanations.empty();
    if (explanations.empty() && !whole.rereading && hint_options_.has_states()) {
      whole.contest = hold_contest(evidence);
      explanations = whole.contest.explanations;
    }
    const bool is_traced = whole.group.needs_traces;
    sort_failures(std::move(whole), explanations, parts);
    // A trace shows nothing of the places that were never expanded, so a model may explain what is left.
    if (is_traced && parts.back().is_remainder) parts.back().explanations = hold_contest(evidence).explanations;
  }

  /// One failure must not hide another, so each explanation gets the failures that only it fits, and those that none
  /// fits get a report of their own.
  void sort_failures(Part whole, const std::vector<Explanation>& explanations, std::vector<Part>& parts) {
    std::vector<Part> own;
    for (const Explanation& one : explanations) {
      own.push_back(
          {whole.group.narrowed([one](const Observation& seen) { return one.fits(seen); }), {one}, whole.rereading});
      std::ranges::copy_if(explanations, std::back_inserter(own.back().explanations),
                           [&](const Explanation& other) { return &other != &one; });
    }
    const auto fits_none = [explanations](const Observation& seen) {
      return std::ranges::none_of(explanations, [&](const Explanation& one) { return one.fits(seen); });
    };
    Part rest{.group = whole.group.narrowed(fits_none), .is_remainder = true};
    const Observations sample = explanations.empty()
                                    ? Observations()
                                    : sample_of(of_size(whole.group.members, 1, kLargestExplained), kMostSorted);
    for (const Observation* seen : sample) {
      const std::optional<Observation> shown = whole.group.needs_traces ? with_trace(hinting_, *seen) : *seen;
      if (shown && whole.group.takes(*shown)) home_of(*shown, own, rest).group.members.push_back(seen);
    }
    std::erase_if(own, [](const Part& part) { return part.group.members.empty(); });
    if (own.empty()) {
      whole.group.needs_traces = false;
      return parts.push_back(std::move(whole));
    }
    // No model breaks ties just as the port does, and not every trace shows its fault, so a few are always left over.
    if (!whole.rereading && rest.group.members.size() >= std::max<std::size_t>(5, sample.size() / 4))
      own.push_back(std::move(rest));
    std::set<const Observation*> sorted;
    for (const Part& part : own) sorted.insert(part.group.members.begin(), part.group.members.end());
    for (Part& part : own) parts.push_back(std::move(part));
    Part& commonest = *std::ranges::max_element(parts.end() - std::ssize(own), parts.end(), {}, [](const Part& part) {
      return part.is_remainder ? 0 : part.group.members.size();
    });
    for (const Observation* seen : whole.group.members) {
      if (!sorted.contains(seen)) commonest.unsorted.push_back(seen);
    }
  }

  /// Of several that fit, the one with the fewest members so far, so that each gets its turn to be shown.
  static Part& home_of(const Observation& seen, std::vector<Part>& own, Part& rest) {
    Part* home = &rest;
    for (Part& part : own) {
      const bool is_emptier = home == &rest || part.group.members.size() < home->group.members.size();
      if (is_emptier && part.explanations.front().fits(seen)) home = &part;
    }
    return *home;
  }

  GateFailure report_on(const Part& part) {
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
    const std::optional<Explanation> hidden = explain_hidden_fault(evidence_for(group.members), known == kOutputCause);
    if (!hidden) return;
    FailureGroup both = group.narrowed([hidden](const Observation& seen) { return hidden->fits(seen); });
    both.needs_traces = true;
    for (const Observation* seen : sample_of(of_size(group.members, 1, kLargestExplained), kMostSorted)) {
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

  void add_hints(const Part& part, Reproduction example, GateFailure& report) {
    Evidence evidence{hinting_, part.group.members, passes_, std::move(example)};
    if (std::optional<Hint> stale = find_stale_state(evidence)) return report.hints.push_back(*std::move(stale));
    for (const Explanation& one : part.explanations) {
      if (std::optional<Hint> hint = one.hint_for(evidence.example.failure)) report.hints.push_back(*std::move(hint));
    }
    if (part.rereading) report.hints.push_back(*part.rereading);
    if (report.hints.empty()) {
      if (std::optional<Hint> pattern = find_pattern(evidence)) report.hints.push_back(*std::move(pattern));
    }
    if (report.hints.empty() && !part.is_remainder && hint_options_.has_states()) {
      report.doubt = experiment_on_costly_paths(evidence, part.contest, failures_);
      report.hints = evidence.hints;
    }
    mark_wrong_expansion(report);
  }

  Port& port_;
  const FirstPass& first_pass_;
  GateOptions hint_options_;
  ExperimentRunner shrinking_;
  ExperimentRunner hinting_;
  Observations passes_;
  Observations failures_;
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
