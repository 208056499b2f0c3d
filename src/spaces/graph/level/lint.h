#pragma once

#include "results/findings.h"
#include "search/reach.h"
#include "spaces/graph/graph.h"

namespace pathproof::graph {

/// Needs a graph with a node.
Reach reach_of(const Graph& graph);

/// Queries with no path, traps, islands, nodes that can only be left, and edges that cost less than their length. The
/// most severe come first.
std::vector<Finding> lint(const Graph& graph, const std::vector<Query>& queries);
/// Every kind of finding, and whether `lint` looks for it here.
std::vector<FindingCheck> lint_checks(const Graph& graph, const std::vector<Query>& queries);

}  // namespace pathproof::graph
