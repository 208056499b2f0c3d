#pragma once

#include "gate/observation.h"
#include "gate/options.h"
#include "model/planner.h"

namespace pathproof::inline gate {

/// Times a live port on the space's growth cases, and adds the note `growth` where one of a pair takes far longer than
/// the other. This is the only place where the gate's report depends on a clock, and it decides no verdict.
/// Returns the first wrong answer, if there is one.
std::optional<Observation> look_for_growth(Port& port, const GateOptions& options, GateResult& result);

}  // namespace pathproof::gate
