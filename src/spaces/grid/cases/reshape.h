#pragma once

#include <functional>
#include <optional>

#include "spaces/grid/scenario.h"

// Scenarios made from other scenarios. Heights, links, thin walls, queries and edits move with their cells; the maps in
// `before` are not touched. Hexes keep their layout, so a move can change which are neighbours.

namespace pathproof::grid {

/// A map of this size, all wall but for the cells that `place` puts on it.
GridScenario reshaped(const GridScenario& scenario, Cell size, const std::function<std::optional<Cell>(Cell)>& place);

/// One of the eight rotations and reflections. 0 is the scenario itself, and 1 its transpose.
GridScenario oriented(const GridScenario& scenario, int orientation);
void add_all_orientations(std::vector<GridScenario>& traps, const GridScenario& trap);
GridScenario padded(const GridScenario& scenario, Cell offset, Cell size);

/// Changes the cost of every open cell.
Grid recosted(Grid grid, const std::function<double(double)>& cost);

}  // namespace pathproof::grid
