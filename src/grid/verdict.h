#pragma once

#include "grid/names.h"

namespace pathproof {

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
};
inline constexpr Names<Verdict, 13> kVerdictNames{{"optimal", "within_bound", "no_path", "suboptimal", "illegal",
                                                   "missed_path", "wrong_cost", "over_budget", "reference_error",
                                                   "crash", "timeout", "protocol", "skipped"}};

/// The port gave no answer that could be judged.
constexpr bool is_breakdown(Verdict verdict) {
  return verdict == Verdict::crash || verdict == Verdict::timeout || verdict == Verdict::protocol;
}

/// `skipped` fails nothing, and is not counted as a pass in any total.
constexpr bool passes(Verdict verdict) {
  return verdict == Verdict::optimal || verdict == Verdict::within_bound || verdict == Verdict::no_path ||
         verdict == Verdict::skipped;
}

}  // namespace pathproof
