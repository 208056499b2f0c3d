#pragma once

#include "base/names.h"

namespace pathproof::inline model {

enum class Verdict {
  optimal,
  within_bound,
  no_path,
  suboptimal,
  illegal,
  missed_path,
  wrong_cost,
  over_budget,
  reference_error,
  crash,
  timeout,
  protocol,
  skipped,
  slack,
  unrepeatable,
};
inline constexpr Names<Verdict, 15> kVerdictNames{{"optimal", "within_bound", "no_path", "suboptimal", "illegal",
                                                   "missed_path", "wrong_cost", "over_budget", "reference_error",
                                                   "crash", "timeout", "protocol", "skipped", "slack", "unrepeatable"}};

/// A path beside the true shortest one, which may bend anywhere and not only at the centres of cells.
struct ShortestComparison {
  /// Of the true shortest path.
  double cost = 0;
  double ratio = 1;
  /// The path failed for this ratio, and not for its ratio to the grid's optimum.
  bool is_over_bound = false;

  friend bool operator==(const ShortestComparison&, const ShortestComparison&) = default;
};

/// What a pass for a range or a field must own up to, since its cost does not show it.
struct Caveats {
  bool needed_tolerance = false;
  /// Under a turn cost, each arrow is judged as a first move. This is the most that an agent pays, over the optimum, if
  /// it only follows them.
  double followed_ratio = 1;
};

/// The port gave no answer that could be judged.
constexpr bool is_breakdown(Verdict verdict) {
  return verdict == Verdict::crash || verdict == Verdict::timeout || verdict == Verdict::protocol;
}

/// `skipped` fails nothing, and is not counted as a pass in any total.
constexpr bool passes(Verdict verdict) {
  return verdict == Verdict::optimal || verdict == Verdict::within_bound || verdict == Verdict::no_path ||
         verdict == Verdict::skipped;
}

}  // namespace pathproof::model
