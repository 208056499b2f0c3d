#pragma once

#include <span>

#include "gate/experiment_runner.h"
#include "gate/failure_group.h"

namespace pathproof::inline gate {

struct Reproduction {
  /// Its scenario holds all that is needed.
  Observation failure;
  /// It failed so in a fresh process, with the full time-outs.
  bool confirmed = false;
  /// A fresh process answers its last query rightly when that is asked alone.
  bool needs_history = false;
};

/// Makes the smallest self-contained failure of this group that the budget of calls allows. Its members are among the
/// observations.
Reproduction reproduce(ExperimentRunner& experiments, std::span<const Observation> observations,
                       const FailureGroup& group);

}  // namespace pathproof::gate
