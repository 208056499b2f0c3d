#pragma once

#include <optional>
#include <vector>

#include "gate/observation.h"
#include "gate/traces/front_replay.h"

namespace pathproof::inline gate {

/// One answer's trace, replayed. Entries of a search from both ends are sorted into its two fronts by their costs.
struct TraceReplay {
  /// From the start or, for a search that runs only backwards, from the goal.
  FrontReplay front;
  std::optional<FrontReplay> other_front;
  /// Beside each expansion, the true cost to its front's far end, in the trace's units.
  std::vector<double> costs_to_go;
  std::size_t places = 0;
  bool is_backward = false;
  /// The cost so far with which the trace begins. Any is harmless to the search, so it is taken off all the others.
  double first_cost = 0;
  bool has_walls = false;
};

/// None if there is no trace, or it is not one of a search between this query's ends. `scale` is what the port
/// multiplies all costs by. The observation's map must outlive the replay.
std::optional<TraceReplay> replay_trace(const Observation& seen, double scale, double bound);

/// What most of these traces multiply their first step's cost by, as 10 for steps of 10 and 14. Otherwise 1.
double scale_of_traces(const std::vector<Observation>& traced);

}  // namespace pathproof::gate
