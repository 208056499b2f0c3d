#pragma once

#include <optional>
#include <vector>

#include "search/move_table.h"

namespace pathproof {

/// How HPA* cuts up a map: rectangles, and the cells through which a route may pass from one to the next.
struct ClusterLayout {
  /// A step between portals of two clusters that do not overlap.
  struct Crossing {
    Node from = 0;
    Direction direction = 0;
  };

  int cluster_size = 0;
  int columns = 0;
  int rows = 0;
  /// Row after row.
  std::vector<Rect> clusters;
  /// Sorted.
  std::vector<Node> portals;
  std::vector<Crossing> crossings;
  bool keeps_every_route = false;

  /// The only cluster that holds a cell which is no portal.
  std::size_t cluster_of(Cell cell) const {
    return static_cast<std::size_t>(std::min(cell.y / cluster_size, rows - 1)) * columns +
           std::min(cell.x / cluster_size, columns - 1);
  }

  /// The rectangle made by the clusters that hold both cells: none, one, or the two beside the border they lie on.
  std::optional<Rect> area_round(Cell first, Cell second) const;
};

/// Neighbouring clusters share their border line and every open cell on it is a portal, so no route is lost.
ClusterLayout lay_out_every_crossing(const MoveTable& table, int cluster_size);

/// The classic form: one crossing in the middle of a narrow entrance, and one at each end of a wide one.
ClusterLayout lay_out_entrances(const MoveTable& table, int cluster_size);

}  // namespace pathproof
