#include "spaces/grid/fields/turning_field.h"

#include <algorithm>
#include <stdexcept>

#include "judge/costs.h"
#include "spaces/grid/judge/turning.h"

namespace pathproof::grid {

TurningField::TurningField(const Grid& grid, const Rules& rules, const Field& field) : table_(grid, rules) {
  Budget unlimited;
  if (field.kind == Field::Kind::outward) {
    search_.flood_from(field.sources, unlimited);
    return;
  }
  search_.flood_to(field.sources, unlimited);
  if (const auto flaw = check_turning_field(Ground(grid, rules), field.sources, costs()))
    throw std::logic_error(our_bug(flaw->reason));
}

std::pair<double, Cell> TurningField::best_in(Cell cell) const {
  // Of equals, this takes the first, which has no heading.
  const Node best =
      std::ranges::min(search_.graph().states_in(cell), {}, [&](Node state) { return search_.cost(state); });
  const double distance = search_.cost(best);
  return {distance, distance == kUnreached ? cell : search_.graph().cell(search_.parent(best))};
}

}  // namespace pathproof::grid
