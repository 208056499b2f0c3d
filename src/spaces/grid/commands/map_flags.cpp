#include "spaces/grid/commands/map_flags.h"

#include <fmt/format.h>

#include <utility>

#include "base/text.h"
#include "command/output/log.h"
#include "input/files.h"
#include "spaces/grid/cases/cases.h"
#include "spaces/grid/combinations.h"
#include "spaces/grid/formats/grid_values.h"
#include "spaces/grid/formats/json/json_parts.h"
#include "spaces/grid/formats/settings.h"
#include "spaces/grid/judge/continuous.h"
#include "spaces/grid/model/rule_change.h"
#include "spaces/grid/model/snap.h"

namespace pathproof::grid {
namespace {

void warn_of_idle_flags(const ReadOptions& typed, const MapFile& file, const std::string& name) {
  std::vector<std::string> keys;
  for (const auto& hint : typed.hints) keys.push_back(hint.first);
  if (typed.walls) keys.emplace_back("wall");
  if (!typed.legend.empty()) keys.emplace_back("legend");
  for (const std::string& key : keys) {
    if (std::ranges::find(file.heeded, key) == file.heeded.end())
      log_warning(fmt::format("{}: {} has no effect on this kind of file", name, flag_of(key)));
  }
}

/// Says that a level marks several starts or goals, unless flags stand in for them.
std::optional<BadValue> unchosen_end(const MapFile& file, bool has_start, bool has_goal) {
  constexpr std::size_t kMostShown = 8;
  const bool is_start = !has_start && !file.start_choices.empty();
  if (!is_start && (has_goal || file.goal_choices.empty())) return std::nullopt;
  const std::vector<Cell>& cells = is_start ? file.start_choices : file.goal_choices;
  const std::string_view end = is_start ? "start" : "goal";
  std::string places;
  for (std::size_t i = 0; i < std::min(cells.size(), kMostShown); ++i)
    places += (i == 0 ? "" : ", ") + to_string(cells[i]);
  return BadValue(fmt::format("the level has {} {}s, at {}{}", cells.size(), end, places,
                              cells.size() > kMostShown ? " and more" : ""),
                  fmt::format("choose one, as in --{} {},{}", end, cells.front().x, cells.front().y));
}

void require_a_step(const std::vector<Query>& random, const std::string& name) {
  // They run from the shortest to the longest.
  if (!random.empty() && random.back().start != random.back().goal) return;
  throw file_error(name,
                   random.empty() ? "there is no cell where the agent can stand"
                                  : "the agent can take no step anywhere, so there is no path to ask for",
                   "check the rules, and which cells were read as walls: pathproof convert MAP --to ascii");
}

void read_hints(const JsonValue& root, MapDefaults& defaults) {
  if (root.find("wall")) defaults.hints.erase("floor");
  if (root.find("floor") && !root.find("wall")) defaults.walls.reset();
  for (const std::string_view key : hint_keys()) {
    const std::optional<JsonValue> value = root.find(key);
    if (!value) continue;
    defaults.hints[std::string(key)] = as_typed(*value, key == "wall_property" ? '\n' : ',');
    value->parse_here([&] { parse_hints(defaults.hints); });
  }
}

}  // namespace

Flags RuleFlags::flags() {
  const auto setter = [this](const std::string& key, const std::string& fixed = "") {
    return [this, key, fixed](const std::string& given) {
      const std::string& value = fixed.empty() ? given : fixed;
      Rules trial;
      set_rule(trial, key, value);
      settings_.emplace_back(key, value);
    };
  };
  return {
      "Rules",
      {{"--diagonal", "", "Move 8 ways", setter("diagonal", "true")},
       {"--no-diagonal", "", "Move 4 ways (the default), whatever the file says", setter("diagonal", "false")},
       {"--corners", "RULE", "Diagonal steps beside walls", setter("corners"), choices_of(kCornersNames)},
       {"--diagonal-cost", "LENGTH", "Length of a diagonal step, 1 to 2 (default sqrt2)", setter("diagonal_cost")},
       {"--charge", "CELL", "Whose cost a step pays", setter("charge"), choices_of(kChargeNames)},
       {"--agent-size", "N", "The agent covers N x N cells from its top-left one (default 1)", setter("agent_size")},
       {"--max-step", "H", "The largest rise in one step, or none (the default)", setter("max_step")},
       {"--max-drop", "H", "The largest fall in one step, or none (default: as --max-step)", setter("max_drop")},
       {"--hex", "LAYOUT", "Cells are hexes, with these rows or columns shifted", setter("hex"), choices_of(kHexNames)},
       {"--cost-model", "MODEL", "A tile's cost multiplies a step's length, or is added to it", setter("cost_model"),
        choices_of(kCostModelNames)},
       {"--turn-cost", "COST", "Paid for a change of direction (default 0)", setter("turn_cost")},
       {"--turn-charge", "HOW", "Once a turn, or for each direction turned through", setter("turn_charge"),
        choices_of(kTurnChargeNames)},
       {"--allow-blocked", "END", "That end counts as ground, even in a wall", setter("allow_blocked"),
        choices_of(kAllowBlockedNames)}}};
}

Rules RuleFlags::applied_to(Rules rules) const {
  for (const auto& [key, value] : settings_) set_rule(rules, key, value);
  return rules;
}

std::optional<std::string> RuleFlags::idle_warning(const Rules& applied) const {
  const Rules in_force = applied.in_force();
  if (applied.turn_charge != in_force.turn_charge && applied_to({.turn_cost = 1}).turn_cost > 0)
    return "the turn charge has no effect without a turn cost; add --turn-cost";
  const bool is_idle = applied.corners != in_force.corners || applied.diagonal_cost != in_force.diagonal_cost;
  if (!is_idle || !applied_to({.diagonal = true}).diagonal) return std::nullopt;
  if (applied.has_hexes()) return "the corner rule and diagonal cost have no effect on hexes";
  return "the corner rule and diagonal cost have no effect on a 4-way map; add --diagonal";
}

Flags MapFlags::reading_flags() {
  // A flag with a separator is a list, to which each use adds.
  const auto hint = [this](const std::string& key, char separator = 0) {
    return [this, key, separator](Text v) {
      parse_hints({{key, v}});
      std::string& text = read.hints[key];
      text = separator != 0 && !text.empty() ? text + separator + v : v;
    };
  };
  return {
      "Map",
      {{"--legend", "TILES", "Add or change tiles: 'T=wall,m=2.5, =1'",
        [this](Text v) {
          for (const auto& [tile, cost] : parse_legend(v)) read.legend[tile] = cost;
        }},
       {"--wall", "V[,V...]", "The numbers or ranges that are walls, as in 1,54-83; or none",
        [this](Text v) {
          const std::vector<ValueRange> values = parse_wall_values(v);
          if (!read.walls || values.empty()) read.walls.emplace();
          read.walls->insert(read.walls->end(), values.begin(), values.end());
        }},
       {"--floor", "V[,V...]", "The numbers or ranges that are open ground; all others are walls", hint("floor", ',')},
       {"--labels", "PLACE", "A table's first row or column is labels", hint("labels"), choices_of(kLabelsNames)},
       {"--level", "NAME", "Of a file with several, by name or by number from 1", hint("level")},
       {"--wall-layer", "NAME[,NAME...]", "Its filled cells are walls; or none", hint("wall_layer", ',')},
       {"--floor-layer", "NAME[,NAME...]", "Cells that it leaves empty are walls", hint("floor_layer", ',')},
       {"--wall-property", "P[=VALUE]", "Tiles, layers and objects with this property are walls; it may be repeated",
        hint("wall_property", '\n')},
       {"--wall-shapes", "", "Add the collision shapes of tiles to the walls",
        [this](Text) { read.hints["wall_shapes"] = "true"; }},
       {"--no-wall-shapes", "", "Leave those shapes out", [this](Text) { read.hints["wall_shapes"] = "false"; }},
       {"--cost-property", "P", "The property that holds a tile's cost", hint("cost_property")},
       {"--threshold", "N", "A pixel darker than this is a wall, 0 to 255 (default 128)", hint("threshold")},
       {"--unknown", "AS", "A ROS map's unknown cells", hint("unknown"), choices_of(kUnknownNames)},
       switch_flag("--meters,--metres", "On a ROS map, the places that you give are in metres in the map's frame",
                   in_metres),
       choice_flag("--input-format", "FORMAT", "Read the map as", read.format, "format", kInputFormatNames)}};
}

Flags MapFlags::flags() {
  const char* help = "Move a blocked start or goal to the nearest cell where the agent can stand";
  return {{"Map", {switch_flag("--snap", help, snap)}}, reading_flags()};
}

MapDefaults defaults_in(const FolderConfig& config) {
  MapDefaults defaults;
  for (const auto& file : config.files) {
    const JsonValue root = file->document.root();
    if (const auto rules = root.find("rules")) defaults.rules = read_rules(*rules, defaults.rules);
    if (const auto wall = root.find("wall")) defaults.walls = read_wall_values(*wall);
    if (root.find("wall") || root.find("floor")) {
      for (const auto& [tile, cost] : std::exchange(defaults.legend, {})) defaults.outer_legend[tile] = cost;
    }
    if (const auto legend = root.find("legend")) {
      for (const auto& [tile, cost] : read_legend(*legend)) defaults.legend[tile] = cost;
    }
    read_hints(root, defaults);
  }
  return defaults;
}

void MapFlags::refuse_conflicts(const GridScenario& scenario, const std::string& name) const {
  if (const std::optional<BadValue> conflict = conflict_in(rules.applied_to(scenario.rules), scenario.grid))
    throw file_error(name, conflict->what(), conflict->fix);
  for (const GridScenario& earlier : scenario.before) refuse_conflicts(earlier, name);
}

std::function<Place(std::string_view)> MapFlags::place_parser(const GridScenario& scenario) const {
  if (!in_metres) return parse_cell;
  return [frame = scenario.frame.value()](std::string_view text) { return parse_metres(text, frame); };
}

MapFile MapFlags::read_and_log(MapInput& input, bool wants_queries) const {
  ReadOptions options = read;
  options.wants_queries = wants_queries;
  options.defaults = defaults_in(input.config());
  options.advice_on = input.advice_on;
  MapFile file = read_map_bytes(input.take_bytes(), input.path(), options);
  if (in_metres && !file.scenario.frame)
    throw file_error(input.name(), "--metres needs a ROS map with a resolution and an origin", "give places as cells");
  refuse_conflicts(file.scenario, input.name());
  if (!is_for_suite) warn_of_idle_flags(read, file, input.name());
  for (const std::string& note : file.notes) log_notice(note);
  for (const std::string& warning : file.warnings) log_warning(warning);
  return file;
}

void MapFlags::apply_rules(GridScenario& scenario, const std::string& name) const {
  if (change_rules(scenario, rules.applied_to(scenario.rules), snap)) {
    log_notice(name +
               ": flags change the file's rules, so its expectations do not apply under the flags; "
               "they are checked under the file's own rules");
  }
  for (GridScenario& earlier : scenario.before) earlier.rules = rules.applied_to(earlier.rules);
  if (const auto warning = rules.idle_warning(scenario.rules)) log_warning(name + ": " + *warning);
}

namespace {

/// Another goal would make up for a mistyped one, and the query would pass.
void warn_of_goals_off_the_map(const GridScenario& scenario, const std::string& name) {
  for (const Query& query : scenario.queries) {
    const auto lost =
        std::ranges::find_if(query.goals, [&](Place goal) { return !scenario.grid.contains(cell_at(goal)); });
    if (lost == query.goals.end()) continue;
    log_warning(fmt::format(
        "{}: the goal {} is off the map, so it is never the nearest; write x before y, and count both from 0", name,
        to_string(cell_at(*lost))));
    return;
  }
}

}  // namespace

MapFile MapFlags::load_level(MapInput& input, Need need) const {
  input.log_config();
  MapFile level = read_and_log(input, need != Need::ground);
  if (const auto unchosen = unchosen_end(level, false, false)) {
    const std::string text = fmt::format("{}: {}, and none of them is taken", input.name(), unchosen->what());
    need == Need::queries ? log_warning(text) : log_notice(text);
  }
  // Only their ends are of use, so a change of rules has no expectations to waive.
  if (need != Need::queries) {
    for (Query& query : level.scenario.queries) query.expect = {};
  }
  apply_rules(level.scenario, input.name());
  if (need == Need::queries) warn_of_goals_off_the_map(level.scenario, input.name());
  return level;
}

MapFile MapFlags::load(MapInput& input, const QueryFlags& queries) const {
  MapFile file = read_and_log(input, queries.wants_the_files());
  const bool gives_an_end = queries.gives_an_end();
  const std::optional<BadValue> unchosen = unchosen_end(file, queries.start.has_value(), !queries.goals.empty());
  if (!unchosen || (queries.random_count && !gives_an_end)) return file;
  if (queries.needs_query || gives_an_end)
    throw file_error(input.name(), unchosen->what(), unchosen->fix + ", or pass --random-queries N");
  log_warning(fmt::format("{}: {}; {}", input.name(), unchosen->what(), unchosen->fix));
  return file;
}

GridScenario MapFlags::choose_queries(MapFile file, const QueryFlags& queries, const std::string& name) const {
  GridScenario& scenario = file.scenario;
  const auto random = [&](std::size_t count, std::uint64_t seed) {
    std::vector<Query> made = random_queries(scenario.grid, rules.applied_to(scenario.rules), count, seed);
    require_a_step(made, name);
    return made;
  };
  queries.choose(scenario.queries, {file.start, file.marked_goals(), file.expect},
                 {place_parser(scenario), random,
                  "pass --random-queries N, or --start X,Y and --goal X,Y; or mark them with S and G, or put a "
                  "MovingAI map's .scen beside it"},
                 name);
  apply_rules(scenario, name);
  warn_of_goals_off_the_map(scenario, name);
  if (const std::size_t moved = snap ? snap_ends(scenario) : 0; moved > 0)
    log_notice(fmt::format("{}: --snap moved {} to where the agent can stand", name,
                           counted(moved, "blocked end", "blocked ends")));
  return std::move(scenario);
}

void require_priceable(const GridScenario& scenario, PathStyle style, const std::string& file) {
  for (const GridScenario& earlier : scenario.before) require_priceable(earlier, style, file);
  if (const std::optional<std::string> reason = is_any_angle(style) ? why_no_lines(scenario.rules) : std::nullopt)
    throw file_error(name_of(file), *reason, "use --path-style cells or waypoints");
  if (const std::optional<std::string> reason =
          style == PathStyle::continuous ? why_not_continuous(scenario) : std::nullopt)
    throw file_error(name_of(file), "a continuous path cannot be judged here: " + *reason,
                     "use a map of plain walls, or --path-style any-angle");
}

}  // namespace pathproof::grid
