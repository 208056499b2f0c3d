#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "spaces/grid/fields/field.h"
#include "spaces/grid/judge/grid_states.h"
#include "spaces/grid/model/grid_oracle.h"

// The oracle's part in ranges and fields.

namespace pathproof::grid {
namespace {

/// Up to a goal, a dead end, a bad arrow's end, or the first cell that comes again.
Path follow_arrows(const Grid& grid, const Field& field, Cell cell) {
  Path route{cell};
  for (std::set<Cell> seen;
       grid.is_open(cell) && seen.insert(cell).second && field.arrows[grid.index(cell)] != Cell{};) {
    cell = cell + field.arrows[grid.index(cell)];
    route.push_back(cell);
    if (std::ranges::count(field.sources, cell) > 0) break;
  }
  return route;
}

}  // namespace

std::unique_ptr<StateSpace> GridOracle::states_for(const Query& query) {
  open_ends(query);
  return std::make_unique<GridStates>(ground_);
}

Field GridOracle::blank_field(const Query& query) {
  open_ends(query);
  Field field{.kind = query.budget ? Field::Kind::outward : Field::Kind::to_goal,
              .max_distance = query.budget.value_or(kNoLimit)};
  for (const Place end : query.ends()) {
    if (ground_.grid().is_open(cell_at(end))) field.sources.push_back(cell_at(end));
  }
  return field;
}

Field GridOracle::flood(const Query& query) {
  Field field = blank_field(query);
  if (!field.sources.empty()) return compute_field(ground_.map(), ground_.rules(), std::move(field));
  field.distances.assign(ground_.map().costs().size(), kNoRoute);
  field.arrows.resize(field.distances.size());
  return field;
}

Judgement GridOracle::judge_field(const Query& query, const FieldAnswer& answer, const Standard& standard) {
  Field field = with_answer(blank_field(query), answer);
  const GridStates states(ground_);
  for (std::size_t i = 0; i < answer.arrows.size(); ++i) {
    const std::optional<Place> arrow = answer.arrows[i];
    if (!arrow || !states.can_stand(i) || offset_of_arrow(*arrow)) continue;
    return judgement_of({kFieldFaults.front(),
                         {states.place_at(i)},
                         fmt::format("the arrow {} points at no cell", states.name_of(*arrow))},
                        states.name_of(states.place_at(i)));
  }
  const FieldVerdict verdict =
      verify_field(ground_.map(), ground_.rules(), field, standard.bound.value_or(1), standard.tolerance);
  if (verdict.findings.empty()) return judgement_of_a_pass(verdict);
  const Place blamed = verdict.findings.front().places.front();
  Judgement judgement = judgement_of(verdict.findings.front(), states.name_of(blamed));
  judgement.followed = follow_arrows(ground_.grid(), field, cell_at(blamed));
  return judgement;
}

}  // namespace pathproof::grid
