#pragma once

#include <optional>
#include <vector>

#include "spaces/grid/judge/ground.h"

namespace pathproof::grid {

/// What an agent pays, turns included, if it does nothing but follow a field's arrows. The ground must outlive it.
class FollowedRoutes {
 public:
  explicit FollowedRoutes(const Ground& ground) : ground_(ground), onward_(ground.map().costs().size()) {}

  /// Notes a legal move to a goal, or to a cell whose own move has been noted.
  void add_move(Cell cell, Cell next);
  /// From a cell whose move has been noted, for an agent that arrives with this heading.
  double cost(Cell cell, std::optional<Headings::Heading> arrival = {}) const;

 private:
  /// A step and a link may join the same cells, and which is cheaper depends on the arrival. The defaults are a goal's.
  struct Onward {
    Headings::Heading heading = 0;
    double by_step = kNoLimit;
    double by_link = 0;
  };

  const Ground& ground_;
  std::vector<Onward> onward_;
};

}  // namespace pathproof::grid
