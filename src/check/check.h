#pragma once

#include <functional>
#include <span>

#include "grid/port.h"
#include "results/results.h"
#include "search/solvers.h"

namespace pathproof {

struct CheckOptions {
  std::vector<const SolverInfo*> solvers;
  /// One more solver, listed first.
  Port* port = nullptr;
  std::string port_name = "port";
  PathStyle path_style = PathStyle::cells;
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

  double port_bound() const { return bound.value_or(std::max(search.weight, 1.0)); }
};

/// Puts every query through the reference, the solvers and the judge. One solver is alive at a time.
MapResult check_scenario(const Scenario& scenario, const CheckOptions& options);

std::size_t searches_in(const Scenario& scenario, const CheckOptions& options);

}  // namespace pathproof
