#pragma once

#include "model/oracle.h"
#include "results/results.h"

namespace pathproof::inline verify {

// A range and a field are both answered for many places at once. Those places are their area.

/// `reference` is what the oracle answered. The answer must have no breakdown.
Judgement judge_area(Oracle& oracle, const Query& query, const Answer& answer, const ReferenceResult& reference,
                     const Standard& standard);

/// Gives a result the answer's area and, for a failure, the right one and the best route of the marked place.
void add_areas(Oracle& oracle, const Query& query, const Answer& answer, SolverResult& result);

}  // namespace pathproof::verify
