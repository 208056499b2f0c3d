#pragma once

#include <cassert>
#include <optional>

#include "gate/gate_space.h"
#include "gate/task_cases.h"
#include "model/standard.h"

namespace pathproof::inline gate {

inline constexpr std::size_t kDefaultCases = 1500;

struct GateOptions {
  std::shared_ptr<const GateSpace> space;
  Standard standard;
  /// How many seeded maps follow the traps and the exhaustive ones. The run ends at the first of these two limits.
  std::size_t seeded_cases = kDefaultCases;
  std::optional<double> seconds;
  Task task = Task::path;
  /// The port may expand this many times what the built-in A* does, over the whole run.
  std::optional<double> max_work;

  bool has_states() const { return space->with_states() != nullptr; }
  const GateSpaceWithStates& with_states() const {
    assert(has_states());
    return *space->with_states();
  }
  /// The space's case, with queries for the task.
  Case case_at(std::size_t index) const { return with_task(space->case_at(index), task); }
};

}  // namespace pathproof::gate
