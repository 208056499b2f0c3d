#pragma once

#include <span>
#include <vector>

#include "gate/hints/evidence.h"
#include "gate/models/tournament.h"

namespace pathproof::inline gate {

/// A group, and what is known of its cause before it is shrunk.
struct FailurePart {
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

/// Splits a port's failures into parts that each have one cause, as far as rereadings, traces and models can tell.
class FailureSorter {
 public:
  /// Both must outlive it.
  FailureSorter(ExperimentRunner& hinting, std::span<const Observation> observations);

  std::vector<FailurePart> parts() const;

  /// Failures that get no hints count as passes.
  const Observations& passes() const { return passes_; }
  const Observations& failures() const { return failures_; }
  /// Until there is a shrunk failure, the first stands in for it.
  Evidence evidence_for(const Observations& failures) const {
    return {hinting_, failures, passes_, {*failures.front()}, {}, failures.size() == failures_.size()};
  }

 private:
  void divide(FailureGroup group, const std::vector<Hint>& for_all, std::vector<FailurePart>& parts) const;
  void sort_failures(FailurePart whole, const std::vector<Explanation>& explanations,
                     std::vector<FailurePart>& parts) const;

  ExperimentRunner& hinting_;
  std::span<const Observation> observations_;
  Observations passes_;
  Observations failures_;
};

bool is_for_hints(const FailureKind& kind);
/// Those of a group's failures that are put to its explanations.
Observations sample_to_sort(const FailureGroup& group);

}  // namespace pathproof::gate
