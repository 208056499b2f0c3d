#pragma once

#include <limits>
#include <numbers>
#include <optional>
#include <tuple>

#include "base/names.h"
#include "spaces/grid/hex.h"

namespace pathproof::grid {

/// A diagonal step needs two, one or none of its side cells clear.
enum class Corners { forbid, one_side, allow };
inline constexpr Names<Corners, 3> kCornersNames{{"forbid", "one-side", "allow"}};

/// Whose cost a step pays.
enum class Charge { entered, left, mean };
inline constexpr Names<Charge, 3> kChargeNames{{"entered", "left", "mean"}};

/// A step costs its length times its rate, or its length plus (rate - 1).
enum class CostModel { multiply, add };
inline constexpr Names<CostModel, 2> kCostModelNames{{"multiply", "add"}};

/// A turn costs the same however sharp it is, or that much for each direction turned through.
enum class TurnCharge { flat, angle };
inline constexpr Names<TurnCharge, 2> kTurnChargeNames{{"flat", "angle"}};

/// The ends that count as ground for their query, even in a wall.
enum class AllowBlocked { none, start, goal, both };
inline constexpr Names<AllowBlocked, 4> kAllowBlockedNames{{"none", "start", "goal", "both"}};

inline constexpr double kNoLimit = std::numeric_limits<double>::infinity();
/// A rise may pass its limit by this much, so that a step from 0.7 to 0.8 is within a limit of 0.1.
inline constexpr double kHeightSlack = 1e-9;

struct Rules {
  bool diagonal = false;
  Corners corners = Corners::forbid;
  double diagonal_cost = std::numbers::sqrt2;
  Charge charge = Charge::entered;
  /// The agent covers a square of this side, from its top-left cell.
  int agent_size = 1;
  double max_step = kNoLimit;
  /// None follows `max_step`.
  std::optional<double> max_drop;
  Hex hex = Hex::none;
  CostModel cost_model = CostModel::multiply;
  double turn_cost = 0;
  TurnCharge turn_charge = TurnCharge::flat;
  AllowBlocked allow_blocked = AllowBlocked::none;

  double drop_limit() const { return max_drop.value_or(max_step); }
  bool limits_heights() const { return max_step != kNoLimit || drop_limit() != kNoLimit; }

  bool has_hexes() const { return hex != Hex::none; }
  bool charges_turns() const { return turn_cost > 0; }
  /// The two cost models agree on a step of length 1, so they differ only where there are diagonals.
  bool adds_to_diagonals() const { return diagonal && cost_model == CostModel::add; }
  bool allows_blocked_start() const {
    return allow_blocked == AllowBlocked::start || allow_blocked == AllowBlocked::both;
  }
  bool allows_blocked_goal() const {
    return allow_blocked == AllowBlocked::goal || allow_blocked == AllowBlocked::both;
  }

  /// A map without diagonals ignores the rules about them, and one without a turn cost how that is charged.
  Rules in_force() const {
    Rules rules = *this;
    rules.diagonal = diagonal && !has_hexes();
    if (!rules.diagonal)
      std::tie(rules.corners, rules.diagonal_cost) = std::tuple(Corners::forbid, std::numbers::sqrt2);
    if (!charges_turns()) rules.turn_charge = TurnCharge::flat;
    return rules;
  }

  /// The rules under which any-angle paths are searched for and judged.
  Rules with_true_lengths() const {
    Rules rules = *this;
    rules.diagonal_cost = std::numbers::sqrt2;
    return rules;
  }

  friend bool operator==(const Rules& a, const Rules& b) {
    const auto fields = [](const Rules& r) {
      return std::tuple(r.diagonal, r.corners, r.diagonal_cost, r.charge, r.agent_size, r.max_step, r.drop_limit(),
                        r.hex, r.cost_model, r.turn_cost, r.turn_charge, r.allow_blocked);
    };
    return fields(a) == fields(b);
  }
};

}  // namespace pathproof::grid
