#include "spaces/grid/level/lint.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "spaces/grid/level/lint_context.h"
#include "spaces/grid/model/grid_oracle.h"

namespace pathproof::grid {
namespace {

void find_cut_off_queries(LintContext& context) {
  const GridScenario& scenario = context.scenario;
  GridOracle oracle(scenario.grid, scenario.rules, has_edits(scenario.queries));
  std::vector<Status> statuses(scenario.queries.size());
  oracle.ask_all(scenario.queries, false, 0,
                 [&](std::size_t i, const ReferenceResult& answer) { statuses[i] = answer.status; });
  for (std::size_t i = 0; i < statuses.size(); ++i) {
    const Query& query = scenario.queries[i];
    const Status status = statuses[i];
    if (status == Status::found || !wants_a_path(query)) continue;
    const bool blames_start = status == Status::start_blocked || status == Status::start_outside;
    const bool is_outside = status == Status::start_outside || status == Status::goal_outside;
    std::string why = "no route leads there";
    if (status != Status::no_path)
      why = fmt::format("its {} is {}", blames_start ? "start" : "goal",
                        is_outside ? "off the map" : "where the agent cannot stand");
    context.add(kCutOffQuery, {cell_at(blames_start ? query.start : query.goal)},
                fmt::format("query {}, {} to {}, has no path: {}", query.number, to_string(cell_at(query.start)),
                            query.is_for_the_nearest() ? "any of its goals" : to_string(cell_at(query.goal)), why));
  }
}

void find_dead_links(LintContext& context) {
  const Grid& grid = context.scenario.grid;
  const auto is_open = [&](Cell cell) { return context.table.is_open(context.table.node(cell)); };
  for (const Link& link : grid.links()) {
    const bool both_ways = grid.link_cost(link.to, link.from).has_value();
    if ((is_open(link.from) && is_open(link.to)) || (both_ways && link.to < link.from)) continue;
    const Cell closed = is_open(link.from) ? link.to : link.from;
    context.add(kDeadLink, {closed, closed == link.to ? link.from : link.to},
                fmt::format("the link from {} to {} cannot be used: {}", to_string(link.from), to_string(link.to),
                            grid.is_open(closed) ? "the agent does not fit here" : "this end is in a wall"));
  }
}

void find_diagonal_gaps(LintContext& context) {
  const MoveTable& table = context.table;
  for (Node node = 0; node < table.node_count(); ++node) {
    for (const Direction diagonal : {4, 5}) {
      const auto is_open = [&](Direction way) { return table.is_open(table.neighbour(node, way)); };
      if (!table.is_open(node) || !is_open(diagonal) || is_open(first_part(diagonal)) || is_open(second_part(diagonal)))
        continue;
      const Cell other = table.cell(table.neighbour(node, diagonal));
      const bool is_used = ((table.moves(node) | context.reversed.moves(node)) & move_bit(diagonal)) != 0;
      context.add_about(
          2, kDiagonalGap, {table.cell(node), other},
          fmt::format("it meets {} only at a corner between two walls, {}", to_string(other),
                      is_used ? "and paths squeeze through where no body can" : "which looks open but is not"));
    }
  }
}

void sum_up_specks(LintContext& context) {
  constexpr std::size_t kMostListed = 3;
  const std::array<std::pair<FindingKind, std::string>, 3> sums{
      {{kIsland, fmt::format("specks of up to {} cells are cut off from the main area", kLargestSpeck)},
       {kDiagonalGap, "pairs of cells meet only at a corner between two walls"},
       {kChokepoint, fmt::format("ways one cell wide lead into nooks of up to {} cells", kLargestSpeck)}}};
  for (const auto& [kind, words] : sums) {
    std::vector<Finding> specks = context.specks;
    std::erase_if(specks, [name = kind.name](const Finding& speck) { return speck.kind.name != name; });
    if (specks.size() <= kMostListed) {
      context.findings.insert(context.findings.end(), specks.begin(), specks.end());
      continue;
    }
    Finding& sum =
        context.findings.emplace_back(Finding{kind, {}, fmt::format("{} {}; this is the first", specks.size(), words)});
    for (const Finding& speck : specks) sum.places.insert(sum.places.end(), speck.places.begin(), speck.places.end());
  }
}

}  // namespace

std::string count_cells(std::size_t count) {
  return counted(count, "cell", "cells");
}

std::vector<std::vector<Cell>> touching_groups(const MoveTable& table, std::vector<bool> marked) {
  std::vector<std::vector<Cell>> groups;
  for (Node first = 0; first < table.node_count(); ++first) {
    if (!marked[first]) continue;
    marked[first] = false;
    std::vector<Node> group{first};
    for (std::size_t done = 0; done < group.size(); ++done) {
      for (Direction direction = 0; direction < 8; ++direction) {
        const Node next = table.neighbour(group[done], direction);
        const Hex hex = table.rules().hex;
        if (!marked[next] || (hex != Hex::none && !share_a_side(hex, table.cell(group[done]), table.cell(next))))
          continue;
        group.push_back(next);
        marked[next] = false;
      }
    }
    groups.push_back(table.cells(group));
  }
  return groups;
}

std::vector<Finding> lint(const GridScenario& scenario, const Body& body, Specks specks) {
  LintContext context(scenario);
  context.sums_up_specks = specks == Specks::summed_up;
  find_cut_off_queries(context);
  find_cut_off_ground(context);
  compare_with_body(context, body);
  find_dead_links(context);
  if (!scenario.rules.has_hexes()) find_diagonal_gaps(context);
  find_chokepoints(context);
  sum_up_specks(context);
  std::ranges::stable_sort(context.findings, std::greater(), [](const Finding& found) { return found.kind.severity; });
  return std::move(context.findings);
}

std::vector<FindingCheck> lint_checks(const GridScenario& scenario, const Body& body) {
  return {{kCutOffQuery, std::ranges::any_of(scenario.queries, wants_a_path), "no query expects a path"},
          {kTrap},
          {kDeadLink, !scenario.grid.links().empty(), "the map has no links"},
          {kBodySize, body.size > scenario.rules.agent_size, "it needs a --body-size over the agent's"},
          {kBodyStep, (body.step || body.drop) && !scenario.grid.elevations().empty(),
           "it needs heights, and --body-step or --body-drop"},
          {kIsland},
          {kOneWay},
          {kDiagonalGap, !scenario.rules.has_hexes(), "hexes do not meet at a corner alone"},
          {kChokepoint}};
}

}  // namespace pathproof::grid
