#pragma once

#include <optional>
#include <vector>

#include "base/names.h"
#include "model/answer.h"
#include "spaces/grid/cell.h"
#include "spaces/grid/rules.h"

namespace pathproof::grid {

/// A distance and an arrow for every cell of a map, row after row. One that was read from a file may lack either list.
struct Field {
  enum class Kind {
    to_goal,  ///< The cost of getting to the nearest source. Arrows are the first move.
    outward,  ///< The cost of getting here from the nearest source. Arrows point back along the last move.
    sight,    ///< The length of a clear line from the nearest source. There are no arrows.
  };

  Kind kind = Kind::to_goal;
  std::vector<Cell> sources;
  /// Farther cells are left out.
  double max_distance = kNoLimit;
  /// Infinite where there is none.
  std::vector<double> distances;
  /// From a cell to the next, which for a link may be far. (0,0) where there is none.
  std::vector<Cell> arrows;
};

inline constexpr Names<Field::Kind, 3> kFieldKindNames{{"to_goal", "outward", "sight"}};

/// Whole numbers are the offset itself. Others must be a compass direction of length 1, or there is none.
std::optional<Cell> offset_of_arrow(Place arrow);

/// The two lists as a planner gives them, and back. There, an arrow that points at no cell is left out.
FieldAnswer answer_of(const Field& field);
Field with_answer(Field field, const FieldAnswer& answer);

}  // namespace pathproof::grid
