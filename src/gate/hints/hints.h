#pragma once

#include <optional>

#include "gate/hints/evidence.h"

namespace pathproof::inline gate {

/// A way to read the question or the answers under which all the failures, and all the passes, are right. It has a
/// hint for each cause that it involves, or none if there is no such way.
std::vector<Hint> reread(Evidence evidence);
/// The same for some of the failures of a port that has another fault too. No flags would make that one pass.
std::vector<Hint> reread_one_group(const Evidence& evidence);

/// Whether the shrunk failure needs what came before it.
std::optional<Hint> find_stale_state(Evidence& evidence);

/// The most specific of what the failures have in common, and of what the space's own experiments show.
std::optional<Hint> find_pattern(Evidence evidence);

/// The hints that hold in any space: from the ends of the failing queries, from limits that they pass, and from the
/// form of the answers.
void find_common_patterns(Evidence& evidence);
/// Rereadings for the nearest goal, a range or a field.
void reread_for_the_task(Evidence& evidence);

}  // namespace pathproof::gate
