#pragma once

#include <optional>
#include <vector>

#include "gate/hints/evidence.h"

namespace pathproof::inline gate {

// One trace can mislead. A place that seems passed over may have had too high an estimate, which the trace never shows
// since it was never expanded; and a way that seems ignored may be a step that the port does not know, or prices
// higher. So the prover first reads many traces to learn the port's habits, and accepts a proof that rests on what a
// trace does not show only where those rule the other readings out.

/// A proof for each cause that some trace of these failures shows. None if the port gives no traces.
std::vector<Explanation> explain_by_traces(const Evidence& evidence, const Observations& all_failures);

/// For illegal paths: a fault of the search that only its traces show, since the paths fail for another reason first.
/// Unless the port `searches_the_right_map`, only its estimates can be judged.
std::optional<Explanation> explain_hidden_fault(const Evidence& evidence, bool searches_the_right_map);

/// The same query asked alone, with a trace. None if the port gives none, or the map is too large.
std::optional<Observation> with_trace(ExperimentRunner& experiments, const Observation& seen);

}  // namespace pathproof::gate
