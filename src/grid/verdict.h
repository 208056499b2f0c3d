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
};
inline constexpr Names<Verdict, 9> kVerdictNames{{"optimal", "within_bound", "no_path", "suboptimal", "illegal",
                                                  "missed_path", "wrong_cost", "over_budget", "reference_error"}};

constexpr bool passes(Verdict verdict) {
  return verdict == Verdict::optimal || verdict == Verdict::within_bound || verdict == Verdict::no_path;
}

}  // namespace pathproof
