#include <fmt/format.h>

#include "spaces/grid/cases/reshape.h"
#include "spaces/grid/gate/hints/finders.h"

namespace pathproof::grid {
namespace {

constexpr int kPlaces = 17;
constexpr std::size_t kLargestMoved = 2500;

/// A fault in the search itself cannot tell where on a walled map the same cells lie.
void slide(Evidence& evidence) {
  const GridScenario map = from_model(evidence.example.failure.alone());
  if (map.grid.costs().size() > kLargestMoved) return;
  int failed = 0;
  for (int place = 1; place <= kPlaces; ++place) {
    // Hexes keep their neighbours only under a move by an even number.
    const int offset = map.rules.has_hexes() ? 2 * place : place;
    const int side = std::max(map.grid.width(), map.grid.height()) + offset + 1 + place % 5;
    const std::optional<Observation> seen =
        evidence.experiments.run(to_model(padded(map, {offset, offset}, {side, side})));
    if (!seen) return;
    failed += seen->passed() ? 0 : 1;
  }
  if (failed == 0) {
    evidence.add(
        kAxesCause, 0.89,
        fmt::format("the same cells pass at all {} places inside a square map with a border of wall", kPlaces));
  } else if (failed < kPlaces && evidence.kind().verdict != Verdict::crash) {
    evidence.add(kHierarchyCause, 0.87,
                 fmt::format("the same cells fail at {} of {} places inside a larger map, and pass at the others",
                             failed, kPlaces));
  }
}

/// Two steps that any port gets right, as far from the origin as the failure reaches.
void go_far(Evidence& evidence) {
  const Grid& grid = grid_of(evidence.example.failure);
  if (std::max(grid.width(), grid.height()) < 60) return;
  GridScenario easy{Grid(2, 2), cases_of(evidence).rules, {{{0, 0}, {1, 1}}}};
  easy.rules.agent_size = 1;
  const Cell size{grid.width() + 2, grid.height() + 2};
  const std::optional<Observation> near = evidence.experiments.run(to_model(easy));
  const std::optional<Observation> far = evidence.experiments.run(to_model(padded(easy, size - Cell{2, 2}, size)));
  if (near && far && near->passed() && !far->passed()) {
    evidence.add(kAxesCause, 0.93,
                 fmt::format("an open 2x2 room passes at (0,0), but fails at {}, as narrow integers would",
                             to_string(size - Cell{2, 2})));
  }
}

}  // namespace

void move_the_map(Evidence& evidence) {
  if (!evidence.example.confirmed || evidence.example.needs_history || evidence.kind().verdict == Verdict::timeout)
    return;
  go_far(evidence);
  slide(evidence);
}

}  // namespace pathproof::grid
