#include "gate/failure_sorter.h"

#include <algorithm>
#include <set>

#include "gate/hints/hints.h"
#include "gate/traces/prover.h"

namespace pathproof::inline gate {
namespace {

/// Of a reading that changes both how the port moves and what it pays, the part that shows in this kind of failure.
std::optional<Hint> hint_for_kind(const std::vector<Hint>& hints, const FailureKind& kind) {
  const bool is_about_costs = kind.verdict == Verdict::suboptimal || kind.verdict == Verdict::wrong_cost;
  const auto costs = std::ranges::find(hints, kCostCause, &Hint::cause);
  if (hints.empty()) return std::nullopt;
  return is_about_costs && costs != hints.end() ? *costs : hints.front();
}

/// Of several that fit, the one with the fewest members so far, so that each gets its turn to be shown.
FailurePart& home_of(const Observation& seen, std::vector<FailurePart>& own, FailurePart& rest) {
  FailurePart* home = &rest;
  for (FailurePart& part : own) {
    const bool is_emptier = home == &rest || part.group.members.size() < home->group.members.size();
    if (is_emptier && part.explanations.front().fits(seen)) home = &part;
  }
  return *home;
}

}  // namespace

bool is_for_hints(const FailureKind& kind) {
  return !kind.only_for_its_bends && kind.verdict != Verdict::unrepeatable && kind.verdict != Verdict::reference_error;
}

Observations sample_to_sort(const FailureGroup& group) {
  constexpr std::size_t kMostSorted = 300;
  return sample_of(of_size(group.members, 1, kLargestExplained), kMostSorted);
}

FailureSorter::FailureSorter(ExperimentRunner& hinting, std::span<const Observation> observations)
    : hinting_(hinting), observations_(observations) {
  for (const Observation& seen : observations)
    (is_for_hints(seen.kind()) && !seen.passed() ? failures_ : passes_).push_back(&seen);
}

std::vector<FailurePart> FailureSorter::parts() const {
  const std::vector<Hint> for_all = failures_.empty() ? std::vector<Hint>() : reread(evidence_for(failures_));
  std::vector<FailurePart> parts;
  for (FailureGroup& group : groups_of(observations_)) divide(std::move(group), for_all, parts);
  return parts;
}

void FailureSorter::divide(FailureGroup group, const std::vector<Hint>& for_all,
                           std::vector<FailurePart>& parts) const {
  FailurePart whole{std::move(group)};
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
  if (explanations.empty() && !whole.rereading && hinting_.options().has_states()) {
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
void FailureSorter::sort_failures(FailurePart whole, const std::vector<Explanation>& explanations,
                                  std::vector<FailurePart>& parts) const {
  std::vector<FailurePart> own;
  for (const Explanation& one : explanations) {
    own.push_back(
        {whole.group.narrowed([one](const Observation& seen) { return one.fits(seen); }), {one}, whole.rereading});
    std::ranges::copy_if(explanations, std::back_inserter(own.back().explanations),
                         [&](const Explanation& other) { return &other != &one; });
  }
  const auto fits_none = [explanations](const Observation& seen) {
    return std::ranges::none_of(explanations, [&](const Explanation& one) { return one.fits(seen); });
  };
  FailurePart rest{.group = whole.group.narrowed(fits_none), .is_remainder = true};
  const Observations sample = explanations.empty() ? Observations() : sample_to_sort(whole.group);
  for (const Observation* seen : sample) {
    const std::optional<Observation> shown = whole.group.needs_traces ? with_trace(hinting_, *seen) : *seen;
    if (shown && whole.group.takes(*shown)) home_of(*shown, own, rest).group.members.push_back(seen);
  }
  std::erase_if(own, [](const FailurePart& part) { return part.group.members.empty(); });
  if (own.empty()) {
    whole.group.needs_traces = false;
    return parts.push_back(std::move(whole));
  }
  // No model breaks ties just as the port does, and not every trace shows its fault, so a few are always left over.
  if (!whole.rereading && rest.group.members.size() >= std::max<std::size_t>(5, sample.size() / 4))
    own.push_back(std::move(rest));
  std::set<const Observation*> sorted;
  for (const FailurePart& part : own) sorted.insert(part.group.members.begin(), part.group.members.end());
  for (FailurePart& part : own) parts.push_back(std::move(part));
  FailurePart& commonest = *std::ranges::max_element(
      parts.end() - std::ssize(own), parts.end(), {},
      [](const FailurePart& part) { return part.is_remainder ? 0 : part.group.members.size(); });
  for (const Observation* seen : whole.group.members) {
    if (!sorted.contains(seen)) commonest.unsorted.push_back(seen);
  }
}

}  // namespace pathproof::gate
