#pragma once

#include "command/flags/query_flags.h"
#include "model/scenario.h"

// The queries of a scenario on a mesh. `name` is the file's, and each function throws InputError.

namespace pathproof::mesh {

Flag snap_flag(bool& snaps);

/// Turns the file's queries into those that the flags ask for.
void choose_queries(Scenario& scenario, const QueryFlags& flags, const std::string& name,
                    const MarkedEnds& marked = {});

/// Moves each end that is off the mesh to its nearest point.
void snap_ends(Scenario& scenario, const std::string& name);

/// A point for two numbers in plan, on the one storey that is there. Throws BadValue if there are several.
Place on_the_only_storey(const Map& map, double x, double z);

}  // namespace pathproof::mesh
