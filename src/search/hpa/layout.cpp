#include "search/hpa/layout.h"

#include <algorithm>

namespace pathproof {
namespace {

/// From Botea, Mueller and Schaeffer's HPA*.
constexpr int kWideEntrance = 6;

ClusterLayout cut(const MoveTable& table, int size, int overlap) {
  const auto count = [&](int length) { return std::max(1, (length - overlap + size - 1) / size); };
  ClusterLayout layout{size, count(table.width()), count(table.height())};
  for (int y = 0; y < layout.rows * size; y += size) {
    for (int x = 0; x < layout.columns * size; x += size) {
      layout.clusters.push_back(
          {{x, y}, std::min(size + overlap, table.width() - x), std::min(size + overlap, table.height() - y)});
    }
  }
  return layout;
}

bool joined_both_ways(const MoveTable& table, Node node, Direction direction) {
  return table.can_move(node, direction) && table.can_move(table.neighbour(node, direction), opposite(direction));
}

/// The entrances in one side of a cluster: runs of steps out of it, any of which can stand in for the others.
void add_entrances(const MoveTable& table, const Rect& cluster, Direction out, ClusterLayout& layout) {
  const Direction along = out % 2 == 0 ? 1 : 0;
  const int length = out % 2 == 0 ? cluster.height : cluster.width;
  const Node first =
      table.node(cluster.origin + Cell{out == 0 ? cluster.width - 1 : 0, out == 1 ? cluster.height - 1 : 0});
  const auto at = [&](int place) { return first + static_cast<Node>(place) * table.offset(along); };
  for (int begin = 0, end = 1; begin < length; begin = end++) {
    if (!table.can_move(at(begin), out)) continue;
    while (end < length && table.can_move(at(end), out) && joined_both_ways(table, at(end - 1), along) &&
           joined_both_ways(table, table.neighbour(at(end - 1), out), along)) {
      ++end;
    }
    if (end - begin < kWideEntrance) {
      layout.crossings.push_back({at((begin + end - 1) / 2), out});
    } else {
      layout.crossings.push_back({at(begin), out});
      layout.crossings.push_back({at(end - 1), out});
    }
  }
}

/// A diagonal step out of the cluster that two straight steps cannot replace is an entrance of its own.
void add_squeezes(const MoveTable& table, const Rect& cluster, ClusterLayout& layout) {
  for (Cell cell = cluster.origin; cluster.contains(cell); cell = {cluster.origin.x, cell.y + 1}) {
    for (; cluster.contains(cell); ++cell.x) {
      const Node node = table.node(cell);
      const auto two_steps = [&](Direction first, Direction second) {
        return table.can_move(node, first) && table.can_move(table.neighbour(node, first), second);
      };
      for (Moves moves = table.moves(node) & ~kStraightMoves; moves != 0;) {
        const Direction diagonal = take_direction(moves);
        if (cluster.contains(cell + kCompass[diagonal])) continue;
        if (two_steps(first_part(diagonal), second_part(diagonal))) continue;
        if (!two_steps(second_part(diagonal), first_part(diagonal))) layout.crossings.push_back({node, diagonal});
      }
    }
  }
}

}  // namespace

std::optional<Rect> ClusterLayout::area_round(Cell first, Cell second) const {
  const Cell low{std::min(first.x, second.x), std::min(first.y, second.y)};
  const Cell high{std::max(first.x, second.x), std::max(first.y, second.y)};
  const Rect& last = clusters[cluster_of(low)];
  if (!last.contains(high)) return std::nullopt;
  const int overlap = keeps_every_route ? 1 : 0;
  const Cell origin = clusters[cluster_of({std::max(high.x - overlap, 0), std::max(high.y - overlap, 0)})].origin;
  return Rect{origin, last.origin.x + last.width - origin.x, last.origin.y + last.height - origin.y};
}

ClusterLayout lay_out_every_crossing(const MoveTable& table, int cluster_size) {
  ClusterLayout layout = cut(table, cluster_size, 1);
  layout.keeps_every_route = true;
  const auto is_border = [&](int place, int length) {
    return place % cluster_size == 0 && place > 0 && place < length - 1;
  };
  for (Cell cell; cell.y < table.height(); ++cell.y) {
    const bool border_row = is_border(cell.y, table.height());
    for (cell.x = 0; cell.x < table.width(); cell.x += border_row ? 1 : cluster_size) {
      const Node node = table.node(cell);
      if ((border_row || is_border(cell.x, table.width())) && table.is_open(node)) layout.portals.push_back(node);
    }
  }
  return layout;
}

ClusterLayout lay_out_entrances(const MoveTable& table, int cluster_size) {
  ClusterLayout layout = cut(table, cluster_size, 0);
  for (const Rect& cluster : layout.clusters) {
    for (Direction out = 0; out < 4; ++out) add_entrances(table, cluster, out, layout);
    add_squeezes(table, cluster, layout);
  }
  for (const auto& [from, direction] : layout.crossings) {
    layout.portals.push_back(from);
    layout.portals.push_back(table.neighbour(from, direction));
  }
  std::sort(layout.portals.begin(), layout.portals.end());
  layout.portals.erase(std::unique(layout.portals.begin(), layout.portals.end()), layout.portals.end());
  return layout;
}

}  // namespace pathproof
