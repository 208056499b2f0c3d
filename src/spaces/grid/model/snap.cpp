#include "spaces/grid/model/snap.h"

#include <utility>

#include "spaces/grid/judge/nearest.h"

namespace pathproof::grid {

std::size_t snap_ends(GridScenario& scenario) {
  Grid map = scenario.grid;
  Ground ground(map, scenario.rules);
  std::size_t moved = 0;
  const auto snap = [&](Place& place) -> std::optional<Place> {
    const Cell end = cell_at(place);
    if (!map.contains(end) || ground.grid().is_open(end)) return std::nullopt;
    const std::optional<Cell> nearest = nearest_open_cell(ground, end);
    if (!nearest) return std::nullopt;
    ++moved;
    return std::exchange(place, *nearest);
  };
  for (Query& query : scenario.queries) {
    for (const Edit& edit : query.edits) {
      map.set_cost(cell_at(edit.place), edit.cost);
      ground.note_edit(cell_at(edit.place));
    }
    if (!scenario.rules.allows_blocked_start() && query.has_start()) query.blocked_start = snap(query.start);
    if (query.budget) {
      query.goal = query.start;
    } else if (!scenario.rules.allows_blocked_goal()) {
      Path goals(query.all_goals().begin(), query.all_goals().end());
      for (Place& goal : goals) {
        if (const std::optional<Place> blocked = snap(goal)) query.blocked_goal = blocked;
      }
      query.set_goals(goals);
    }
    if ((query.blocked_start || query.blocked_goal) && query.expect.is_for_a_blocked_end())
      query.expect = {Expectation::Kind::waived};
  }
  return moved;
}

}  // namespace pathproof::grid
