#include <fmt/format.h>

#include <array>

#include "spaces/grid/gate/hints/finders.h"

namespace pathproof::grid {
namespace {

/// A search with one state for each cell keeps only the cheapest way into it. Whether the best route needs another, or
/// one that is no cheaper than another, somewhere along it.
bool needs_a_second_way_in(const Observation& seen) {
  const MoveTable table(grid_of(seen), rules_of(seen));
  if (!table.is_open(table.node(start_of(seen)))) return true;
  HeadingSearch search(table);
  Budget unlimited;
  search.flood_from(std::array{start_of(seen)}, unlimited);
  const Path& route = seen.reference.path;
  for (std::size_t i = 1; i + 1 < route.size(); ++i) {
    const Cell cell = cell_at(route[i]);
    const Node taken = search.graph().state(cell, compass_index(cell - cell_at(route[i - 1])));
    for (const Node other : search.graph().states_in(cell)) {
      if (other != taken && search.cost(other) <= search.cost(taken) * (1 + 1e-9)) return true;
    }
  }
  return false;
}

}  // namespace

void try_without_turn_cost(Evidence& evidence) {
  if (!cases_of(evidence).rules.charges_turns() || evidence.kind().verdict != Verdict::suboptimal) return;
  const Observations sample = sample_of(of_size(evidence.failures, 1, 2500), 200);
  if (sample.size() < 20 || count_where(sample, needs_a_second_way_in) < sample.size()) return;
  std::size_t tried = 0;
  std::size_t now_passing = 0;
  for (const Observation* seen : sample_of(sample, 24)) {
    GridScenario scenario = from_model(seen->alone());
    scenario.rules.turn_cost = 0;
    const std::optional<Observation> again = evidence.experiments.run(to_model(scenario));
    tried += again ? 1 : 0;
    now_passing += again && again->passed() ? 1 : 0;
  }
  // A port may have a turn cost of its own, whatever it is told.
  const bool is_turns_alone = tried > 0 && now_passing == tried;
  evidence.add(
      kHeadingCause, is_turns_alone ? 0.9 : 0.75,
      fmt::format("in each of {} failures, the best route enters some cell by a way that costs no less than another{}; "
                  "a search with one state for each cell, and not for each heading in it, loses that route",
                  sample.size(), is_turns_alone ? ", and with turns free the port is right" : ""));
}

}  // namespace pathproof::grid
