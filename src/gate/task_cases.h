#pragma once

#include "gate/gate_space.h"

namespace pathproof::inline gate {

/// Turns a case's trips into queries for another task, on the same map and with the same edits. They aim at what that
/// task gets wrong: goals that nearly tie or cannot be reached, and budgets that end on a place or just before it. The
/// case may be left with no query. Any task but a path needs a space with states.
Case with_task(Case paths, Task task);

}  // namespace pathproof::gate
