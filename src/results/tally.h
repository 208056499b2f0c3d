#pragma once

#include <map>
#include <string>
#include <vector>

#include "results/results.h"

namespace pathproof {

/// One solver's figures over many queries.
struct SolverTally {
  std::string name;
  std::size_t queries = 0;
  std::size_t failed = 0;
  /// Not among the queries. The reason is that of the first.
  std::size_t skipped = 0;
  std::string skip_reason;
  std::optional<double> worst_ratio;
  std::optional<double> worst_shortest_ratio;
  /// Both over the queries for which the solver gave a count.
  std::optional<std::uint64_t> expanded;
  std::uint64_t reference_expanded = 0;
  double prepare_micros = 0;
  /// Counts by time, in steps of 1%, so that memory does not grow with the queries.
  std::map<int, std::size_t> times;
  double worst_micros = 0;

  /// The time that this share of the queries stayed within.
  double quantile(double share) const;
};

/// Figures by solver over any number of maps. The reference comes first, and fails where an expectation is unmet.
class Tally {
 public:
  void add(const MapResult& map);
  const std::vector<SolverTally>& solvers() const { return solvers_; }

 private:
  SolverTally& named(const std::string& name);

  std::vector<SolverTally> solvers_;
};

}  // namespace pathproof
