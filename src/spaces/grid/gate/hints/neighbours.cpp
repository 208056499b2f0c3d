#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "spaces/grid/gate/hints/finders.h"

namespace pathproof::grid {
namespace {

/// Visits the two cells of each hop that is within one row and one column.
template <class Visit>
void for_each_short_hop(const Observation& seen, Visit visit) {
  Point last = seen.start;
  for (const Point point : seen.answer.path) {
    const Point from = std::exchange(last, point);
    if (std::abs(from.x) < kMaxSide && std::abs(from.y) < kMaxSide &&
        std::max(std::abs(point.x - from.x), std::abs(point.y - from.y)) == 1)
      visit(cell_at(from), cell_at(point));
  }
}

bool joins_hexes_that_are_apart(const Observation& seen) {
  bool found = false;
  for_each_short_hop(seen, [&](Cell from, Cell to) {
    found = found || (!share_a_side(rules_of(seen).hex, from, to) && !grid_of(seen).link_cost(from, to));
  });
  return found;
}

/// A table of offsets with a wrong or missing entry for one kind of line.
void find_unused_neighbour(Evidence& evidence, Hex hex) {
  std::array<std::array<std::size_t, kCompass.size()>, 2> steps{};
  for (const Observation* seen : evidence.passes)
    for_each_short_hop(
        *seen, [&](Cell from, Cell to) { ++steps[is_shifted(hex, from) ? 1 : 0].at(compass_index(to - from)); });
  for (const Cell cell : {Cell{0, 0}, Cell{1, 1}}) {
    for_each_side(hex, cell, [&](Cell next) {
      const std::size_t back = steps[is_shifted(hex, next) ? 1 : 0][compass_index(cell - next)];
      if (steps[is_shifted(hex, cell) ? 1 : 0][compass_index(next - cell)] > 0 || back < 50) return;
      evidence.add(kNeighboursCause, 0.93,
                   fmt::format("no path takes the step {} from an {} {}, though the step back is taken {} times",
                               to_string(next - cell), cell.x == 0 ? "even" : "odd",
                               shifts_columns(hex) ? "column" : "row", back));
    });
  }
}

}  // namespace

void find_wrong_neighbours(Evidence& evidence) {
  const CaseOptions& cases = cases_of(evidence);
  const Verdict verdict = evidence.kind().verdict;
  const std::optional<PathFault> fault = kPathFaultNames.parse(evidence.kind().fault);
  const bool lacks_a_move = verdict == Verdict::missed_path || verdict == Verdict::suboptimal;
  if (fault == PathFault::thin_wall)
    evidence.add_for_all(kNeighboursCause, 0.9, "the first bad step crosses a thin wall");
  if (cases.thin_walls && (lacks_a_move || fault == PathFault::cut_corner))
    only_where(evidence, kNeighboursCause, 0.92, "on maps with thin walls",
               [](const Observation& seen) { return grid_of(seen).has_thin_walls(); });
  if (!cases.rules.has_hexes()) return;
  if (fault == PathFault::gap && evidence.all_failures(joins_hexes_that_are_apart))
    evidence.add_for_all(kNeighboursCause, 0.93,
                         "the path steps between cells that touch on a square grid, but are no neighbours as hexes");
  if (lacks_a_move && evidence.options().standard.style == PathStyle::cells)
    find_unused_neighbour(evidence, cases.rules.hex);
}

}  // namespace pathproof::grid
