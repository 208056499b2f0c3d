#include "spaces/grid/judge/grid_states.h"

#include <span>

#include <fmt/format.h>

namespace pathproof::grid {

std::optional<std::size_t> GridStates::index_of(Place place) const {
  const bool is_inside = place.x >= 0 && place.y >= 0 && place.x < grid_.width() && place.y < grid_.height();
  return is_inside && Place(cell_at(place)) == place ? std::optional(grid_.index(cell_at(place))) : std::nullopt;
}

void GridStates::list_moves(State from, std::vector<Move>& moves) const {
  const std::size_t count = headings();
  const Cell here = cell_of(from / count);
  const std::optional<Headings::Heading> before =
      from % count == 0 ? std::nullopt : std::optional(static_cast<int>(from % count) - 1);
  for (const Cell way : std::span(kCompass).first(ground_.directions())) {
    const Cell next = here + way;
    if (ground_.step_fault(here, next) != StepFault::none) continue;
    Move& move = moves.emplace_back(Move{static_cast<State>(grid_.index(next) * count), ground_.step_cost(here, next)});
    if (count == 1) continue;
    const Headings::Heading after = ground_.headings().of_step(here, next).value();
    move = {move.to + 1 + after, move.cost + ground_.headings().turn_cost(before, after)};
  }
  for (const Link& link : grid_.links_from(here)) {
    if (grid_.is_open(link.to)) moves.push_back({first_state(grid_.index(link.to)), link.cost});
  }
}

std::string GridStates::name_of(Place place) const {
  return fmt::format("({},{})", place.x, place.y);
}

}  // namespace pathproof::grid
