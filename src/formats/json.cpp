#include <fmt/core.h>

#include <algorithm>

#include "formats/json_parts.h"
#include "formats/json_world.h"
#include "formats/readers.h"
#include "formats/settings.h"
#include "formats/tiles.h"
#include "formats/values.h"
#include "grid/text.h"

namespace pathproof {
namespace {

/// A digit in the legend means the same as a number as it does in a string.
double cost_of_number(double value, const ReadOptions& options) {
  for (const auto& [tile, cost] : options.legend) {
    if (tile >= '0' && tile <= '9' && value == tile - '0') return cost;
  }
  return cost_of_value(value, options.walls);
}

Grid read_number_rows(const JsonValue& grid_value, const std::vector<JsonValue>& rows, const ReadOptions& options) {
  std::size_t width = 0;
  for (const JsonValue& row : rows) width = std::max(width, row.items().size());
  grid_value.parse_here([&] { check_grid_size(static_cast<std::int64_t>(width), std::ssize(rows)); });
  Grid grid(static_cast<int>(width), static_cast<int>(rows.size()), kWall);
  for (Cell cell; cell.y < grid.height(); ++cell.y) {
    cell.x = 0;
    for (const JsonValue& item : rows[cell.y].items()) {
      if (!item.is_null()) grid.set_cost(cell, item.parse_here([&] { return cost_of_number(item.number(), options); }));
      ++cell.x;
    }
  }
  return grid;
}

void read_string_rows(const Source& source, const std::vector<JsonValue>& rows, const TileSet& tiles, MapFile& file) {
  std::vector<std::string_view> texts;
  texts.reserve(rows.size());
  for (const JsonValue& row : rows) texts.emplace_back(row.string());
  // Past an escape the file's bytes differ from the row's, and the caret falls back to the row's start.
  const auto bytes_in = [&](std::size_t row, std::string_view at) -> std::size_t {
    const std::string_view before = texts[row].substr(0, texts[row].size() - at.size());
    return rows[row].place().substr(1).starts_with(before) ? before.size() + 1 : 0;
  };
  const TilePlaces places{[&](std::size_t row, std::string_view at, const BadValue& bad) {
                            return rows[row].error(bad, bytes_in(row, at));
                          },
                          [&](std::size_t row, std::string_view at) {
                            return places_in(source).show(row, rows[row].place().substr(bytes_in(row, at)));
                          }};
  read_tile_rows(texts, tiles, false, places, file);
}

void read_grid(const Source& source, const JsonValue& value, const ReadOptions& options, MapFile& file) {
  const std::vector<JsonValue> rows = value.items();
  if (rows.empty()) throw value.error({"the map has no cells", "add rows, such as [\"S.#\", \"..G\"]"});
  if (rows.front().is_string()) {
    read_string_rows(source, rows, TileSet(options.legend, options.walls), file);
  } else {
    file.scenario.grid = read_number_rows(value, rows, options);
  }
}

Expectation read_expectation(const JsonValue& owner) {
  const std::optional<JsonValue> object = owner.find("expect");
  if (!object) return {};
  const BadValue empty("this is not an expectation", R"(write {"cost": 12.5} or {"status": "no_path"})");
  if (!object->is_object()) throw object->error(empty);
  allow_only(*object, {"cost", "status"});
  const std::optional<JsonValue> status = object->find("status");
  const std::optional<JsonValue> cost = object->find("cost");
  if (!status && !cost) throw object->error(empty);
  Expectation expect;
  if (status) expect = status->parse_here([&] { return expect_status(status->string()); });
  if (!cost) return expect;
  if (expect.status != Status::found)
    throw cost->error({"only a path that is found has a cost", "remove the cost or the status"});
  return cost->parse_here([&] { return expect_cost(cost->number()); });
}

Query read_query(const JsonValue& object, const MapFile& file) {
  allow_only(object, {"start", "goal", "expect", "edits"});
  const auto end = [&](std::string_view key, std::optional<Cell> marked) {
    return marked && !object.find(key) ? *marked : object.at(key).cell();
  };
  const std::optional<JsonValue> name = object.find("name");
  const std::vector<Query>& earlier = file.scenario.queries;
  Query query{end("start", file.start), end("goal", file.goal), read_expectation(object),
              name ? name->scalar_text() : "", earlier.size() + 1};
  if (const auto edits = object.find("edits")) query.edits = read_edits(*edits, file.scenario.grid);
  query.map_version = (earlier.empty() ? 0 : earlier.back().map_version) + (query.edits.empty() ? 0 : 1);
  return query;
}

void read_end(const JsonValue& root, std::string_view key, std::optional<Cell>& end) {
  const std::optional<JsonValue> value = root.find(key);
  if (!value) return;
  if (end && *end != value->cell()) {
    throw value->error(
        {fmt::format("the grid already marks the {} at {}", key, to_string(*end)), "keep one of the two"});
  }
  end = value->cell();
}

void read_queries(const JsonValue& root, MapFile& file) {
  read_end(root, "start", file.start);
  read_end(root, "goal", file.goal);
  const std::optional<JsonValue> queries = root.find("queries");
  if (!queries) {
    add_marked_query(file, read_expectation(root));
    return;
  }
  if (const auto stray = root.find("expect"))
    throw stray->key_error({"this expectation belongs to no query", "move it into one of the queries"});
  const std::vector<JsonValue> items = queries->items();
  queries->parse_here([&] { check_query_count(items.size()); });
  for (const JsonValue& item : items) file.scenario.queries.push_back(read_query(item, file));
}

MapFile read_map_object(const Source& source, const JsonValue& root, ReadOptions options) {
  require_format_one(root);
  if (const auto stray = root.find("edits"))
    throw stray->key_error({"these edits belong to no query", "move them into the query that they come before"});
  allow_only(root, {"format", "grid", "legend", "wall", "rules", "heights", "links", "start", "goal", "expect",
                    "queries", "before"});
  if (const auto legend = root.find("legend")) options.legend.merge(read_legend(*legend));
  if (const auto wall = root.find("wall")) options.walls = options.walls.value_or(read_wall_values(*wall));
  MapFile file;
  read_grid(source, root.at("grid"), options.over_defaults(), file);
  if (const auto heights = root.find("heights")) read_heights(*heights, file.scenario.grid);
  if (const auto links = root.find("links")) read_links(*links, file.scenario.grid);
  const std::optional<JsonValue> rules = root.find("rules");
  file.scenario.rules = rules ? read_rules(*rules, options.defaults.rules) : options.defaults.rules;
  read_queries(root, file);
  return file;
}

MapFile read_with_earlier_maps(const Source& source, const JsonValue& root, const ReadOptions& options) {
  MapFile file = read_map_object(source, root, options);
  const std::optional<JsonValue> before = root.find("before");
  if (!before) return file;
  file.scenario.wants_fresh_process = true;
  for (const JsonValue& earlier : before->items()) {
    if (const auto nested = earlier.find("before"))
      throw nested->key_error({"an earlier map cannot have its own", "list them all in the outer \"before\""});
    file.scenario.before.push_back(read_map_object(source, earlier, options).scenario);
  }
  return file;
}

}  // namespace

MapFile read_json(const Source& source, const std::filesystem::path& /*path*/, const ReadOptions& options) {
  const JsonDocument document(source);
  const JsonValue root = document.root();
  if (!root.is_array()) return read_with_earlier_maps(source, root, options);

  const std::vector<JsonValue> rows = root.items();
  if (!options.over_defaults().walls && !rows.empty() && rows.front().is_array()) {
    throw root.error({"a bare matrix does not say which value is a wall, and libraries disagree",
                      "pass --wall 1 if 0 is floor and 1 is a wall, --wall 0 if 0 is a wall, or --wall none"});
  }
  MapFile file;
  read_grid(source, root, options.over_defaults(), file);
  file.scenario.rules = options.defaults.rules;
  add_marked_query(file, {});
  return file;
}

}  // namespace pathproof
