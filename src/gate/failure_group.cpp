#include "gate/failure_group.h"

#include <algorithm>
#include <array>

namespace pathproof::inline gate {
namespace {

enum class Ends { usual, same, blocked, cut_off };
constexpr std::array kUnusualEnds{Ends::same, Ends::blocked, Ends::cut_off};

Ends ends_of(const Observation& seen) {
  if (seen.has_blocked_end()) return Ends::blocked;
  if (!seen.reference.cost) return Ends::cut_off;
  return seen.query.is_for_a_path() && seen.query.has_goal(seen.start) ? Ends::same : Ends::usual;
}

std::vector<FailureGroup> split_by_ends(std::span<const Observation> observations, FailureGroup whole) {
  const auto rate = [&](Ends ends) {
    const auto failed = std::ranges::count(whole.members, ends, [](const Observation* seen) { return ends_of(*seen); });
    return static_cast<double>(failed) /
           static_cast<double>(std::max<std::ptrdiff_t>(std::ranges::count(observations, ends, ends_of), 1));
  };
  // A path that takes a forbidden step does so most often where no other leads to the goal.
  const bool takes_bad_step =
      !whole.kind.fault.empty() && whole.kind.fault != kWrongEnd && whole.kind.fault != kWrongStart;
  const double usual = rate(Ends::usual);
  std::vector<FailureGroup> groups;
  for (const Ends ends : kUnusualEnds) {
    if (usual == 0 || rate(ends) < std::max(0.5, 3 * usual) || (takes_bad_step && ends == Ends::cut_off)) continue;
    FailureGroup& own =
        groups.emplace_back(whole.narrowed([ends](const Observation& seen) { return ends_of(seen) == ends; }));
    FailureGroup rest = whole.narrowed([ends](const Observation& seen) { return ends_of(seen) != ends; });
    for (const Observation* seen : whole.members) (ends_of(*seen) == ends ? own : rest).members.push_back(seen);
    whole = std::move(rest);
  }
  groups.push_back(std::move(whole));
  return groups;
}

}  // namespace

FailureGroup FailureGroup::narrowed(const ObservationTest& test) const {
  return {kind,
          {},
          [first = is_alike, test](const Observation& seen) { return (!first || first(seen)) && test(seen); },
          needs_traces};
}

std::vector<FailureGroup> groups_of(std::span<const Observation> observations) {
  std::vector<FailureGroup> kinds;
  for (const Observation& seen : observations) {
    if (seen.passed()) continue;
    const auto known = std::ranges::find(kinds, seen.kind(), &FailureGroup::kind);
    (known == kinds.end() ? kinds.emplace_back(FailureGroup{seen.kind()}) : *known).members.push_back(&seen);
  }
  std::vector<FailureGroup> groups;
  for (FailureGroup& kind : kinds) {
    for (FailureGroup& part : split_by_ends(observations, std::move(kind))) groups.push_back(std::move(part));
  }
  return groups;
}

}  // namespace pathproof::gate
