#include "spaces/grid/gate/probe/pricing.h"

#include <algorithm>
#include <cmath>

#include "spaces/grid/judge/walk.h"

namespace pathproof::grid {
namespace {

/// The likeliest first.
std::vector<double> diagonal_lengths(const Observations& evidence, const Reading& movement) {
  if (!movement.rules.diagonal || is_any_angle(movement.style)) return {std::numbers::sqrt2};
  if (const std::optional<double> claimed = claimed_diagonal_cost(evidence)) return {*claimed};
  std::vector<double> lengths(kCommonDiagonalCosts.begin(), kCommonDiagonalCosts.end());
  for (int twentieths = 21; twentieths < 40; ++twentieths) lengths.push_back(twentieths / 20.0);
  return lengths;
}

/// What the first path with one turn claims beyond its steps, on plain ground.
std::optional<double> claimed_turn_cost(const Observations& evidence, Rules rules, PathStyle style) {
  for (const Observation* seen : evidence) {
    const Grid& grid = grid_of(*seen);
    const auto is_plain = [](double cost) { return cost == 1 || cost == kWall; };
    if (!seen->answer.claimed_cost || seen->answer.path.empty() || !std::ranges::all_of(grid.costs(), is_plain))
      continue;
    Path path = seen->answer.path;
    path.insert(path.begin(), seen->start);
    const auto walk_at = [&](double turn_cost) {
      rules.turn_cost = turn_cost;
      return walk_path(Ground(grid, rules), start_of(*seen), goal_of(*seen), path, style);
    };
    const Walk steps = walk_at(0);
    if (steps.bad_step || std::abs(walk_at(1).cost - steps.cost - 1) > 1e-6) continue;
    const double cost = std::round((*seen->answer.claimed_cost - steps.cost) * 1e4) / 1e4;
    return cost > 0 && cost <= kMaxCost ? std::optional(cost) : std::nullopt;
  }
  return std::nullopt;
}

/// Round numbers first, since paths alone may fit a range of them.
std::vector<double> usual_turn_costs() {
  std::vector<double> costs{1,  2,   0.5,  5, 10, 3, 4, 0.25, 0.1, 1.5, 2.5, 0.75, 20,
                            50, 100, 1000, 6, 7,  8, 9, 12,   15,  25,  30,  40};
  for (int tenths = 2; tenths < 40; ++tenths) {
    if (tenths % 5 != 0 || tenths == 35) costs.push_back(tenths / 10.0);
  }
  costs.insert(costs.end(), {0.01, 0.02, 0.05, 0.15, 1.25, 4.5, 7.5});
  return costs;
}

/// Those with the fewest flags first.
std::vector<Rules> without_turn_cost(const Observations& evidence, const Reading& movement) {
  std::vector<Rules> all;
  Rules rules = movement.rules;
  rules.turn_cost = 0;
  for (const double length : diagonal_lengths(evidence, movement)) {
    for (const Charge charge : {Charge::entered, Charge::left, Charge::mean}) {
      for (const CostModel model : {CostModel::multiply, CostModel::add}) {
        std::tie(rules.diagonal_cost, rules.charge, rules.cost_model) = std::tie(length, charge, model);
        if (model == CostModel::multiply || (rules.diagonal && !is_any_angle(movement.style)))
          all.push_back(rules.in_force());
      }
    }
  }
  return all;
}

}  // namespace

std::optional<Reading> PricingSearch::fit(const Observations& evidence, const Reading& movement) {
  refuters_.clear();
  const std::vector<Rules> straight = without_turn_cost(evidence, movement);
  std::vector<double> turn_costs{0};
  if (!is_any_angle(movement.style)) {
    if (const auto claimed = claimed_turn_cost(evidence, straight.front(), movement.style))
      turn_costs.push_back(*claimed);
    for (const double cost : usual_turn_costs()) turn_costs.push_back(cost);
  }
  Reading reading = movement;
  for (const double turn_cost : turn_costs) {
    for (const TurnCharge turn_charge : {TurnCharge::flat, TurnCharge::angle}) {
      if (turn_cost == 0 && turn_charge == TurnCharge::angle) continue;
      for (const Rules& rules : straight) {
        reading.rules = rules;
        std::tie(reading.rules.turn_cost, reading.rules.turn_charge) = std::tie(turn_cost, turn_charge);
        reading.allows_partial = true;
        if (!fits(evidence, reading)) continue;
        reading.allows_partial = false;
        reading.allows_partial = !fits(evidence, reading);
        return reading;
      }
    }
  }
  return std::nullopt;
}

bool PricingSearch::fits(const Observations& evidence, const Reading& reading) {
  constexpr std::size_t kLargestRefuter = 2000;
  if (count_failures(refuters_, reading, standard_, 1) > 0) return false;
  const Observations failed = failures_under(evidence, reading, standard_, 1);
  if (!failed.empty() && failed.front()->places() <= kLargestRefuter) refuters_.push_back(failed.front());
  return failed.empty();
}

}  // namespace pathproof::grid
