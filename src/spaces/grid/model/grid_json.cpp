#include <cmath>
#include <map>

#include "spaces/grid/model/grid_map.h"

// A grid as JSON: in reports, in fixtures, and for a port.

namespace pathproof::grid {
namespace {

/// Without s and g, which mark the ends, and o, which the overlay uses.
constexpr std::string_view kSpareTiles = "abcdefhijkmnpqrtuvwxyz";

std::optional<char> plain_tile(double cost) {
  if (cost == kWall) return '#';
  if (cost == 1) return '.';
  if (cost <= 9 && cost == std::floor(cost)) return static_cast<char>('0' + cost);
  return std::nullopt;
}

/// A letter for each other cost, or none if there are too many.
std::optional<std::map<double, char>> legend_for(const Grid& grid) {
  std::map<double, char> legend;
  for (const double cost : grid.costs()) {
    if (!plain_tile(cost)) legend[cost] = 0;
    if (legend.size() > kSpareTiles.size()) return std::nullopt;
  }
  std::size_t next = 0;
  for (auto& entry : legend) entry.second = kSpareTiles[next++];
  return legend;
}

bool has_digits(const Grid& grid) {
  return std::ranges::any_of(grid.costs(), [](double cost) { return cost > 1 && plain_tile(cost); });
}

std::span<const double> row_of(const std::vector<double>& values, const Grid& grid, int y) {
  return std::span(values).subspan(grid.index({0, y}), grid.width());
}

/// A string of tiles if there is a legend, or else a list of costs.
void write_row(JsonWriter& json, std::span<const double> costs, const std::optional<std::map<double, char>>& legend) {
  if (!legend) {
    json.list(costs, [&](double cost) { json.value(cost == kWall ? std::nullopt : std::optional(cost)); });
    return;
  }
  std::string tiles;
  for (const double cost : costs) tiles += plain_tile(cost) ? *plain_tile(cost) : legend->at(cost);
  json.value(tiles);
}

void write_numbers(JsonWriter& json, std::span<const double> numbers) {
  json.list(numbers, [&](double number) { json.plain(number); });
}

void write_links(JsonWriter& json, const Grid& grid) {
  if (grid.links().empty()) return;
  json.objects("links", grid.links(), [&](const Link& link) {
    json.member("from", kSpace.json(link.from)).member("to", kSpace.json(link.to));
    json.key("cost").plain(link.cost).member("both_ways", false);
  });
}

void write_thin_walls(JsonWriter& json, const Grid& grid, bool joins_directions) {
  if (!grid.has_thin_walls()) return;
  const auto is_two_way = [&](const ThinWall& wall) {
    return joins_directions && grid.has_thin_wall(wall.to, wall.from);
  };
  std::vector<ThinWall> walls = grid.thin_walls();
  std::erase_if(walls, [&](const ThinWall& wall) { return is_two_way(wall) && wall.to < wall.from; });
  json.objects("thin_walls", walls, [&](const ThinWall& wall) {
    json.member("from", kSpace.json(wall.from)).member("to", kSpace.json(wall.to)).member("one_way", !is_two_way(wall));
  });
}

void write_message(JsonWriter& json, const Grid& grid, const Rules& rules, RulesFor reader) {
  json.member("width", grid.width()).member("height", grid.height());
  write_numbers(json.key("costs"), grid.costs());
  if (!grid.elevations().empty()) write_numbers(json.key("heights"), grid.elevations());
  write_links(json, grid);
  write_thin_walls(json, grid, false);
  write_rules(json.key("rules"), rules, reader);
}

}  // namespace

void GridMap::write_facts(JsonWriter& json) const {
  json.member("width", grid.width()).member("height", grid.height()).member("open_cells", grid.open_cells());
  write_rules(json.new_line().key("rules"), rules, RulesFor::report);
  if (origin) json.member("origin", kSpace.json(*origin));
  if (!world) return;
  json.key("frame").open_object().member("resolution", world->resolution);
  json.member("first_cell_metres", kSpace.json(world->to_metres({}))).member("yaw", world->yaw).close();
}

void GridMap::write_fixture(JsonWriter& json) const {
  const auto legend = legend_for(grid);
  const auto rows = std::views::iota(0, grid.height());
  json.new_line().key("grid").list(rows,
                                   [&](int y) { write_row(json.new_line(), row_of(grid.costs(), grid, y), legend); });
  if (legend && !legend->empty()) {
    json.new_line().key("legend").open_object();
    for (const auto& [cost, tile] : *legend) json.member(std::string(1, tile), cost);
    json.close();
  }
  // A folder's pathproof.json may call one of its numbers a wall.
  if (!legend || has_digits(grid)) json.new_line().member("wall", "none");
  if (!grid.elevations().empty())
    json.new_line().key("heights").list(
        rows, [&](int y) { write_numbers(json.new_line(), row_of(grid.elevations(), grid, y)); });
  write_links(json, grid);
  write_thin_walls(json, grid, true);
  write_rules(json.new_line().key("rules"), rules, RulesFor::fixture);
}

void GridMap::write_request(JsonWriter& json) const {
  write_message(json, grid, rules, RulesFor::port);
}

void GridMap::write_identity(JsonWriter& json) const {
  write_message(json, grid, rules, RulesFor::identity);
}

}  // namespace pathproof::grid
