#include "report/text/claims.h"

#include <fmt/format.h>

#include "base/text.h"
#include "report/text/table.h"

namespace pathproof::inline report {

bool claims_only_the_grid(const PathQuality& quality, bool is_users) {
  return quality.is_any_angle && is_users && !quality.is_weighted && !quality.all_are_shortest();
}

std::string claim_for(const PathQuality& quality, bool is_users) {
  if (!quality.claim_for_longer_paths.empty()) return fmt::format("OK: {},", quality.claim_for_longer_paths);
  if (quality.is_weighted) return "OK (weighted):";
  if (quality.has_needless_turns()) return "OK: each arrow is a best first move,";
  if (claims_only_the_grid(quality, is_users))
    return fmt::format("OK: no longer than the grid's optimum{},",
                       quality.needed_tolerance ? " within the tolerance" : "");
  return quality.needed_tolerance ? "OK: optimal within the tolerance," : "OK: optimal,";
}

std::string shortest_clause(const PathQuality& quality, bool is_users) {
  if (quality.has_needless_turns()) {
    return fmt::format(
        "; an agent that only follows the arrows pays up to {} times the optimum, which a --bound over 1 limits",
        format_cost(quality.followed_ratio));
  }
  if (quality.compared_with_shortest == 0) {
    if (!quality.is_any_angle) return "";
    return is_users ? "; the true shortest is defined only on maps of plain walls"
                    : "; optimal for the grid only, as the true shortest may be shorter";
  }
  return fmt::format("; {}{} times the true shortest{}", quality.paths > 1 ? "at worst " : "",
                     format_cost(quality.worst_shortest_ratio),
                     quality.compared_with_shortest == quality.paths
                         ? ""
                         : fmt::format(", on the {} for which that is defined",
                                       counted(quality.compared_with_shortest, "path", "paths")));
}

std::string straight_line_clause(std::optional<std::size_t> tests) {
  if (!tests) return "";
  if (*tests == 0)
    return "; --straight-lines tested nothing, as no any-angle path crossed open ground at enough of a slant";
  return fmt::format("; {} straight across open ground, within the tolerance",
                     counted(*tests, "path was", "paths were"));
}

std::string outcome_text(const SolverRun& solver, const SolverResult& result) {
  const bool only_for_the_grid = result.outcome() == "optimal" && solver.is_users && is_any_angle(solver.style);
  return std::string(result.outcome()) + (only_for_the_grid ? " for the grid" : "");
}

std::string headline_of(const std::string& closing_line) {
  return closing_line.starts_with("FAIL") ? closing_line : closing_line.substr(0, closing_line.find(';'));
}

}  // namespace pathproof::report
