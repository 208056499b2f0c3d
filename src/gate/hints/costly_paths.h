#pragma once

#include <optional>

#include "gate/models/tournament.h"

namespace pathproof::inline gate {

/// For legal paths that cost too much, where no model won: changes the failing maps in ways that each leave only some
/// causes able to act. Adds a hint if one cause is left, and otherwise returns those that are. `all_failures` are the
/// port's, of every kind.
std::optional<Doubt> experiment_on_costly_paths(Evidence& evidence, const Contest& contest,
                                                const Observations& all_failures);

}  // namespace pathproof::gate
