#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "model/built_in.h"
#include "spaces/grid/solvers/moves/move_table.h"
#include "spaces/grid/solvers/options.h"

namespace pathproof::grid {

using SolverFactory = std::unique_ptr<Solver>(const MoveTable&, const SearchOptions&);

struct SolverInfo {
  std::string_view name;
  SolverFactory* make = nullptr;
  Promise promise = Promise::weighted;
  PathStyle style = PathStyle::cells;
  bool is_default = false;
  /// Roughly how many searches take as long as preparing it. It decides when a second thread is worth it.
  std::size_t preparation = 2;
  /// The same algorithm over headings, for a turn cost. Null for one that needs a square grid without it.
  SolverFactory* make_turning = nullptr;
};

SolverFactory make_astar, make_jps, make_hpa, make_theta, make_flow, make_bidirectional, make_sparse_hpa, make_direct,
    make_navmesh, make_funnel, make_turning_astar, make_turning_bidirectional, make_turning_flow;
/// Wraps a built-in solver so that its paths are shortened by line of sight, and never made costlier.
std::unique_ptr<Solver> with_smoothing(std::unique_ptr<Solver> solver, const MoveTable& table);

std::span<const SolverInfo> all_solvers();
const SolverInfo* find_solver(std::string_view name);

/// The style of its paths under these options. For one that is_any_angle, compile the table with true lengths.
PathStyle style_of(const SolverInfo& info, const SearchOptions& options);
/// Why it cannot keep its promise under these rules, if it cannot.
std::optional<std::string> why_unsuited(const SolverInfo& info, const SearchOptions& options, const Rules& rules);

/// Prepares a solver, smoothed if the options say so. The table must outlive it.
std::unique_ptr<Solver> make_solver(const SolverInfo& info, const MoveTable& table, const SearchOptions& options);

}  // namespace pathproof::grid
