#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/map.h"

namespace pathproof::inline gate {

/// A way to estimate the cost that is left. Whether it is a mistake depends on the rules, so the gate finds that out.
struct KnownEstimate {
  using Function = std::function<double(Place from, Place goal)>;

  /// Completes "whose estimate is".
  std::string words;
  /// The map must outlive the function.
  std::function<Function(const Map&)> on;
  /// People often multiply this one by a weight.
  bool is_often_weighted = false;
};

/// What a search takes the cost so far to be after a step: `carried` times the cost before it, plus `step`.
struct StepPrice {
  double step = 0;
  double carried = 1;
};

/// A wrong way to price a step.
struct KnownPricing {
  /// Completes "a search that".
  std::string words;
  std::function<StepPrice(const Map&, Place from, Place to, double true_cost)> price;
};

struct KnownMistakes {
  std::vector<KnownEstimate> estimates;
  std::vector<KnownPricing> pricings;
};

}  // namespace pathproof::gate
