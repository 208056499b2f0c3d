#pragma once

#include <functional>
#include <span>

#include "results/results.h"
#include "search/solvers.h"

namespace pathproof {

struct CheckOptions {
  std::vector<const SolverInfo*> solvers;
  SearchOptions search;
  /// Replaces every solver's own bound.
  std::optional<double> bound;
  std::optional<double> tolerance;
  bool certify = false;
  /// Failures and the first query keep their paths in any case.
  bool keep_paths = false;
  /// For the first query.
  bool keep_expanded_cells = false;
  /// Called after each search, of which there are searches_in() in all.
  std::function<void()> on_search;
};

/// Puts every query through the reference, the solvers and the judge. One solver is alive at a time.
MapResult check_scenario(const Scenario& scenario, const CheckOptions& options);

std::size_t searches_in(const Scenario& scenario, const CheckOptions& options);

}  // namespace pathproof
