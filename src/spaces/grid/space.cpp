#include "spaces/grid/space.h"

#include <fmt/format.h>

namespace pathproof::grid {

std::string describe(const Rules& rules) {
  std::string text = rules.diagonal ? fmt::format("8-way, corners {}", kCornersNames[rules.corners]) : "4-way";
  if (rules.has_hexes()) text = fmt::format("hex {}", kHexNames[rules.hex]);
  if (rules != rules.with_true_lengths()) text += fmt::format(", diagonal cost {}", rules.diagonal_cost);
  if (rules.charge != Charge::entered) text += fmt::format(", charge {}", kChargeNames[rules.charge]);
  if (rules.cost_model == CostModel::add) text += ", costs added";
  if (rules.charges_turns())
    text += fmt::format(", turn cost {}{}", rules.turn_cost, rules.turn_charge == TurnCharge::angle ? " by angle" : "");
  if (rules.allow_blocked != AllowBlocked::none)
    text += fmt::format(", allow blocked {}", kAllowBlockedNames[rules.allow_blocked]);
  if (rules.agent_size > 1) text += fmt::format(", agent size {}", rules.agent_size);
  if (rules.max_step != kNoLimit) text += fmt::format(", max step {}", rules.max_step);
  if (rules.drop_limit() != rules.max_step)
    text += rules.drop_limit() == kNoLimit ? ", any drop" : fmt::format(", max drop {}", rules.drop_limit());
  return text;
}

void write_rules(JsonWriter& json, const Rules& rules, RulesFor reader) {
  const Rules in_force = rules.in_force();
  json.open_object().member("diagonal", in_force.diagonal).member("corners", kCornersNames[in_force.corners]);
  json.member("diagonal_cost", in_force.diagonal_cost).member("charge", kChargeNames[in_force.charge]);
  const bool all = reader == RulesFor::port || reader == RulesFor::identity;
  if (all || rules.agent_size > 1) json.member("agent_size", rules.agent_size);
  if (all || rules.limits_heights()) json.member("max_step", rules.max_step).member("max_drop", rules.drop_limit());
  const auto add = [&]<class Value>(std::string_view key, Value Rules::*rule, const auto& shown) {
    if (reader == RulesFor::port || reader == RulesFor::report || in_force.*rule != Rules().*rule)
      json.member(key, shown);
  };
  add("hex", &Rules::hex, kHexNames[in_force.hex]);
  add("cost_model", &Rules::cost_model, kCostModelNames[in_force.cost_model]);
  add("turn_cost", &Rules::turn_cost, in_force.turn_cost);
  add("turn_charge", &Rules::turn_charge, kTurnChargeNames[in_force.turn_charge]);
  add("allow_blocked", &Rules::allow_blocked, kAllowBlockedNames[in_force.allow_blocked]);
  json.close();
}

}  // namespace pathproof::grid
