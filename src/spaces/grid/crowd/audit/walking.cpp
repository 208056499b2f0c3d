#include "spaces/grid/crowd/audit/walking.h"

#include <utility>

#include "spaces/grid/geometry.h"
#include "spaces/grid/judge/nearest.h"

namespace pathproof::grid {

void WalkingDistance::compile() {
  Grid even = map_;
  for_each_cell(even, [&](Cell cell) { even.set_cost(cell, even.is_open(cell) ? 1 : kWall); });
  Rules rules{.diagonal = true, .max_step = rules_.max_step, .max_drop = rules_.max_drop};
  if (rules_.in_force().corners == Corners::allow) rules.corners = Corners::allow;
  forwards_.emplace(even, rules);
  backwards_ = forwards_->reversed();
}

void WalkingDistance::fill(Cell cell, Cell goal, Patch& patch) {
  constexpr int kReach = 6;
  const MoveTable& table = *backwards_;
  // A goal may be a thing in a wall, such as a lever.
  if (std::exchange(flooded_from_, goal) != goal)
    flood_.start(table, table.node(nearest_open_cell(Ground(map_, {}), goal).value_or(cell)));
  Budget unlimited;
  const bool is_cut_off = flood_.spread_to(table, table.node(cell), unlimited) != Status::found;
  patch = {goal, map_version_, Rect{cell, 1, 1}.widened(kReach).within(map_.area()), {}, is_cut_off};
  for_each_cell(patch.area, [&](Cell near) {
    const Node node = table.node(near);
    patch.distances.push_back(flood_.tree().is_settled(node) ? flood_.tree().distance(node) : kUnreached);
  });
}

double WalkingDistance::between(Point place, Point goal, Patch& patch) {
  const Cell cell = cell_under(place);
  const Cell target = cell_under(goal);
  if (!map_.is_open(cell) || !map_.contains(target)) return kUnreached;
  if (!forwards_) compile();
  const auto known = [&](Cell near) {
    const Cell offset = near - patch.area.origin;
    return patch.distances[offset.y * patch.area.width + offset.x];
  };
  const Rect around = Rect{cell, 1, 1}.widened(1).within(map_.area());
  const bool covers = patch.area.contains(around.origin) && patch.area.contains(around.end() - Cell{1, 1});
  if (patch.goal != target || patch.map_version != map_version_ || !covers ||
      (!patch.is_final && known(cell) == kUnreached))
    fill(cell, target, patch);
  if (known(cell) == kUnreached || cell == target) return norm(goal - place);

  double best = known(cell) + norm(place - centre_of(cell));
  for (Moves moves = forwards_->moves(forwards_->node(cell)); moves != 0;) {
    const Cell near = cell + kCompass[take_direction(moves)];
    best = std::min(best, known(near) + norm(place - centre_of(near)));
  }
  return best;
}

}  // namespace pathproof::grid
