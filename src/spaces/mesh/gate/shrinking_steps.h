#pragma once

#include "gate/gate_space.h"
#include "spaces/mesh/cases/case_options.h"

namespace pathproof::mesh {

std::vector<GateSpace::ShrinkingStep> mesh_shrinking_steps(const CaseOptions& options);

}  // namespace pathproof::mesh
