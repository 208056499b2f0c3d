#pragma once

#include <functional>

#include "model/built_in.h"
#include "results/results.h"

namespace pathproof::inline verify {

struct CheckOptions {
  std::vector<SolverSpec> solvers;
  /// One more solver, listed first.
  Port* port = nullptr;
  std::string port_name = "port";
  PathStyle path_style = PathStyle::cells;
  SearchSettings search;
  /// Replaces every solver's own bound.
  std::optional<double> bound;
  /// As in Space.
  bool expects_optimum = true;
  std::optional<double> tolerance;
  /// These two are as in Standard, for every solver.
  std::optional<double> shortest_bound;
  bool straight_lines = false;
  /// As in Standard.
  bool is_deterministic = false;
  bool certify = false;
  /// For the port.
  bool allows_partial = false;
  /// Failures keep their paths in any case, and so do this many queries at the start.
  std::size_t detailed_queries = 1;
  bool keep_paths = false;
  bool keep_port_paths = false;
  /// For the detailed queries.
  bool keep_expanded_places = false;
  /// Called after each search, of which there are searches_in() in all.
  std::function<void()> on_search;

  std::optional<std::uint64_t> expansion_limit() const {
    return search.max_expansions == kUnlimited ? std::nullopt : std::optional(search.max_expansions);
  }
  /// Its tolerances are looser than a built-in solver's, since ports often add up in single precision.
  Standard port_standard() const;
  Standard standard_for(const SolverSpec& solver) const;
};

/// Puts the queries through the reference, the solvers and the judge, one solver alive at a time in each thread. Only
/// the times depend on `threads`. Any of them may call `options.on_search`.
MapResult check_scenario(const Scenario& scenario, const CheckOptions& options, std::size_t threads = 1);

/// How many threads, from 1 to `jobs`, would pay for what each must prepare. A port gets one, since its answers may
/// depend on the order of the queries.
std::size_t threads_for(const Scenario& scenario, const CheckOptions& options, int jobs);

std::size_t searches_in(const Scenario& scenario, const CheckOptions& options);

}  // namespace pathproof::verify
