#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grid/grid.h"
#include "grid/rules.h"
#include "grid/solver.h"

namespace pathproof {

/// What the reference must find for a query to pass.
struct Expectation {
  enum class Kind {
    unstated,     ///< Some path.
    waived,       ///< Anything: the file's expectation was made for other rules.
    cost,         ///< `cost`, give or take `margin`.
    status,       ///< Exactly `status`.
    unreachable,  ///< No path, whatever the cause.
  };

  Kind kind = Kind::unstated;
  Status status = Status::found;
  double cost = 0;
  double margin = 0;
};

struct Query {
  Cell start;
  Cell goal;
  Expectation expect;
  std::string name;
  /// Its place in the file, from 1, which sampling keeps.
  std::size_t number = 1;
};

struct Scenario {
  Grid grid;
  Rules rules;
  std::vector<Query> queries;
  /// The character that the file used for each cell, row after row, or 0. Empty when it used none.
  std::string tiles;
  /// Maps that a port is put through first, in the same process.
  std::vector<Scenario> before;
  /// Nothing else may come before them. The file says so by having that list, even empty.
  bool wants_fresh_process = false;
};

}  // namespace pathproof
