#include "search/jps/jumper.h"

namespace pathproof {

Bounds Jumper::jump(Cell from, Direction direction) {
  const Tip tip{table_.node(from), from, 0};
  passed_ = Bounds(tip.cell);
  if (map_.is_leading(direction)) {
    run_leading(tip, direction);
  } else {
    jump_straight(tip, direction);
  }
  return passed_;
}

void Jumper::run_leading(Tip tip, Direction direction) {
  const Moves branches = map_.branches(direction);
  while (table_.can_move(tip.node, direction)) {
    tip = {table_.neighbour(tip.node, direction), tip.cell + kCompass[direction],
           tip.cost + table_.step_cost(tip.node, direction)};
    if (tip.cell == goal_ || map_.stops_at(tip.node, direction)) {
      land(tip, direction);
      break;
    }
    for (Moves moves = branches & table_.moves(tip.node); moves != 0;) jump_straight(tip, take_direction(moves));
  }
  passed_.add(tip.cell);
}

void Jumper::jump_straight(const Tip& from, Direction direction) {
  const Cell way = kCompass[direction];
  int steps = map_.steps_to_stop(from.cell, direction);
  const Cell to_goal = goal_ - from.cell;
  if (to_goal.x * way.y == to_goal.y * way.x) {
    const int steps_to_goal = to_goal.x * way.x + to_goal.y * way.y;
    if (steps_to_goal > 0) steps = std::min(steps, steps_to_goal);
  }
  const Node end = from.node + static_cast<Node>(steps) * table_.offset(direction);
  const Cell end_cell = from.cell + Cell{steps * way.x, steps * way.y};
  passed_.add(end_cell);
  if (!table_.is_open(end)) return;
  // The cells passed over are regular, so all but the first step cost the same.
  land({end, end_cell, from.cost + table_.step_cost(from.node, direction) + (steps - 1) * table_.cost(end)}, direction);
}

void Jumper::land(const Tip& tip, Direction arrival) {
  const Moves successors = tip.cell == goal_ ? kAllMoves : map_.successors(tip.node, arrival);
  if (successors != 0) landings_.push_back({tip.cell, tip.cost, successors});
}

}  // namespace pathproof
