#pragma once

#include "spaces/grid/scenario.h"

namespace pathproof::grid {

/// Moves each blocked start and goal to the nearest cell where the agent can stand when that query is asked. An
/// end that the rules allow in a wall stays there. An expectation that an end is blocked no longer applies. Returns how
/// many ends were moved.
std::size_t snap_ends(GridScenario& scenario);

}  // namespace pathproof::grid
