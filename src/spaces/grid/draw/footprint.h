#pragma once

#include <span>
#include <utility>
#include <vector>

#include "spaces/grid/grid.h"
#include "spaces/grid/hex.h"
#include "spaces/grid/path.h"

namespace pathproof::grid {

/// The cells that a path crosses, which are the ones that it is charged for. The path may be illegal in any way. Each
/// cell is kept once, since a short list of long lines can cross a map millions of times.
class Footprint {
 public:
  Footprint(std::span<const Point> path, const Grid& grid, Hex hex);

  /// In the order in which the path first comes to them.
  const std::vector<Cell>& cells() const { return cells_; }
  bool holds(Cell cell) const { return grid_.contains(cell) && is_crossed_[grid_.index(cell)]; }
  /// The ends of the links that it takes.
  const std::vector<std::pair<Cell, Cell>>& links() const { return links_; }

 private:
  void add(Cell cell);
  void add_between_centres(Cell from, Cell to);
  void add_near_line(Point from, Point to);
  void add_run_of_hexes(Cell from, Cell to);

  const Grid& grid_;
  Hex hex_;
  std::vector<bool> is_crossed_;
  std::vector<Cell> cells_;
  std::vector<std::pair<Cell, Cell>> links_;
};

}  // namespace pathproof::grid
