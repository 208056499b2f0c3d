#include "spaces/grid/model/requests.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "spaces/grid/combinations.h"
#include "spaces/grid/model/grid_map.h"

namespace pathproof::grid {
namespace {

using Json = nlohmann::json;

int whole(const Json& value) {
  const auto number = value.get<double>();
  require_of_request(number == std::floor(number) && std::abs(number) <= 1e9,
                     "a size or a coordinate is not a whole number");
  return static_cast<int>(number);
}

Cell cell_in(const Json& list) {
  return {whole(list.at(0)), whole(list.at(1))};
}

double cost_in(const Json& value) {
  const auto cost = value.get<double>();
  require_of_request(cost == kWall || (cost >= kMinCost && cost <= kMaxCost),
                     "a cost is neither 0 nor from 1e-6 to 1e9");
  return cost;
}

template <class Enum, std::size_t Count>
void read_named_rule(const Json& rules, const char* key, const Names<Enum, Count>& names, Enum& rule) {
  const std::optional<Enum> value = names.parse(rules.value(key, std::string(names[rule])));
  require_of_request(value.has_value(), "a rule has an unknown value");
  rule = value.value_or(rule);
}

Rules rules_in(const Json& message) {
  const Json none = Json::object();
  const Json& object = message.contains("rules") ? message["rules"] : none;
  const double diagonal_cost = object.value("diagonal_cost", Rules{}.diagonal_cost);
  require_of_request(diagonal_cost >= 1 && diagonal_cost <= 2, "a rule has an unknown value");
  const auto limit = [&](const char* key) {
    return object.value(key, Json()).is_null() ? kNoLimit : object[key].get<double>();
  };
  Rules rules{.diagonal = object.value("diagonal", false),
              .diagonal_cost = diagonal_cost,
              .agent_size = whole(object.value("agent_size", Json(1))),
              .max_step = limit("max_step")};
  if (object.contains("max_drop")) rules.max_drop = limit("max_drop");
  require_of_request(
      rules.agent_size >= 1 && rules.agent_size <= kMaxSide && rules.max_step >= 0 && rules.drop_limit() >= 0,
      "a rule is out of range");
  read_named_rule(object, "corners", kCornersNames, rules.corners);
  read_named_rule(object, "charge", kChargeNames, rules.charge);
  read_named_rule(object, "hex", kHexNames, rules.hex);
  read_named_rule(object, "cost_model", kCostModelNames, rules.cost_model);
  read_named_rule(object, "turn_charge", kTurnChargeNames, rules.turn_charge);
  read_named_rule(object, "allow_blocked", kAllowBlockedNames, rules.allow_blocked);
  rules.turn_cost = object.value("turn_cost", 0.0);
  require_of_request(rules.turn_cost >= 0 && rules.turn_cost <= kMaxCost, "a rule is out of range");
  return rules;
}

void add_heights(const Json& heights, Grid& grid) {
  require_of_request(heights.is_array() && heights.size() == grid.costs().size(), "there is not one height per cell");
  for_each_cell(grid, [&](Cell cell) { grid.set_elevation(cell, heights[grid.index(cell)].get<double>()); });
}

void add_links(const Json& list, Grid& grid) {
  std::vector<Link> links;
  for (const Json& item : list) {
    const Link link{cell_in(item.at("from")), cell_in(item.at("to")), cost_in(item.at("cost"))};
    require_of_request(grid.contains(link.from) && grid.contains(link.to) && link.from != link.to && link.cost > 0,
                       "a link needs two different cells on the map, and a cost");
    links.push_back(link);
    if (item.value("both_ways", false)) links.push_back({link.to, link.from, link.cost});
  }
  grid.set_links(std::move(links));
}

void add_thin_walls(const Json& list, Hex hex, Grid& grid) {
  for (const Json& item : list) {
    const Cell from = cell_in(item.at("from"));
    const Cell to = cell_in(item.at("to"));
    require_of_request(grid.contains(from) && grid.contains(to) && share_a_side(hex, from, to),
                       "a thin wall needs two cells of the map that share a side");
    grid.add_thin_wall({from, to});
    if (!item.value("one_way", true)) grid.add_thin_wall({to, from});
  }
}

}  // namespace

SharedMap read_map_request(const Json& message) {
  const int width = whole(message.at("width"));
  const int height = whole(message.at("height"));
  const Json& costs = message.at("costs");
  require_of_request(std::min(width, height) >= 1 && std::max(width, height) <= kMaxSide && width * height <= kMaxCells,
                     "the size is outside the limits");
  require_of_request(costs.is_array() && std::ssize(costs) == width * height, "there is not one cost per cell");
  const Rules rules = rules_in(message);
  Grid grid(width, height);
  for (int i = 0; i < width * height; ++i) grid.set_cost({i % width, i / width}, cost_in(costs[i]));
  if (!message.value("heights", Json()).is_null()) add_heights(message["heights"], grid);
  if (message.contains("links")) add_links(message["links"], grid);
  if (message.contains("thin_walls")) add_thin_walls(message["thin_walls"], rules.hex, grid);
  if (const std::optional<BadValue> conflict = conflict_in(rules, grid)) throw BadValue(*conflict);
  return make_map({std::move(grid), rules});
}

std::vector<Edit> read_edit_request(const Json& message, const Map& map) {
  std::vector<Edit> edits;
  for (const Json& change : message.at("cells")) {
    require_of_request(as_grid(map).grid.contains(cell_in(change)), "an edit is off the map");
    edits.push_back({cell_in(change), cost_in(change.at(2))});
  }
  return edits;
}

}  // namespace pathproof::grid
