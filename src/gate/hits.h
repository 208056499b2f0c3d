#pragma once

#include <cstddef>

namespace pathproof::inline gate {

/// Of so many experiments, how many came out in the way that was looked for.
struct Hits {
  /// A share of fewer than this is not trusted.
  static constexpr std::size_t kFewestTried = 12;

  std::size_t tried = 0;
  std::size_t hits = 0;

  void add(bool is_hit) {
    ++tried;
    hits += is_hit ? 1 : 0;
  }
  std::size_t misses() const { return tried - hits; }
  double share() const { return static_cast<double>(hits) / static_cast<double>(tried); }
  /// However few were tried.
  bool reach(double least) const { return static_cast<double>(hits) >= least * static_cast<double>(tried); }
  bool is_at_most(double most) const { return tried >= kFewestTried && share() <= most; }
  bool is_at_least(double least) const { return tried >= kFewestTried && share() >= least; }
};

}  // namespace pathproof::gate
