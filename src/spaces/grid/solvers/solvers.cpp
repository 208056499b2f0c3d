#include "spaces/grid/solvers/solvers.h"
#include "spaces/grid/combinations.h"

#include <array>
#include <cassert>

namespace pathproof::grid {
namespace {

constexpr std::array<SolverInfo, 10> kSolvers{{
    {"astar", make_astar, Promise::weighted, PathStyle::cells, true, 2, make_turning_astar},
    {"jps", make_jps, Promise::weighted, PathStyle::cells, true, 16},
    {"hpa", make_hpa, Promise::weighted, PathStyle::cells, true, 256},
    {"theta", make_theta, Promise::weighted, PathStyle::any_angle, true},
    {"flow", make_flow, Promise::whole_field, PathStyle::cells, true, 2, make_turning_flow},
    {"bidirectional", make_bidirectional, Promise::weighted, PathStyle::cells, false, 2, make_turning_bidirectional},
    {"hpa-sparse", make_sparse_hpa, Promise::some_path, PathStyle::cells, false, 256},
    {"direct", make_direct, Promise::straight_line, PathStyle::any_angle, false},
    {"navmesh", make_navmesh, Promise::shortest_line, PathStyle::continuous, false, 16},
    {"funnel", make_funnel, Promise::some_path, PathStyle::continuous, false, 64},
}};

}  // namespace

std::span<const SolverInfo> all_solvers() {
  return kSolvers;
}

const SolverInfo* find_solver(std::string_view name) {
  for (const SolverInfo& info : kSolvers) {
    if (info.name == name) return &info;
  }
  return nullptr;
}

PathStyle style_of(const SolverInfo& info, const SearchOptions& options) {
  return options.smooth && info.style != PathStyle::continuous ? PathStyle::any_angle : info.style;
}

std::optional<std::string> why_unsuited(const SolverInfo& info, const SearchOptions& options, const Rules& rules) {
  if (is_any_angle(style_of(info, options))) return why_no_lines(rules);
  if (info.make_turning != nullptr) return std::nullopt;
  if (rules.has_hexes()) return "it needs square cells";
  if (rules.charges_turns()) return "it keeps no heading, which a turn cost needs";
  if (rules.adds_to_diagonals()) return "it needs a diagonal step to cost a fixed multiple of a straight one";
  return std::nullopt;
}

std::unique_ptr<Solver> make_solver(const SolverInfo& info, const MoveTable& table, const SearchOptions& options) {
  assert(!why_unsuited(info, options, table.rules()));
  auto solver = (table.rules().charges_turns() ? info.make_turning : info.make)(table, options);
  // A mesh solver does its own smoothing.
  return options.smooth && info.style != PathStyle::continuous ? with_smoothing(std::move(solver), table)
                                                               : std::move(solver);
}

}  // namespace pathproof::grid
