#pragma once

#include <span>
#include <vector>

#include "gate/observation.h"

namespace pathproof::inline gate {

/// Failures that are shrunk, explained and reported together.
struct FailureGroup {
  FailureKind kind;
  /// In the order asked.
  Observations members;
  /// What a failure of that kind must pass besides, to belong here. Empty where any will do.
  ObservationTest is_alike;
  /// That test reads the port's trace.
  bool needs_traces = false;

  bool takes(const Observation& seen) const { return seen.kind() == kind && (!is_alike || is_alike(seen)); }
  /// With no members yet, and one more test.
  FailureGroup narrowed(const ObservationTest& test) const;
};

/// A group for each kind of failure, in the order found. Queries whose start is the goal, is blocked or is cut off get
/// a group of their own where they fail far more often than others, since that is another fault.
std::vector<FailureGroup> groups_of(std::span<const Observation> observations);

}  // namespace pathproof::gate
