#pragma once

#include <numbers>

#include "grid/names.h"

namespace pathproof {

/// A diagonal step needs two, one or none of its side cells clear.
enum class Corners { forbid, one_side, allow };
inline constexpr Names<Corners, 3> kCornersNames{{"forbid", "one-side", "allow"}};

/// Whose cost a step pays.
enum class Charge { entered, left, mean };
inline constexpr Names<Charge, 3> kChargeNames{{"entered", "left", "mean"}};

struct Rules {
  bool diagonal = false;
  Corners corners = Corners::forbid;
  double diagonal_cost = std::numbers::sqrt2;
  Charge charge = Charge::entered;

  /// A 4-way map ignores the rules about diagonals.
  Rules in_force() const { return diagonal ? *this : Rules{.charge = charge}; }

  /// The rules under which any-angle paths are searched for and judged.
  Rules with_true_lengths() const { return {diagonal, corners, std::numbers::sqrt2, charge}; }

  friend bool operator==(const Rules&, const Rules&) = default;
};

}  // namespace pathproof
