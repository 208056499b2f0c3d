#pragma once

#include "results/findings.h"
#include "spaces/grid/scenario.h"

namespace pathproof::grid {

/// What really moves, where that differs from what the planner's rules allow.
struct Body {
  std::optional<int> size;
  std::optional<double> step;
  std::optional<double> drop;
};

/// A scanned map has hundreds of tiny islands and gaps, which would bury what matters. Those of a kind can be made one
/// finding.
enum class Specks { listed, summed_up };

/// The places where a level will trap its agents, the most severe first. It looks at the map before any edit; only the
/// queries are asked with theirs.
std::vector<Finding> lint(const GridScenario& scenario, const Body& body, Specks specks = Specks::listed);
/// Every kind of finding, and whether `lint` looks for it here.
std::vector<FindingCheck> lint_checks(const GridScenario& scenario, const Body& body);

}  // namespace pathproof::grid
