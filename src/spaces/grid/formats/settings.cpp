#include "spaces/grid/formats/settings.h"

#include <algorithm>
#include <numbers>

#include "input/values.h"
#include "spaces/grid/grid.h"

namespace pathproof::grid {

const std::vector<std::string_view>& rule_keys() {
  static const std::vector<std::string_view> keys{"diagonal",   "corners",   "diagonal_cost", "charge",
                                                  "agent_size", "max_step",  "max_drop",      "hex",
                                                  "cost_model", "turn_cost", "turn_charge",   "allow_blocked"};
  return keys;
}

void set_rule(Rules& rules, std::string_view key, std::string_view value) {
  if (std::ranges::count(rule_keys(), key) == 0) throw unknown_word(key, "rule", rule_keys());
  if (key == "diagonal") rules.diagonal = parse_switch(value, key);
  if (key == "corners") rules.corners = parse_name(value, "corner rule", kCornersNames);
  if (key == "diagonal_cost")
    rules.diagonal_cost = value == "sqrt2" || value == "sqrt(2)" ? std::numbers::sqrt2 : parse_number(value, key, 1, 2);
  if (key == "charge") rules.charge = parse_name(value, "charge", kChargeNames);
  if (key == "agent_size") rules.agent_size = static_cast<int>(parse_whole(value, key, 1, kMaxSide));
  if (key == "max_step") rules.max_step = parse_height_limit(value, key);
  if (key == "max_drop") rules.max_drop = parse_height_limit(value, key);
  if (key == "hex") rules.hex = parse_name(value, "hex layout", kHexNames);
  if (key == "cost_model") rules.cost_model = parse_name(value, "cost model", kCostModelNames);
  if (key == "turn_cost") rules.turn_cost = parse_number(value, key, 0, kMaxCost);
  if (key == "turn_charge") rules.turn_charge = parse_name(value, "turn charge", kTurnChargeNames);
  if (key == "allow_blocked") rules.allow_blocked = parse_name(value, "choice of ends", kAllowBlockedNames);
}

double parse_height_limit(std::string_view text, std::string_view what) {
  return text == "none" || text == "null" ? kNoLimit : parse_number(text, what, 0, kNoLimit);
}

}  // namespace pathproof::grid
