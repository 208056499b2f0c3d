#pragma once

#include <optional>

#include "spaces/grid/gate/reading.h"

namespace pathproof::grid {

/// Looks for the costs under which a port's answers are all right: the length of a diagonal, the charge, the cost model
/// and the turn cost. It also allows for partial paths.
class PricingSearch {
 public:
  explicit PricingSearch(const Standard& standard) : standard_(standard) {}

  /// The plainest reading that moves as `movement` does, and under which no answer fails.
  std::optional<Reading> fit(const Observations& evidence, const Reading& movement);

 private:
  bool fits(const Observations& evidence, const Reading& reading);

  Standard standard_;
  /// Of the evidence, small maps that have refuted a reading. There are thousands of readings, and a few of these
  /// refute nearly all.
  Observations refuters_;
};

}  // namespace pathproof::grid
