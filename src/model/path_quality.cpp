#include "model/path_quality.h"

#include <algorithm>

namespace pathproof::inline model {

void PathQuality::add(const Map& map, Verdict verdict, double cost, double optimum,
                      const std::optional<ShortestComparison>& shortest) {
  constexpr double kRounding = 1e-11;
  ++paths;
  if (verdict == Verdict::within_bound) {
    const std::string_view claim = map.claim_for_longer_paths();
    // Each claim begins with the weaker ones.
    if (!is_weighted || claim_for_longer_paths.starts_with(claim)) claim_for_longer_paths = claim;
    is_weighted = true;
  }
  needed_tolerance = needed_tolerance || (verdict == Verdict::optimal && cost > optimum * (1 + kRounding));
  if (!shortest) return;
  ++compared_with_shortest;
  worst_shortest_ratio = std::max(worst_shortest_ratio, shortest->ratio);
}

void PathQuality::add(const Caveats& caveats) {
  needed_tolerance = needed_tolerance || caveats.needed_tolerance;
  followed_ratio = std::max(followed_ratio, caveats.followed_ratio);
}

bool PathQuality::has_needless_turns() const {
  constexpr double kRounding = 1e-9;
  return followed_ratio > 1 + kRounding;
}

bool PathQuality::all_are_shortest() const {
  constexpr double kSinglePrecision = 1e-6;
  return compared_with_shortest == paths && worst_shortest_ratio <= 1 + kSinglePrecision;
}

}  // namespace pathproof::model
