#include "spaces/grid/gate/reading.h"

#include <fmt/format.h>

#include <cmath>

#include "spaces/grid/cases/reshape.h"
#include "spaces/grid/model/grid_oracle.h"

namespace pathproof::grid {

bool leaves_the_centres(const Observation& seen) {
  return std::ranges::any_of(seen.answer.path, [](Point point) {
    return point != Point{std::round(point.x), std::round(point.y)};
  });
}

Observations failures_under(const Observations& observations, const Reading& reading, Standard standard,
                            std::size_t limit) {
  standard.style = reading.style;
  standard.allows_partial = standard.allows_partial || reading.allows_partial;
  Observations failures;
  for (auto next = observations.begin(); next != observations.end() && failures.size() < limit;) {
    const Grid* const map = &grid_of(**next);
    Grid grid = reading.tile_cost ? recosted(*map, reading.tile_cost) : *map;
    if (reading.reread_map) reading.reread_map(grid);
    GridOracle oracle(grid, rules_for(reading.style, reading.rules));
    for (; next != observations.end() && &grid_of(**next) == map && failures.size() < limit; ++next) {
      Answer answer = (*next)->answer;
      if (reading.correct_path && !answer.path.empty()) reading.correct_path(answer.path, **next);
      if (reading.correct_path && !answer.range.empty()) reading.correct_path(answer.range, **next);
      if (reading.ignores_claims) answer.claimed_cost.reset();
      if (!passes(judge_again(std::move(answer), (*next)->query, oracle, standard).verdict)) failures.push_back(*next);
    }
  }
  return failures;
}

std::optional<double> claimed_diagonal_cost(const Observations& observations) {
  std::optional<double> length;
  for (const Observation* seen : observations) {
    const Cell line = goal_of(*seen) - start_of(*seen);
    const bool one_step = seen->answer.path == Path{seen->goal} || seen->answer.path == Path{seen->start, seen->goal};
    if (!one_step || std::abs(line.x) != 1 || std::abs(line.y) != 1 || !seen->answer.claimed_cost) continue;
    if (grid_of(*seen).cost(start_of(*seen)) != 1 || grid_of(*seen).cost(goal_of(*seen)) != 1) continue;
    if (length && std::abs(*length - *seen->answer.claimed_cost) > 1e-6) return std::nullopt;
    length = seen->answer.claimed_cost;
  }
  if (!length || *length < 1 || *length > 2) return std::nullopt;
  // 1.41421 and the single-precision root pass as the real one.
  return std::abs(*length - std::numbers::sqrt2) < 2e-5 ? std::numbers::sqrt2 : std::round(*length * 1e6) / 1e6;
}

std::vector<std::string> flags_between(const Rules& from, const Rules& to) {
  std::vector<std::string> flags;
  const auto add = [&](const char* flag, std::string_view value) {
    flags.insert(flags.end(), {flag, std::string(value)});
  };
  if (to.hex != from.hex) add("--hex", kHexNames[to.hex]);
  if (to.diagonal != from.diagonal) flags.emplace_back(to.diagonal ? "--diagonal" : "--no-diagonal");
  if (to.diagonal && to.corners != from.corners) add("--corners", kCornersNames[to.corners]);
  if (to.diagonal && to.diagonal_cost != from.diagonal_cost)
    add("--diagonal-cost", fmt::format("{}", to.diagonal_cost));
  if (to.charge != from.charge) add("--charge", kChargeNames[to.charge]);
  if (to.cost_model != from.cost_model) add("--cost-model", kCostModelNames[to.cost_model]);
  if (to.turn_cost != from.turn_cost) add("--turn-cost", fmt::format("{}", to.turn_cost));
  if (to.charges_turns() && to.turn_charge != from.turn_charge) add("--turn-charge", kTurnChargeNames[to.turn_charge]);
  if (to.allow_blocked != from.allow_blocked) add("--allow-blocked", kAllowBlockedNames[to.allow_blocked]);
  return flags;
}

}  // namespace pathproof::grid
