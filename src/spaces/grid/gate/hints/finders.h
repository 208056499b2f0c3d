#pragma once

#include "gate/hints/evidence.h"
#include "spaces/grid/gate/grid_gate.h"
#include "spaces/grid/gate/reading.h"
#include "spaces/grid/model/grid_oracle.h"

// Each finder looks at the evidence in one way, and adds the hints that it supports.

namespace pathproof::grid {

/// The causes that only a grid has.
inline constexpr Cause kJumpPointCause = "jump_point";
inline constexpr Cause kCornerCause = "corner";
inline constexpr Cause kHierarchyCause = "hierarchy";
inline constexpr Cause kClearanceCause = "clearance";

inline const CaseOptions& cases_of(const Evidence& evidence) {
  return dynamic_cast<const GridGate&>(*evidence.options().space).options();
}

/// What the failing maps have in common.
void find_size_patterns(Evidence& evidence);
/// What the failing queries and paths have in common.
void find_patterns(Evidence& evidence);
/// Steps through thin walls, and steps between hexes that are made up or never taken.
void find_wrong_neighbours(Evidence& evidence);
/// Asks again, with turns free.
void try_without_turn_cost(Evidence& evidence);
/// Asks again, with the map moved or padded.
void move_the_map(Evidence& evidence);
/// Asks again, from one end to the other of the links that the failures should have taken.
void try_missed_links(Evidence& evidence);
/// For a cut corner of a large agent: whether the port is right about corners once the agent is one cell, so that the
/// size is what it forgets. Adds that hint.
bool find_size_blind_corners(Evidence& evidence);
/// Whether each failing path is cut off where it would reach cell (0,0). Adds that hint.
bool find_paths_cut_at_zero(Evidence& evidence);

}  // namespace pathproof::grid
