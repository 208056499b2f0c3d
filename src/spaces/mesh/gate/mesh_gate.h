#pragma once

#include "gate/gate_space.h"
#include "spaces/mesh/cases/case_options.h"

namespace pathproof::mesh {

std::shared_ptr<const GateSpace> make_gate_space(const CaseOptions& options);

}  // namespace pathproof::mesh
