#pragma once

#include "grid/port.h"
#include "results/gate_results.h"

namespace pathproof {

/// Finds the rules under which the port's answers are right, or fewest are wrong.
ProbeResult run_probe(Port& port);

}  // namespace pathproof
