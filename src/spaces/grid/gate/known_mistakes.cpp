#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "spaces/grid/gate/grid_gate.h"

#include "spaces/grid/model/grid_map.h"

// The estimates and the wrong prices that searches on grids are written with.

namespace pathproof::grid {
namespace {

/// The offset from a cell to the goal, and what else an estimate may use.
struct ToGoal {
  Cell from;
  Cell goal;
  double across = 0;
  double down = 0;
  double diagonal = 0;

  double longer() const { return std::max(across, down); }
  double shorter() const { return std::min(across, down); }
};

enum class Scale { one, cheapest_tile, costliest_tile, mean_tile, own_tile };

KnownEstimate::Function estimate_on(const GridMap& map, double (*distance)(const ToGoal&, const Rules&), Scale scale) {
  double factor = scale == Scale::cheapest_tile ? kNoLimit : scale == Scale::mean_tile ? 0 : 1;
  const auto open_cells = static_cast<double>(std::max<std::int64_t>(map.grid.open_cells(), 1));
  for (const double cost : map.grid.costs()) {
    if (scale == Scale::cheapest_tile && cost != kWall) factor = std::min(factor, cost);
    if (scale == Scale::costliest_tile) factor = std::max(factor, cost);
    if (scale == Scale::mean_tile) factor += cost / open_cells;
  }
  return [&map, distance, scale, factor](Place from, Place goal) {
    const ToGoal offset{cell_at(from), cell_at(goal), std::abs(from.x - goal.x), std::abs(from.y - goal.y),
                        map.rules.diagonal ? map.rules.diagonal_cost : 2};
    return distance(offset, map.rules) * (scale == Scale::own_tile ? map.grid.cost(offset.from)
                                          : factor == kNoLimit     ? 1
                                                                   : factor);
  };
}

double over_open_ground(const ToGoal& to, const Rules& rules) {
  return rules.has_hexes() ? hex_distance(rules.hex, to.from, to.goal) : to.longer() + (to.diagonal - 1) * to.shorter();
}

std::vector<KnownEstimate> grid_estimates(const CaseOptions& options) {
  std::vector<KnownEstimate> all;
  using Distance = double (*)(const ToGoal&, const Rules&);
  const auto add = [&](const std::string& words, Distance distance, Scale scale = Scale::one,
                       bool is_often_weighted = false) {
    all.push_back(
        {words, [=](const Map& map) { return estimate_on(as_grid(map), distance, scale); }, is_often_weighted});
  };
  const auto add_usual = [&](const std::string& words, Distance distance) {
    const bool has_cheap_tiles = options.terrain == Terrain::fractional;
    add(has_cheap_tiles ? words + ", not scaled down for tiles that cost under 1" : words, distance, Scale::one, true);
    if (options.terrain != Terrain::none)
      add(words + " times the cheapest tile", distance, Scale::cheapest_tile, has_cheap_tiles);
    if (options.terrain != Terrain::none) add(words + " times the tile that it stands on", distance, Scale::own_tile);
  };
  add_usual("the Manhattan distance", [](const ToGoal& to, const Rules&) { return to.across + to.down; });
  add_usual("the Euclidean distance",
            [](const ToGoal& to, const Rules&) { return std::sqrt(to.across * to.across + to.down * to.down); });
  add_usual("the distance over open ground", over_open_ground);
  add("the distance over open ground times the costliest tile", over_open_ground, Scale::costliest_tile);
  add("the distance over open ground times the average tile", over_open_ground, Scale::mean_tile);
  add("the Chebyshev distance", [](const ToGoal& to, const Rules&) { return to.longer(); });
  add("the squared distance", [](const ToGoal& to, const Rules&) { return to.across * to.across + to.down * to.down; });
  add("the octile distance with diagonals of sqrt(2)",
      [](const ToGoal& to, const Rules&) { return to.longer() + (std::numbers::sqrt2 - 1) * to.shorter(); });
  add("an octile distance with diagonals of 1.5",
      [](const ToGoal& to, const Rules&) { return to.longer() + 0.5 * to.shorter(); });
  add("an octile distance that charges a whole diagonal on top of the longer side",
      [](const ToGoal& to, const Rules&) { return to.longer() + to.diagonal * to.shorter(); });
  add("an octile distance with its longer and shorter side swapped",
      [](const ToGoal& to, const Rules&) { return to.diagonal * to.longer() + to.shorter() - to.longer(); });
  add("the diagonal's cost for every step", [](const ToGoal& to, const Rules&) { return to.diagonal * to.longer(); });
  add("twice the distance in x, and none in y", [](const ToGoal& to, const Rules&) { return 2 * to.across; });
  add("twice the distance in y, and none in x", [](const ToGoal& to, const Rules&) { return 2 * to.down; });
  add("the distance to a goal whose x and y are swapped", [](const ToGoal& to, const Rules& rules) {
    return over_open_ground({to.from,
                             {to.goal.y, to.goal.x},
                             1.0 * std::abs(to.from.x - to.goal.y),
                             1.0 * std::abs(to.from.y - to.goal.x),
                             to.diagonal},
                            rules);
  });
  return all;
}

/// One step between neighbours, in the terms that a mistaken formula uses.
struct PricedStep {
  double length = 1;
  /// What the rules charge for each unit of length.
  double rate = 1;
  double left = 1;
  double entered = 1;

  bool is_diagonal = false;
};

using Formula = std::function<StepPrice(const PricedStep&)>;

StepPrice price_by(const Formula& formula, const GridMap& map, Cell from, Cell to, double true_cost) {
  const Rules& rules = map.rules;
  if (map.grid.link_cost(from, to)) return {true_cost};
  PricedStep step{.left = map.grid.cost(from),
                  .entered = map.grid.cost(to),
                  .is_diagonal = rules.diagonal && from.x != to.x && from.y != to.y};
  step.length = step.is_diagonal ? rules.diagonal_cost : 1;
  step.rate = rules.charge == Charge::entered ? step.entered
              : rules.charge == Charge::left  ? step.left
                                              : (step.left + step.entered) / 2;
  const double right = rules.cost_model == CostModel::add ? step.length - 1 + step.rate : step.length * step.rate;
  StepPrice wrong = formula(step);
  // What is left of the true cost is the turn.
  wrong.step += std::max(true_cost - right, 0.0);
  return wrong;
}

std::vector<KnownPricing> grid_pricings(const CaseOptions& options) {
  std::vector<KnownPricing> all;
  const auto add = [&](const std::string& words, const Formula& formula) {
    all.push_back({words, [formula](const Map& map, Place from, Place to, double true_cost) {
                     return price_by(formula, as_grid(map), cell_at(from), cell_at(to), true_cost);
                   }});
  };
  using Step = const PricedStep&;
  for (const double length :
       options.rules.diagonal ? std::vector{1.0, 1.4, 1.41, std::numbers::sqrt2, 1.5, 2.0} : std::vector<double>()) {
    if (length != options.rules.diagonal_cost)
      add(fmt::format("takes a diagonal step's length to be {:.4g}", length),
          [length](Step s) { return StepPrice{(s.is_diagonal ? length : 1) * s.rate}; });
  }
  if (options.terrain == Terrain::none) return all;
  add("ignores terrain", [](Step s) { return StepPrice{s.length}; });
  add("adds a tile's cost to a step's length, instead of multiplying",
      [](Step s) { return StepPrice{s.length + s.rate - 1}; });
  add("adds a tile's whole cost to a step's length", [](Step s) { return StepPrice{s.length + s.rate}; });
  add("multiplies a step's length by the tile's cost, instead of adding",
      [](Step s) { return StepPrice{s.length * s.rate}; });
  add("multiplies the whole cost so far by a tile's cost, and not just the step", [](Step s) {
    return StepPrice{s.length * s.rate, s.rate};
  });
  add("charges the cell that a step leaves", [](Step s) { return StepPrice{s.length * s.left}; });
  add("charges the cell that a step enters", [](Step s) { return StepPrice{s.length * s.entered}; });
  add("charges the mean of a step's two cells", [](Step s) { return StepPrice{s.length * (s.left + s.entered) / 2}; });
  add("charges the costlier of a step's two cells",
      [](Step s) { return StepPrice{s.length * std::max(s.left, s.entered)}; });
  add("multiplies the costs of a step's two cells", [](Step s) { return StepPrice{s.length * s.left * s.entered}; });
  add("divides a step's length by the tile's cost", [](Step s) { return StepPrice{s.length / s.rate}; });
  add("rounds each tile's cost down", [](Step s) { return StepPrice{s.length * std::floor(s.rate)}; });
  for (int cap = 2; cap <= 8; ++cap)
    add(fmt::format("takes no tile to cost more than about {}", cap),
        [cap](Step s) { return StepPrice{s.length * std::min<double>(s.rate, cap)}; });
  add("ignores terrain on diagonal steps", [](Step s) { return StepPrice{s.is_diagonal ? s.length : s.rate}; });
  add("ignores terrain on straight steps", [](Step s) { return StepPrice{s.is_diagonal ? s.length * s.rate : 1}; });
  return all;
}

}  // namespace

KnownMistakes GridGate::known_mistakes() const {
  return {grid_estimates(options_), grid_pricings(options_)};
}

}  // namespace pathproof::grid
