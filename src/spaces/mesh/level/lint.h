#pragma once

#include "results/findings.h"
#include "spaces/mesh/level/level.h"

namespace pathproof::mesh {

/// Fills in the list of findings, with the most severe first, the checks that were made, and any hint.
void lint(const Level& level, const std::vector<Query>& queries, std::optional<double> body_radius, Findings& findings);

}  // namespace pathproof::mesh
