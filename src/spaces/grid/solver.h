#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/non_copyable.h"
#include "model/answer.h"
#include "spaces/grid/path.h"

namespace pathproof::grid {

/// An arrow that says to take a link.
inline constexpr std::uint8_t kByLink = 9;

/// For every cell, the cost to a goal (infinite where there is no way) and the first move: an index into kCompass, or
/// kByLink.
struct FlowField {
  CellView<double> distance;
  CellView<std::uint8_t> arrow;
  /// Where the link from a cell with that arrow leads.
  std::function<std::optional<Cell>(Cell)> link_ends;
};

/// The arrival of an agent whose next step is free of any turn cost: at its start, and after a link.
inline constexpr int kNoHeading = 8;

/// Under a turn cost, a cost for each cell and each way to arrive in it: by a step of kCompass, or with kNoHeading.
using ArrivalCosts = std::function<double(Cell, int arrival)>;

/// Answers queries on one map. Construction is its preparation. Not thread-safe: it reuses scratch memory.
class Solver : public Interface {
 public:
  virtual Answer solve(Cell start, Cell goal) = 0;

  /// Brings what it prepared up to date, after moves or costs changed inside `area`.
  virtual void repair(const Rect& area) = 0;

  /// The field that the last search made, if it made a new one. Valid until the next search.
  virtual std::optional<FlowField> take_new_field() { return std::nullopt; }
  /// The same under a turn cost, where it holds the cost to the goal. Empty if there is none.
  virtual ArrivalCosts take_new_turning_field() { return {}; }
  /// The cells that the last search expanded, where the solver can tell. May cost a pass over the map.
  virtual std::vector<Cell> expanded_cells() { return {}; }
  /// Its navigation mesh, if it has one.
  virtual std::vector<Rect> polygons() { return {}; }
};

}  // namespace pathproof::grid
