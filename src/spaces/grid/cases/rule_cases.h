#pragma once

#include <vector>

#include "spaces/grid/cases/cases.h"

// Cases for hexes, thin walls, added and turn costs, and blocked ends.

namespace pathproof::grid {

/// Whether a query between these cells is asked: where each is open, or may be in a wall under the rules.
bool has_usable_ends(const Grid& grid, const Rules& rules, Cell start, Cell goal);

/// Walls at a random density, some of them one-way.
void add_thin_walls(GridScenario& scenario, Random& random);
/// Trips from and to walls, as far as the rules allow those, each followed by one that the wall must still block.
void add_blocked_ends(GridScenario& scenario, Random& random);

/// Small maps for each known way to get the rules that are in force wrong.
std::vector<GridScenario> rule_traps(const CaseOptions& options);
/// Every mix of open, walled and one-way sides up to 2x2, and of open and walled ones on 3x2 and 2x3.
std::vector<GridScenario> thin_wall_patterns(const Rules& rules);
/// Two routes whose order depends on the turn cost, for many values of it.
std::vector<GridScenario> turn_races(const Rules& rules, Terrain terrain);

}  // namespace pathproof::grid
