#include "spaces/grid/formats/writers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/text.h"
#include "spaces/grid/formats/text/maze.h"

namespace pathproof::grid {
namespace {

using Kind = Expectation::Kind;

/// Leaves a flat grid with these costs and queries that make no edits. Returns whether any route may have changed.
bool flatten(GridScenario& scenario, double costliest, bool keeps_thin_walls, Losses& losses) {
  const std::size_t earlier = losses.size();
  Grid& grid = scenario.grid;
  std::size_t repriced = 0;
  for_each_cell(grid, [&](Cell cell) {
    const double cost = std::clamp(std::round(grid.cost(cell)), 1.0, costliest);
    if (!grid.is_open(cell) || cost == grid.cost(cell)) return;
    grid.set_cost(cell, cost);
    ++repriced;
  });
  if (repriced > 0) {
    losses.push_back(fmt::format("the cost of {}, now {}", counted(repriced, "cell", "cells"),
                                 costliest == 1 ? "1" : "rounded to a whole number from 1 to 9"));
  }
  if (!grid.elevations().empty()) losses.emplace_back("the heights");
  if (!grid.links().empty()) losses.push_back(counted(grid.links().size(), "link", "links"));
  if (grid.has_thin_walls() && !keeps_thin_walls) {
    losses.emplace_back(costliest == 1 ? "the thin walls" : "thin walls on hexes, or where some are one-way");
    grid.set_thin_walls({});
  }
  grid.flatten();
  grid.set_links({});
  const bool changed = losses.size() > earlier;

  std::vector<Query>& queries = scenario.queries;
  const auto edited = std::ranges::find_if(queries, [](const Query& query) { return !query.edits.empty(); });
  if (edited != queries.end())
    losses.push_back("the edits, and the " + counted(queries.end() - edited, "query", "queries") + " after them");
  queries.erase(edited, queries.end());
  if (!scenario.before.empty())
    losses.push_back(counted(scenario.before.size(), "map that comes", "maps that come") + " before this one");
  if (std::ranges::any_of(queries, [](const Query& query) { return !query.name.empty(); }))
    losses.emplace_back("the names of queries");
  return changed;
}

template <class Test>
void drop_expectations(std::vector<Query>& queries, Test must_go, std::string_view why, Losses& losses) {
  std::size_t dropped = 0;
  for (Query& query : queries) {
    if (query.expect.kind == Kind::unstated || !must_go(query)) continue;
    query.expect = {};
    ++dropped;
  }
  if (dropped > 0) losses.push_back(fmt::format("{}, {}", counted(dropped, "expectation", "expectations"), why));
}

void drop_all_expectations(std::vector<Query>& queries, Losses& losses) {
  drop_expectations(
      queries, [](const Query&) { return true; }, "made for the map as it was", losses);
}

std::string settings_of(const GridScenario& scenario) {
  const Rules rules = scenario.rules.in_force();
  std::string text;
  const auto set = [&](std::string_view key, const auto& value) { text += fmt::format("; {}: {}\n", key, value); };
  const auto limit = [](double height) { return height == kNoLimit ? "none" : fmt::format("{}", height); };
  if (rules.diagonal) set("diagonal", true);
  if (rules.corners != Rules().corners) set("corners", kCornersNames[rules.corners]);
  if (rules.diagonal_cost != Rules().diagonal_cost) set("diagonal_cost", rules.diagonal_cost);
  if (rules.charge != Rules().charge) set("charge", kChargeNames[rules.charge]);
  if (rules.agent_size > 1) set("agent_size", rules.agent_size);
  if (rules.max_step != kNoLimit) set("max_step", limit(rules.max_step));
  if (rules.drop_limit() != rules.max_step) set("max_drop", limit(rules.drop_limit()));
  if (rules.has_hexes()) set("hex", kHexNames[rules.hex]);
  if (rules.cost_model != Rules().cost_model) set("cost_model", kCostModelNames[rules.cost_model]);
  if (rules.charges_turns()) set("turn_cost", rules.turn_cost);
  if (rules.turn_charge != Rules().turn_charge) set("turn_charge", kTurnChargeNames[rules.turn_charge]);
  if (rules.allow_blocked != Rules().allow_blocked) set("allow_blocked", kAllowBlockedNames[rules.allow_blocked]);
  for (const Query& query : scenario.queries) {
    if (query.expect.kind == Kind::cost) set("expect", query.expect.cost);
    if (!status_word(query.expect).empty()) set("expect", status_word(query.expect));
  }
  return text;
}

std::string rows_of(const Grid& grid, char wall) {
  std::string text;
  text.reserve(grid.costs().size() + grid.height());
  for_each_cell(grid, [&](Cell cell) {
    const double cost = grid.cost(cell);
    text += cost == kWall ? wall : cost == 1 ? '.' : static_cast<char>('0' + cost);
    if (cell.x + 1 == grid.width()) text += '\n';
  });
  return text;
}

}  // namespace

Losses fit_to_ascii(GridScenario& scenario) {
  Losses losses;
  const Grid& grid = scenario.grid;
  const auto is_two_way = [&](const ThinWall& wall) { return grid.has_thin_wall(wall.to, wall.from); };
  const bool changed =
      flatten(scenario, 9, !scenario.rules.has_hexes() && std::ranges::all_of(grid.thin_walls(), is_two_way), losses);
  std::vector<Query>& queries = scenario.queries;
  if (!queries.empty() && !queries[0].is_for_a_path()) {
    losses.emplace_back("a query for a range or a field, nor any after it");
    queries.clear();
  }
  if (queries.size() > 1) {
    losses.push_back(counted(queries.size() - 1, "query", "queries") + " after the first");
    queries.resize(1);
  }
  const auto can_mark = [&](Place place) { return grid.contains(cell_at(place)) && grid.cost(cell_at(place)) == 1; };
  if (!queries.empty() && queries[0].is_for_the_nearest() && !grid.has_thin_walls()) {
    losses.emplace_back("the query, since only a maze with thin walls can mark several goals");
    queries.clear();
  }
  if (!queries.empty() && (queries[0].has_goal(queries[0].start) || !can_mark(queries[0].start) ||
                           !std::ranges::all_of(queries[0].all_goals(), can_mark))) {
    losses.push_back(fmt::format("the query from {} to {}, since S and G are two cells of cost 1",
                                 to_string(cell_at(queries[0].start)), to_string(cell_at(queries[0].goal))));
    queries.clear();
  }
  if (changed) drop_all_expectations(queries, losses);
  const auto has_own_margin = [](const Query& query) {
    return query.expect.kind == Kind::cost && query.expect.margin != usual_margin(query.expect.cost);
  };
  drop_expectations(queries, has_own_margin, "with a margin of its own", losses);
  return losses;
}

std::string ascii_map(const GridScenario& fitted) {
  const Grid& grid = fitted.grid;
  std::string rows = rows_of(grid, '#');
  const auto mark = [&](Place place, char letter) { rows[grid.index(cell_at(place)) + cell_at(place).y] = letter; };
  for (const Query& query : fitted.queries) {
    mark(query.start, 'S');
    for (const Place goal : query.all_goals()) mark(goal, 'G');
  }
  if (!grid.has_thin_walls()) return settings_of(fitted) + rows;
  std::erase(rows, '\n');
  std::ranges::replace(rows, '.', ' ');
  return settings_of(fitted) + maze_text(grid, rows);
}

Losses fit_to_movingai(GridScenario& scenario) {
  Losses losses;
  bool changed = flatten(scenario, 1, false, losses);
  const Rules fixed{.diagonal = true};
  Rules kept = scenario.rules.in_force();
  // These make no difference on flat, even ground.
  std::tie(kept.charge, kept.cost_model, kept.max_step, kept.max_drop) =
      std::tie(fixed.charge, fixed.cost_model, fixed.max_step, fixed.max_drop);
  if (kept != fixed) losses.emplace_back("the rules, now 8-way with corners forbid, sqrt2 and an agent of one cell");
  changed = changed || kept != fixed;
  scenario.rules = fixed;

  if (const std::size_t areas = std::erase_if(scenario.queries, std::not_fn(&Query::is_for_a_path)); areas > 0)
    losses.push_back(counted(areas, "query", "queries") + " for a range or a field");
  if (const std::size_t nearest = std::erase_if(scenario.queries, std::mem_fn(&Query::is_for_the_nearest)); nearest > 0)
    losses.push_back(counted(nearest, "query", "queries") + " with several goals");
  const std::size_t outside = std::erase_if(scenario.queries, [&](const Query& query) {
    return !scenario.grid.contains(cell_at(query.start)) || !scenario.grid.contains(cell_at(query.goal)) ||
           (query.start == query.goal && !scenario.grid.is_open(cell_at(query.start)));
  });
  if (outside > 0) losses.push_back(counted(outside, "query", "queries") + " off the map, or within one wall");
  if (changed) drop_all_expectations(scenario.queries, losses);
  const auto has_no_length = [](const Query& query) {
    if (query.expect.kind == Kind::unreachable) return query.start == query.goal;
    return query.expect.kind != Kind::cost || (query.expect.cost == 0 && query.start != query.goal);
  };
  const auto has_own_margin = [](const Query& query) {
    const Expectation& expect = query.expect;
    return expect.kind == Kind::cost && expect.margin != usual_margin(expect.cost) &&
           expect.margin != published_margin(expect.cost);
  };
  drop_expectations(scenario.queries, has_own_margin, "with a margin of its own", losses);
  drop_expectations(scenario.queries, has_no_length, "since a scenario has only lengths", losses);
  return losses;
}

std::string movingai_map(const Grid& fitted) {
  return fmt::format("type octile\nheight {}\nwidth {}\nmap\n", fitted.height(), fitted.width()) + rows_of(fitted, '@');
}

std::string movingai_scenario(const GridScenario& fitted, const std::string& map_name) {
  std::string text = "version 1\n";
  for (const Query& query : fitted.queries) {
    const double length = query.expect.kind == Kind::cost ? query.expect.cost : 0;
    text += fmt::format("{:.0f}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{:.8f}\n", std::floor(length / 4), printable(map_name),
                        fitted.grid.width(), fitted.grid.height(), query.start.x, query.start.y, query.goal.x,
                        query.goal.y, length);
  }
  return text;
}

}  // namespace pathproof::grid
