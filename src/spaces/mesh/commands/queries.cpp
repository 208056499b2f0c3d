#include "spaces/mesh/commands/queries.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "base/text.h"
#include "command/output/log.h"
#include "input/files.h"
#include "spaces/mesh/cases/random_queries.h"
#include "spaces/mesh/model/mesh_map.h"

namespace pathproof::mesh {
namespace {

/// Takes what reports print, brackets and all.
Place typed_point(const Map& map, std::string_view typed) {
  std::string text(typed);
  std::ranges::replace_if(
      text, [](char letter) { return std::string_view("()[],").find(letter) != std::string_view::npos; }, ' ');
  const std::vector<std::string_view> words = words_of(text);
  if (words.size() != 2 && words.size() != 3)
    throw BadValue(in_quotes(typed) + " is not a point", "write X,Y,Z, or two numbers for a place as seen from above");
  const auto number = [&](std::size_t i) {
    return parse_number(words[i], "a coordinate", -kMaxCoordinate, kMaxCoordinate);
  };
  if (words.size() == 2) return on_the_only_storey(map, number(0), number(1));
  return with_up(as_mesh(map).up, {number(0), number(1), number(2)});
}

void refuse_other_tasks(const Scenario& scenario, const std::string& name) {
  for (const Query& query : scenario.queries) {
    if (query.is_for_a_path()) continue;
    throw file_error(
        name, fmt::format("query {} asks for a {}, and a mesh has only paths", query.number, kTaskNames[query.task()]),
        "give it a start and a goal, and no budget");
  }
  for (const Scenario& earlier : scenario.before) refuse_other_tasks(earlier, name);
}

/// Another goal would make up for a mistyped one, and the query would pass.
void warn_of_goals_off_the_mesh(const Scenario& scenario, const std::string& name) {
  for (const Query& query : scenario.queries) {
    for (const Place goal : query.goals) {
      if (!locator_of(*scenario.map).polygons_at(goal).empty()) continue;
      return log_warning(
          fmt::format("{}: the goal {} of query {} is off the mesh", name, scenario.map->name_of(goal), query.number));
    }
  }
}

}  // namespace

Flag snap_flag(bool& snaps) {
  return switch_flag("--snap", "Move a start or goal that is off the mesh to its nearest point", snaps);
}

Place on_the_only_storey(const Map& map, double x, double z) {
  const std::vector<double> heights = locator_of(map).storeys_at({x, z});
  if (heights.size() > 1) {
    throw BadValue(fmt::format("the mesh has {} storeys at ({}, {}), at the heights {:.6g}", heights.size(), x, z,
                               fmt::join(heights, ", ")),
                   "give the point with its height, as three numbers");
  }
  return {x, heights.empty() ? 0 : heights.front(), z};
}

void choose_queries(Scenario& scenario, const QueryFlags& flags, const std::string& name, const MarkedEnds& marked) {
  const Map& map = *scenario.map;
  const auto at_random = [&](std::size_t count, std::uint64_t seed) {
    return random_queries(as_mesh(map), locator_of(map), count, seed);
  };
  flags.choose(scenario.queries, marked,
               {.place_named = [&](std::string_view text) { return typed_point(map, text); },
                .random_queries = at_random,
                .how_to_give_ends = "pass --start X,Y,Z and --goal X,Y,Z, or --random-queries N"},
               name);
  refuse_other_tasks(scenario, name);
  warn_of_goals_off_the_mesh(scenario, name);
}

void snap_ends(Scenario& scenario, const std::string& name) {
  const Locator& locator = locator_of(*scenario.map);
  std::size_t moved = 0;
  const auto snap = [&](Place& end, std::optional<Place>& was_at) {
    if (!locator.polygons_at(end).empty()) return;
    was_at = std::exchange(end, locator.snapped(end));
    ++moved;
  };
  for (Query& query : scenario.queries) {
    snap(query.start, query.blocked_start);
    Path goals(query.all_goals().begin(), query.all_goals().end());
    for (Place& goal : goals) snap(goal, query.blocked_goal);
    query.set_goals(goals);
    const bool expects_it_off = query.expect.kind == Expectation::Kind::unreachable ||
                                query.expect.status == Status::start_outside ||
                                query.expect.status == Status::goal_outside;
    if ((query.blocked_start || query.blocked_goal) && expects_it_off) query.expect = {Expectation::Kind::waived};
  }
  if (moved > 0) log_notice(fmt::format("{}: --snap moved {} onto the mesh", name, counted(moved, "end", "ends")));
}

}  // namespace pathproof::mesh
