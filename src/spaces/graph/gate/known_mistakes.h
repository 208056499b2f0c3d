#pragma once

#include "gate/models/known_mistakes.h"
#include "spaces/graph/cases/case_options.h"

namespace pathproof::graph {

/// The estimates and the wrong prices that searches on graphs are written with. Every node must have a position.
KnownMistakes graph_mistakes(const CaseOptions& options);

}  // namespace pathproof::graph
