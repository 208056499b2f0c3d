#pragma once

#include "command/output/level_output.h"
#include "model/map.h"
#include "spaces/graph/fields/field.h"

namespace pathproof::graph {

/// Writes the reports of `lint`, or with a field those of `field --verify`.
void report_findings(LevelOutput& level, const Map& map, const Field* field);

}  // namespace pathproof::graph
