#pragma once

#include "input/source.h"
#include "spaces/mesh/mesh.h"

// The meshes of the Polyanya search and its benchmarks. They are flat, and take their queries from a .scen file.

namespace pathproof::mesh {

/// Of version 2 or 3. Throws InputError.
Mesh read_polyanya_mesh(const Source& source, std::vector<std::string>& notes);

/// Throws InputError.
std::vector<Query> read_polyanya_queries(const Source& scenario, std::vector<std::string>& warnings);

}  // namespace pathproof::mesh
