#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/query.h"
#include "model/world_frame.h"
#include "spaces/grid/grid.h"
#include "spaces/grid/rules.h"
#include "spaces/grid/solver.h"

namespace pathproof::grid {

/// A Scenario as the grid's readers and generators build it, with its parts open to change.
struct GridScenario {
  Grid grid;
  Rules rules;
  std::vector<Query> queries;
  /// The character that the file used for each cell, row after row, or 0. Empty when it used none.
  std::string tiles;
  /// Maps that a port is put through first, in the same process.
  std::vector<GridScenario> before;
  /// Nothing else may come before them. The file says so by having that list, even empty.
  bool wants_fresh_process = false;
  /// For a map that was cropped, where its cell (0,0) is in the editor.
  std::optional<Cell> origin;
  std::optional<WorldFrame> frame;
};

}  // namespace pathproof::grid
