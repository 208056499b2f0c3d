#pragma once

#include <cstdint>
#include <optional>

#include <limits>
#include "model/path_style.h"

namespace pathproof::inline model {

/// Of expansions.
inline constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

/// What a solver is held to. Tolerances are relative.
struct Standard {
  PathStyle style = PathStyle::cells;
  /// The largest allowed ratio to the optimum; none allows any.
  std::optional<double> bound = 1.0;
  double tolerance = 1e-9;
  double claim_tolerance = 1e-9;
  std::optional<std::uint64_t> max_expansions;
  /// The solver promises the straight line or `blocked`, not a route.
  bool straight_only = false;
  /// Where the goal cannot be reached, it may give a path to a place that is as near as can be.
  bool allows_partial = false;
  /// The largest allowed ratio to the true shortest path.
  std::optional<double> shortest_bound;
  /// Gives that ratio even where it has no bound.
  bool measures_shortest = false;
  /// An any-angle path must be the straight line across open, even ground.
  bool straight_lines = false;
  /// Looks for such a line, and only notes it.
  bool notes_missed_lines = false;
  /// The answers are a user's own, so the protocol's shorthands apply: see Oracle::spelled_out.
  bool takes_shorthands = false;
  /// The same query must always get the same answer.
  bool is_deterministic = false;

  /// Only the comparison with the reference's optimum.
  Standard against_reference_only() const {
    Standard plain = *this;
    plain.shortest_bound.reset();
    plain.measures_shortest = plain.straight_lines = false;
    return plain;
  }
};

}  // namespace pathproof::model
