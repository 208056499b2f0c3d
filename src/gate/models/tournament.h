#pragma once

#include <string>
#include <vector>

#include "gate/hints/evidence.h"

namespace pathproof::inline gate {

// Most faults of a search look alike from outside: the path is legal, but costs more. A model that reproduces some
// failures proves nothing, since most faulty searches agree on small maps. So the model that fits the first pass best
// must then predict the port's answers on maps that it was not fitted to, which are chosen so that it and its closest
// rivals predict different ones.

struct Contest {
  /// One for each cause that won.
  std::vector<Explanation> explanations;
  /// Where none did: the causes of the model that came closest, if any came near.
  std::vector<Cause> closest;
  /// Set when a model predicted the port well, but so did one with another cause.
  std::optional<Doubt> draw;
};

/// For legal paths that cost too much, and for wrong ranges and fields. It is empty for any other failure.
Contest hold_contest(const Evidence& evidence);

}  // namespace pathproof::gate
