#include "spaces/grid/fields/field.h"

#include <cassert>
#include <cmath>
#include <stdexcept>

#include "base/arithmetic.h"
#include "spaces/grid/fields/turning_field.h"
#include "spaces/grid/judge/judge.h"
#include "spaces/grid/solvers/flood/flood.h"
#include "spaces/grid/solvers/moves/sight.h"

namespace pathproof::grid {
namespace {

/// Costs are sums of rounded steps, which must not push a cell at exactly the limit out.
bool is_in_range(double distance, const Field& field) {
  return distance != kUnreached && distance <= field.max_distance * (1 + kBudgetRounding);
}

void flood_field(const Grid& grid, const Rules& rules, Field& field) {
  const MoveTable table =
      field.kind == Field::Kind::to_goal ? MoveTable(grid, rules).reversed() : MoveTable(grid, rules);
  Flood flood;
  flood.start(table, table.node(field.sources.front()));
  for (const Cell source : field.sources) flood.add_source(table.node(source));
  Budget unlimited;
  flood.spread_to(table, Flood::kEverywhere, unlimited);
  const SearchTree& tree = flood.tree();
  if (field.kind == Field::Kind::to_goal) {
    if (const auto flaw = check_field(Ground(grid, rules), field.sources, tree.as_field(table)))
      throw std::logic_error(our_bug(flaw->reason));
  }
  for (const Node node : tree.settled()) {
    if (!is_in_range(tree.distance(node), field)) continue;
    const Cell cell = table.cell(node);
    field.distances[grid.index(cell)] = tree.distance(node);
    if (tree.distance(node) > 0) field.arrows[grid.index(cell)] = table.cell(tree.parent(table, node)) - cell;
  }
}

/// A cell's distance is that of an agent which sets out there with no heading, or which arrives there with any.
void flood_field_with_turns(const Grid& grid, const Rules& rules, Field& field) {
  const TurningField turning(grid, rules, field);
  for_each_cell(grid, [&](Cell cell) {
    const auto [distance, next] = turning.best_in(cell);
    if (!is_in_range(distance, field)) return;
    field.distances[grid.index(cell)] = distance;
    field.arrows[grid.index(cell)] = next - cell;
  });
}

void look_around(const Grid& grid, const Rules& rules, Field& field) {
  const MoveTable table(grid, {.diagonal = rules.diagonal, .corners = rules.corners});
  const Sight sight(table);
  for (const Cell source : field.sources) {
    for_each_cell(grid, [&](Cell cell) {
      const double length = hypotenuse(cell.x - source.x, cell.y - source.y);
      double& nearest = field.distances[grid.index(cell)];
      if (length < nearest && is_in_range(length, field) && grid.is_open(cell) &&
          sight.line_cost(source, cell) != kUnreached)
        nearest = length;
    });
  }
}

}  // namespace

Field compute_field(const Grid& grid, const Rules& rules, Field field) {
  assert(!field.sources.empty());
  field.distances.assign(grid.costs().size(), kUnreached);
  field.arrows.assign(grid.costs().size(), {});
  if (field.kind == Field::Kind::sight) {
    look_around(grid, rules, field);
  } else if (rules.charges_turns()) {
    flood_field_with_turns(grid, rules, field);
  } else {
    flood_field(grid, rules, field);
  }
  return field;
}

}  // namespace pathproof::grid
