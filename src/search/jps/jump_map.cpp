#include "search/jps/jump_map.h"

namespace pathproof {

JumpMap::JumpMap(const MoveTable& table) : table_(table), canonical_(CanonicalMoves::of(table)) {
  if (!table.is_even()) find_irregular_cells();
  for (Direction direction = 0; direction < 4; ++direction) {
    if (!is_leading(direction)) mark_stops(direction);
  }
}

void JumpMap::find_irregular_cells() {
  irregular_.resize(table_.node_count());
  for (Node node = 0; node < table_.node_count(); ++node) {
    if (!table_.is_open(node)) continue;
    for (Direction direction = 0; direction < 8; ++direction) {
      const Node next = table_.neighbour(node, direction);
      if (table_.is_open(next) && table_.cost(next) != table_.cost(node)) irregular_[node] = true;
    }
  }
}

void JumpMap::mark_stops(Direction direction) {
  const bool rows = direction % 2 == 0;
  const int lane_count = rows ? table_.height() : table_.width();
  const int lane_length = rows ? table_.width() : table_.height();
  Lanes& lanes = lanes_[direction];
  lanes.words_per_lane = lane_length / 64 + 1;
  lanes.bits.assign(lanes.words_per_lane * lane_count, 0);
  const auto mark = [&](int lane, int place) {
    lanes.bits[lane * lanes.words_per_lane + place / 64] |= std::uint64_t{1} << place % 64;
  };
  for (int lane = 0; lane < lane_count; ++lane) mark(lane, lane_length);
  for (Cell cell; cell.y < table_.height(); ++cell.y) {
    for (cell.x = 0; cell.x < table_.width(); ++cell.x) {
      const Node node = table_.node(cell);
      if (table_.is_open(node) && !stops_at(node, direction)) continue;
      const auto [lane, place] = locate(cell, direction);
      mark(lane, place);
    }
  }
}

}  // namespace pathproof
