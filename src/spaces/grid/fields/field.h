#pragma once

#include "results/field_findings.h"
#include "spaces/grid/field.h"
#include "spaces/grid/grid.h"

namespace pathproof::grid {

/// Fills in the distances and arrows of a field whose sources are cells where the agent can stand. Sight takes no
/// account of the agent: only walls block it. A field to goals is proved optimal by the judge.
Field compute_field(const Grid& grid, const Rules& rules, Field field);

/// Follows a game's own field from every cell. Its routes may cost `bound` times the optimum, and it must leave out the
/// cells beyond its `max_distance`. Without arrows, each cell heads for the neighbour that its distances favour, and
/// those arrows are filled in.
FieldVerdict verify_field(const Grid& grid, const Rules& rules, Field& field, double bound, double tolerance);

}  // namespace pathproof::grid
