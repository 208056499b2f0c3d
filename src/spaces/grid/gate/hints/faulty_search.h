#pragma once

#include <string>

#include "gate/evidence.h"
#include "spaces/grid/solvers/moves/move_table.h"

namespace pathproof::grid {

/// A* with one of the mistakes that people make, to compare a port with. It is never offered as a solver.
struct FaultySearch {
  enum class Shape { right, zero, manhattan, euclid, squared };
  enum class Slip {
    none,
    stops_on_sight,
    meets_on_contact,
    keeps_first_route,
    keeps_old_priority,
    ignores_small_gains,
    whole_priorities,
    first_in_first_out,
    one_state_a_cell,
    closes_whole_cells
  };
  enum class Pricing {
    right,
    terrain_added,
    costlier_of_both,
    rounded_down,
    rounded,
    compounded,
    diagonals_skip_terrain
  };

  Cause cause = kHeuristicCause;
  /// Completes "A* that ...".
  std::string words;
  Shape shape = Shape::right;
  double factor = 1;
  /// The heuristic is scaled by the cheapest tile.
  bool scaled = true;
  Slip slip = Slip::none;
  Pricing pricing = Pricing::right;
  /// The Direction that it takes the agent to face at the start.
  Direction first_heading = kNoHeading;

  /// Ports break ties and reopen cells in different ways.
  static constexpr int kVariants = 4;

  /// The true cost of the path that it finds. Needs open ends with a path between them.
  double cost(const MoveTable& table, Cell start, Cell goal, int variant) const;
};

/// Those that could differ from a right search under these rules.
std::vector<FaultySearch> faulty_searches(const Rules& rules);

}  // namespace pathproof::grid
