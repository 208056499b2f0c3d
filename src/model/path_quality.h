#pragma once

#include <optional>

#include "model/map.h"
#include "model/verdict.h"

namespace pathproof::inline model {

/// How good a solver's passing paths were. It decides how much a closing line may claim.
struct PathQuality {
  std::size_t paths = 0;
  /// Some path was costlier than the optimum, and inside its bound.
  bool is_weighted = false;
  /// Some path was costlier than the optimum by more than rounding, and passed as optimal by the tolerance.
  bool needed_tolerance = false;
  /// Some path was an any-angle one, for which the grid's optimum is only an upper limit.
  bool is_any_angle = false;
  std::size_t compared_with_shortest = 0;
  double worst_shortest_ratio = 1;
  /// The weakest that any map with such a path makes; see Map.
  std::string_view claim_for_longer_paths;
  /// As in Caveats.
  double followed_ratio = 1;

  void add(const Map& map, Verdict verdict, double cost, double optimum,
           const std::optional<ShortestComparison>& shortest);
  void add(const Caveats& caveats);
  bool all_are_shortest() const;
  bool has_needless_turns() const;
};

}  // namespace pathproof::model
