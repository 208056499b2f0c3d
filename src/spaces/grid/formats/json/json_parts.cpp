#include "spaces/grid/formats/json/json_parts.h"

#include <fmt/format.h>

#include <cmath>

#include "base/text.h"
#include "input/fixture_parts.h"
#include "input/values.h"
#include "spaces/grid/formats/grid_values.h"
#include "spaces/grid/formats/settings.h"

namespace pathproof::grid {
namespace {

Cell on_the_map(Cell cell, const Grid& grid) {
  if (grid.contains(cell)) return cell;
  throw BadValue(fmt::format("{} is off the {}x{} map", to_string(cell), grid.width(), grid.height()),
                 "write x before y, and count both from 0");
}

double read_cost(const JsonValue& value) {
  return value.parse_here([&] { return check_cost(value.number()); });
}

Cell read_cell_on(const JsonValue& value, const Grid& grid) {
  return value.parse_here([&] { return on_the_map(read_cell(value), grid); });
}

std::vector<JsonValue> exactly(const JsonValue& list, int count, const std::string& what) {
  std::vector<JsonValue> items = list.items();
  if (std::ssize(items) == count) return items;
  throw list.error(
      {fmt::format("the grid has {}, but this list has {}", counted(count, what, what + 's'), items.size()),
       "give a list per row of the grid, with a value for every cell, walls too"});
}

}  // namespace

Cell read_cell(const JsonValue& value) {
  const std::vector<JsonValue> parts = value.is_array() ? value.items() : std::vector<JsonValue>();
  value.require(parts.size() == 2 && parts[0].is_number() && parts[1].is_number(), "a cell, as [x, y]");
  // A fixture may have a million ends, so only an odd one is turned into text for its error.
  const auto is_plain = [](double number) { return std::abs(number) <= kMaxSide && number == std::floor(number); };
  if (const Place place{parts[0].number(), parts[1].number()}; is_plain(place.x) && is_plain(place.y))
    return cell_at(place);
  return value.parse_here([&] { return parse_cell(parts[0].scalar_text() + "," + parts[1].scalar_text()); });
}

Rules read_rules(const JsonValue& object, Rules rules) {
  allow_only(object, rule_keys());
  for (const std::string_view key : rule_keys()) {
    if (const auto value = object.find(key)) value->parse_here([&] { set_rule(rules, key, value->scalar_text()); });
  }
  return rules;
}

Legend read_legend(const JsonValue& object) {
  Legend legend;
  for (const auto& member : object.members()) {
    const JsonValue& value = member.second;
    const bool is_wall = value.is_null() || (value.is_string() && value.string() == "wall");
    value.parse_here([&] { legend[parse_tile(member.first)] = is_wall ? kWall : check_cost(value.number()); });
  }
  return legend;
}

std::vector<ValueRange> read_wall_values(const JsonValue& value) {
  std::vector<ValueRange> values;
  for (const JsonValue& item : value.is_array() ? value.items() : std::vector{value}) {
    const std::vector<ValueRange> listed = item.parse_here([&] { return parse_wall_values(item.scalar_text()); });
    values.insert(values.end(), listed.begin(), listed.end());
  }
  return values;
}

void read_per_cell(const JsonValue& value, const Grid& grid, const std::function<void(Cell, const JsonValue&)>& read) {
  const std::vector<JsonValue> rows = exactly(value, grid.height(), "row");
  for (int y = 0; y < grid.height(); ++y) {
    const std::vector<JsonValue> items = exactly(rows[y], grid.width(), "column");
    for (int x = 0; x < grid.width(); ++x) read({x, y}, items[x]);
  }
}

void read_heights(const JsonValue& value, Grid& grid) {
  read_per_cell(value, grid, [&](Cell cell, const JsonValue& item) {
    if (!(std::abs(item.number()) <= kMaxElevation))
      throw item.error(
          {fmt::format("a height is limited to {:.0f} either side of 0", kMaxElevation), "use a larger unit"});
    grid.set_elevation(cell, item.number());
  });
}

void read_links(const JsonValue& value, Grid& grid) {
  std::vector<Link> links;
  for (const JsonValue& item : value.items()) {
    allow_only(item, {"from", "to", "cost", "both_ways"});
    const JsonValue cost = item.at("cost");
    const Link link{read_cell_on(item.at("from"), grid), read_cell_on(item.at("to"), grid), read_cost(cost)};
    if (link.from == link.to) throw item.error({"this link ends where it starts", "change one end, or remove it"});
    links.push_back(link);
    const std::optional<JsonValue> both = item.find("both_ways");
    if (both && both->parse_here([&] { return parse_switch(both->scalar_text(), "both_ways"); }))
      links.push_back({link.to, link.from, link.cost});
  }
  grid.set_links(std::move(links));
}

void read_thin_walls(const JsonValue& value, Grid& grid) {
  for (const JsonValue& item : value.items()) {
    allow_only(item, {"from", "to", "one_way"});
    const Cell from = read_cell_on(item.at("from"), grid);
    const Cell to = read_cell_on(item.at("to"), grid);
    // Which of these share a side depends on the rules, and a flag may yet change those.
    if (!is_one_step(to - from)) {
      throw item.error({fmt::format("{} and {} share no side", to_string(from), to_string(to)),
                        "a thin wall lies between two neighbours; list one for each side that it covers"});
    }
    grid.add_thin_wall({from, to});
    const std::optional<JsonValue> one_way = item.find("one_way");
    if (!one_way || !one_way->parse_here([&] { return parse_switch(one_way->scalar_text(), "one_way"); }))
      grid.add_thin_wall({to, from});
  }
}

std::vector<Edit> read_edits(const JsonValue& value, const Grid& grid) {
  std::vector<Edit> edits;
  for (const JsonValue& item : value.items()) {
    const std::vector<JsonValue> parts = item.is_array() ? item.items() : std::vector<JsonValue>();
    if (parts.size() != 3)
      throw item.error({"this is not an edit", "write a list of [x, y, cost], with a cost of 0 for a wall"});
    const bool is_wall = parts[2].is_null() || parts[2].number() == kWall;
    const std::string place = fmt::format("{},{}", parts[0].number(), parts[1].number());
    const Cell cell = item.parse_here([&] { return on_the_map(parse_cell(place), grid); });
    edits.push_back({cell, is_wall ? kWall : read_cost(parts[2])});
  }
  return edits;
}

}  // namespace pathproof::grid
