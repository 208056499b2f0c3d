#pragma once

#include <utility>

#include "spaces/grid/field.h"
#include "spaces/grid/solvers/turns/heading_search.h"

namespace pathproof::grid {

/// A field under a turn cost. It has a distance for each heading in each cell, of which a Field can show only one.
class TurningField : NonCopyable {
 public:
  /// Of the kind and from the sources of `field`. One that leads to goals is proved optimal by the judge.
  TurningField(const Grid& grid, const Rules& rules, const Field& field);

  ArrivalCosts costs() const { return search_.costs(); }
  /// The cell's least distance, and the next cell towards a source on that route.
  std::pair<double, Cell> best_in(Cell cell) const;

 private:
  MoveTable table_;
  HeadingSearch search_{table_};
};

}  // namespace pathproof::grid
