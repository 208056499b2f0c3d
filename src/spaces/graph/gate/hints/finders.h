#pragma once

#include "gate/hints/evidence.h"
#include "spaces/graph/cases/case_options.h"

namespace pathproof::graph {

/// Would all the answers be right if the port had misread the graph, or miswritten its paths, in one way?
void find_misreading(Evidence& evidence, const CaseOptions& options);
/// Does it fail only where an edge has no twin that runs the other way?
void find_direction_faults(Evidence& evidence, const CaseOptions& options);
/// Do just some of its paths run from the goal to the start?
void find_reversed_paths(Evidence& evidence);
/// Do its paths lack just the part up to node 0?
void find_paths_cut_at_zero(Evidence& evidence);
/// Does it fail only past some number of nodes, or of edges at one node?
void find_size_limits(Evidence& evidence);

/// Puts the port through the traps and a sample of the other graphs that these options make. They must be no wider
/// than the run's own. Returns how many queries that took if it passed all, and none if not or if the budget ran out.
std::optional<std::size_t> queries_passed_under(ExperimentRunner& experiments, const CaseOptions& options);

}  // namespace pathproof::graph
