#include "search/jps/jump_map.h"

namespace pathproof {
namespace {

Moves natural_moves(Direction arrival, bool diagonals) {
  if (is_diagonal(arrival)) return move_bit(arrival) | move_bit(first_part(arrival)) | move_bit(second_part(arrival));
  const bool leads_on_four_way_map = !diagonals && arrival % 2 == 1;
  return move_bit(arrival) | (leads_on_four_way_map ? move_bit(0) | move_bit(2) : 0);
}

/// The moves that are needed only because a wall shuts the way round this cell.
Moves forced_moves(Direction arrival, Moves legal, Corners corners) {
  const auto shut = [&](Cell way) { return (legal & move_bit(direction_of(way))) == 0; };
  const auto bit_of = [](Cell way) { return move_bit(direction_of(way)); };
  const Cell ahead = kCompass[arrival];
  Moves forced = 0;
  if (is_diagonal(arrival)) {
    if (corners == Corners::forbid) return 0;
    if (shut({-ahead.x, 0})) forced |= bit_of({-ahead.x, ahead.y});
    if (shut({0, -ahead.y})) forced |= bit_of({ahead.x, -ahead.y});
    return forced;
  }
  for (const Cell side : {Cell{ahead.y, ahead.x}, Cell{-ahead.y, -ahead.x}}) {
    if (corners == Corners::forbid && !shut(side) && shut(side - ahead)) forced |= bit_of(side) | bit_of(side + ahead);
    if (corners != Corners::forbid && shut(side)) forced |= bit_of(side + ahead);
  }
  return forced;
}

}  // namespace

JumpMap::JumpMap(const MoveTable& table) : table_(table) {
  for (Direction arrival = 0; arrival < 8; ++arrival) {
    natural_[arrival] = natural_moves(arrival, table.has_diagonals());
    for (Moves legal = 0; legal <= kAllMoves; ++legal) {
      const Moves unpruned = natural_[arrival] | forced_moves(arrival, legal, table.corners());
      unpruned_[arrival][legal] = static_cast<std::uint8_t>(unpruned);
    }
  }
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
