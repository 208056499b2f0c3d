#include <fmt/format.h>
#include <algorithm>
#include <array>

#include "spaces/grid/cases/reshape.h"
#include "spaces/grid/gate/hints/finders.h"

namespace pathproof::grid {
namespace {

constexpr int kPlaces = 17;
constexpr std::array kLargeChunks{20, 24, 32, 64};
constexpr std::size_t kLargestMoved = 2500;

/// Whether the shrunk failure fails too with its cells moved so far right and down, inside a square map of wall.
std::optional<bool> fails_at(Evidence& evidence, const GridScenario& map, int offset) {
  // Hexes keep their neighbours only under a move by an even number.
  if (map.rules.has_hexes()) offset *= 2;
  const int side = std::max(map.grid.width(), map.grid.height()) + offset + 1 + offset % 5;
  const std::optional<Observation> seen =
      evidence.experiments.run(to_model(padded(map, {offset, offset}, {side, side})));
  return seen ? std::optional(!seen->passed()) : std::nullopt;
}

/// A wrong stride or bound still shows when the map grows along just one of its axes.
bool passes_on_any_larger_map(Evidence& evidence, const GridScenario& map) {
  const Cell size{map.grid.width(), map.grid.height()};
  return std::ranges::all_of(std::array{Cell{size.x + kPlaces, 0}, Cell{0, size.y + kPlaces}}, [&](Cell more) {
    const std::optional<Observation> seen = evidence.experiments.run(to_model(padded(map, {}, size + more)));
    return seen && seen->passed();
  });
}

/// Code that takes the index 0 for "none" fails at the first cell only, whatever part of it does so.
bool needs_the_first_cell(Evidence& evidence, const GridScenario& map) {
  const Cell size{map.grid.width(), map.grid.height()};
  return map.grid.is_open({0, 0}) &&
         std::ranges::all_of(std::array{Cell{2, 0}, Cell{0, 2}},
                             [&](Cell offset) {
                               const std::optional<Observation> seen =
                                   evidence.experiments.run(to_model(padded(map, offset, size + offset)));
                               return seen && seen->passed();
                             }) &&
         !passes_on_any_larger_map(evidence, map);
}

/// A fault in the search itself cannot tell where on a walled map the same cells lie.
void slide(Evidence& evidence) {
  const GridScenario map = from_model(evidence.example.failure.alone());
  if (map.grid.costs().size() > kLargestMoved) return;
  std::vector<int> failing;
  for (int offset = 1; offset <= kPlaces; ++offset) {
    const std::optional<bool> fails = fails_at(evidence, map, offset);
    if (!fails) return;
    if (*fails) failing.push_back(offset);
  }
  const auto has_period = [&](int period) {
    return period > 1 && std::ranges::count(failing, period - 1) == 0 && fails_at(evidence, map, period) == true &&
           fails_at(evidence, map, 2 * period) == true;
  };
  std::vector<int> periods = failing;
  periods.insert(periods.end(), kLargeChunks.begin(), kLargeChunks.end());
  const auto period = 2 * failing.size() > kPlaces ? periods.end() : std::ranges::find_if(periods, has_period);
  // Among costly paths, a heuristic or a tie that depends on the coordinates moves a failure too.
  const bool is_costly = evidence.kind().verdict == Verdict::suboptimal;
  if (is_costly && !lacks_a_step(evidence.experiments, evidence.example.failure)) return;
  if (period != periods.end() && *period >= 4 && evidence.kind().verdict != Verdict::crash) {
    evidence.add(kHierarchyCause, 0.87,
                 fmt::format("inside a larger map, the same cells fail again when they are moved by {} or {}, and pass "
                             "at most places between",
                             *period, 2 * *period));
  } else if (failing.empty() && passes_on_any_larger_map(evidence, map)) {
    if (evidence.kind().verdict == Verdict::missed_path || evidence.kind().fault == kWrongEnd)
      evidence.add(kTerminationCause, 0.89,
                   "the same cells pass once wall is added to the right of them, or below: it seems to give up at a "
                   "limit that grows with the map's size");
  } else if (failing.empty() && !needs_the_first_cell(evidence, map)) {
    evidence.add(
        kAxesCause, 0.89,
        fmt::format("the same cells pass at all {} places inside a square map with a border of wall", kPlaces));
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
