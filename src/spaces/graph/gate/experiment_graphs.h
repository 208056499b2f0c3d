#pragma once

#include <optional>
#include <span>

#include "gate/gate_space.h"
#include "spaces/graph/cases/case_options.h"

namespace pathproof::graph {

// The graphs that the gate's experiments need.

/// With its nodes so close together that, beside the costs, any distance is next to nothing.
Graph huddled(Graph graph, std::size_t max_nodes);
/// With only the edges that these paths take, and their twins if `keeps_twins`.
Graph with_only_routes(Graph graph, std::span<const Path> routes, bool keeps_twins);
/// With each edge in both directions.
Graph with_twin_edges(Graph graph);
std::optional<GrowthCases> graph_growth_cases(const CaseOptions& options);
std::vector<Scenario> graph_lures(const CaseOptions& options);

}  // namespace pathproof::graph
