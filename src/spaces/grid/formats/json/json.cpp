#include <fmt/format.h>

#include "input/fixture_parts.h"
#include "input/values.h"
#include "spaces/grid/formats/grid_values.h"
#include "spaces/grid/formats/json/json_parts.h"
#include "spaces/grid/formats/readers.h"
#include "spaces/grid/formats/settings.h"

namespace pathproof::grid {
namespace {

Query read_query(const JsonValue& object, const MapFile& file) {
  allow_only(object, {"start", "goal", "goals", "budget", "expect", "edits"});
  const std::vector<Query>& earlier = file.scenario.queries;
  Query query = read_question(object, read_cell, {file.start, file.goal ? file.marked_goals() : Path()});
  query.number = earlier.size() + 1;
  if (const auto edits = object.find("edits")) query.edits = read_edits(*edits, file.scenario.grid);
  query.map_version = (earlier.empty() ? 0 : earlier.back().map_version) + (query.edits.empty() ? 0 : 1);
  return query;
}

void read_end(const JsonValue& root, std::string_view key, std::optional<Cell>& end) {
  const std::optional<JsonValue> value = root.find(key);
  if (!value) return;
  if (end && *end != read_cell(*value)) {
    throw value->error(
        {fmt::format("the grid already marks the {} at {}", key, to_string(*end)), "keep one of the two"});
  }
  end = read_cell(*value);
}

MapFile with_queries(const JsonValue& root, MapFile file) {
  read_end(root, "start", file.start);
  read_end(root, "goal", file.goal);
  if (const std::optional<JsonValue> goals = root.find("goals")) {
    if (file.goal) throw goals->key_error({"the map already has a goal", "keep one of the two"});
    Query marked;
    read_goals(root, read_cell, marked);
    for (const Place goal : marked.all_goals()) file.add_goal(cell_at(goal));
  }
  const std::optional<JsonValue> queries = root.find("queries");
  if (!queries) {
    file.expect = read_expectation(root);
    return with_marked_query(std::move(file));
  }
  if (const auto stray = root.find("expect"))
    throw stray->key_error({"this expectation belongs to no query", "move it into one of the queries"});
  for (const JsonValue& item : queries->items()) file.scenario.queries.push_back(read_query(item, file));
  return file;
}

MapFile read_map_object(const Source& source, const JsonValue& root, ReadOptions options) {
  require_format_one(root);
  if (const auto stray = root.find("edits"))
    throw stray->key_error({"these edits belong to no query", "move them into the query that they come before"});
  allow_only(root,
             {"format", "grid", "legend", "wall", "rules", "heights", "links", "thin_walls", "start", "goal", "goals",
              "expect", "queries", "before"},
             rule_keys());
  if (const auto legend = root.find("legend")) options.legend.merge(options.overruled(read_legend(*legend)));
  if (const auto wall = root.find("wall")) {
    const WallValues own = read_wall_values(*wall);
    if (!options.walls && !options.hints.contains("floor")) options.walls = own;
  }
  MapFile file = blank_file(source.name(), options);
  read_json_grid(source, root.at("grid"), options.over_defaults(), file);
  if (const auto heights = root.find("heights")) read_heights(*heights, file.scenario.grid);
  if (const auto links = root.find("links")) read_links(*links, file.scenario.grid);
  if (const auto walls = root.find("thin_walls")) read_thin_walls(*walls, file.scenario.grid);
  if (const auto rules = root.find("rules")) file.scenario.rules = read_rules(*rules, file.scenario.rules);
  return with_queries(root, std::move(file));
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

void check_list(const JsonList& list) {
  if (list.key == "queries") check_query_count(list.items);
  const bool is_grid = list.key.empty() || list.key == "grid" || list.key == "matrix" || list.key == "heights";
  if (is_grid && list.longest_item > 0)
    check_grid_size(static_cast<std::int64_t>(list.longest_item), static_cast<std::int64_t>(list.items));
}

}  // namespace

MapFile read_json(const Source& source, const std::filesystem::path& path, const ReadOptions& options) {
  const JsonDocument document(source, check_list);
  const JsonValue root = document.root();
  if (is_bare_matrix(root)) return read_bare_matrix(source, root, options);
  if (is_tiled(root)) return read_tiled_json(root, path, options);
  if (is_ldtk(root)) return read_ldtk(root, path, options);
  return read_with_earlier_maps(source, root, options);
}

}  // namespace pathproof::grid
