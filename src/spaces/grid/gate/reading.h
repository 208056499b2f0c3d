#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "gate/observation.h"
#include "spaces/grid/model/grid_map.h"

namespace pathproof::grid {

// The gate's observations, in the grid's terms.

inline const Grid& grid_of(const Observation& seen) {
  return as_grid(*seen.map).grid;
}
inline const Rules& rules_of(const Observation& seen) {
  return as_grid(*seen.map).rules;
}
inline Cell start_of(const Observation& seen) {
  return cell_at(seen.start);
}
inline Cell goal_of(const Observation& seen) {
  return cell_at(seen.goal);
}

/// Whether some point of its path is no centre of a cell.
bool leaves_the_centres(const Observation& seen);

/// Another way to read the same answers: what the port may think that the question was.
struct Reading {
  Rules rules;
  PathStyle style = PathStyle::cells;
  /// What it takes a tile's cost to be. Empty for the cost itself.
  std::function<double(double)> tile_cost;
  /// Turns its path into ours. Empty for no change.
  std::function<void(Path&, const Observation&)> correct_path;
  bool ignores_claims = false;
  /// Turns the map into what it takes the map to be. Empty for no change.
  std::function<void(Grid&)> reread_map;
  bool allows_partial = false;
};

/// The first `limit` answers that fail under this reading.
Observations failures_under(const Observations& observations, const Reading& reading, Standard standard,
                            std::size_t limit);
inline std::size_t count_failures(const Observations& observations, const Reading& reading, const Standard& standard,
                                  std::size_t limit) {
  return failures_under(observations, reading, standard, limit).size();
}

/// The length of a diagonal that the port's claimed costs imply on even ground, if they agree on one.
std::optional<double> claimed_diagonal_cost(const Observations& observations);
/// sqrt(2) and the lengths that libraries use in its place.
inline constexpr std::array kCommonDiagonalCosts{std::numbers::sqrt2, 1.0, 1.4, 1.5, 2.0, 1.41};

/// The flags that turn one set of rules into another for the same agent and height limits.
std::vector<std::string> flags_between(const Rules& from, const Rules& to);

}  // namespace pathproof::grid
