#include "search/flood.h"

#include <algorithm>

#include "search/flood_queues.h"

namespace pathproof {
namespace {

/// Set in a node's way back while it is queued, so that a node queued twice is expanded once.
constexpr std::uint8_t kWaiting = 0x80;
constexpr std::uint8_t kNoWayBack = 8;

}  // namespace

void Flood::forget(std::size_t node_count) {
  if (touched_.size() > distance_.size() / 8) {
    std::fill(distance_.begin(), distance_.end(), kUnreached);
  } else {
    for (const Node node : touched_) distance_[node] = kUnreached;
  }
  touched_.clear();
  if (distance_.size() < node_count) {
    distance_.resize(node_count, kUnreached);
    way_back_.resize(node_count);
  }
}

template <bool Even, class Frontier>
Status Flood::spread(const MoveTable& table, Frontier& frontier, Node target, Budget& budget) {
  // Local copies: a store through a byte pointer would otherwise make the compiler load all of these again.
  double* const distance = distance_.data();
  std::uint8_t* const way_back = way_back_.data();
  Budget left = budget;
  std::array<Node, 8> offset{};
  std::array<double, 8> even_cost{};
  for (Direction direction = 0; direction < 8; ++direction) {
    offset[direction] = table.offset(direction);
    even_cost[direction] = table.length(direction) * table.cheapest_cost();
  }

  Status status = Status::no_path;
  frontier.push(source_, 0);
  Node node = 0;
  while (frontier.pop(node)) {
    if ((way_back[node] & kWaiting) == 0) continue;
    if (!left.spend()) {
      status = Status::budget_exhausted;
      frontier.push(node, distance[node]);
      break;
    }
    const Direction back = way_back[node] & ~kWaiting;
    way_back[node] = static_cast<std::uint8_t>(back);
    touched_.push_back(node);
    if (node == target) {
      status = Status::found;
      break;
    }
    Moves moves = table.moves(node);
    if (back != kNoWayBack) moves &= table.worth_trying_after(opposite(back), table.moves(node + offset[back]));
    const double cost_so_far = distance[node];
    while (moves != 0) {
      const Direction direction = take_direction(moves);
      const Node next = node + offset[direction];
      const double cost = cost_so_far + (Even ? even_cost[direction] : table.step_cost(node, direction));
      if (cost >= distance[next]) continue;
      distance[next] = cost;
      way_back[next] = static_cast<std::uint8_t>(opposite(direction) | kWaiting);
      frontier.push(next, cost);
    }
  }
  settled_count_ = touched_.size();
  while (frontier.pop(node)) touched_.push_back(node);
  budget = left;
  return status;
}

Status Flood::run(const MoveTable& table, Node source, Node target, Budget& budget) {
  forget(table.node_count());
  source_ = source;
  distance_[source] = 0;
  way_back_[source] = kNoWayBack | kWaiting;
  if (queue_ == Queue::heap || !BucketRing::suits(table)) {
    DistanceHeap heap;
    return spread<false>(table, heap, target, budget);
  }
  BucketRing ring(table, buckets_);
  return table.is_even() ? spread<true>(table, ring, target, budget) : spread<false>(table, ring, target, budget);
}

Path Flood::trace_back(const MoveTable& table, Node node) const {
  Cell cell = table.cell(node);
  Path path{centre_of(cell)};
  while (node != source_) {
    cell = cell + kCompass[way_back_[node]];
    node = table.neighbour(node, way_back_[node]);
    path.push_back(centre_of(cell));
  }
  return path;
}

std::vector<Cell> Flood::settled_cells(const MoveTable& table) const {
  std::vector<Cell> cells;
  cells.reserve(settled_count_);
  for (std::size_t i = 0; i < settled_count_; ++i) cells.push_back(table.cell(touched_[i]));
  return cells;
}

}  // namespace pathproof
