#include "spaces/grid/fields/followed_routes.h"

#include <algorithm>

namespace pathproof::grid {

void FollowedRoutes::add_move(Cell cell, Cell next) {
  Onward onward{.by_link = ground_.link_cost(cell, next).value_or(kNoLimit) + cost(next)};
  const std::optional<Headings::Heading> heading = ground_.headings().of_step(cell, next);
  if (heading && ground_.step_fault(cell, next) == StepFault::none) {
    onward.heading = *heading;
    onward.by_step = ground_.step_cost(cell, next) + cost(next, heading);
  }
  onward_[ground_.map().index(cell)] = onward;
}

double FollowedRoutes::cost(Cell cell, std::optional<Headings::Heading> arrival) const {
  const Onward& onward = onward_[ground_.map().index(cell)];
  return std::min(onward.by_link, onward.by_step + ground_.headings().turn_cost(arrival, onward.heading));
}

}  // namespace pathproof::grid
