#pragma once

#include "spaces/mesh/cases/case_options.h"

namespace pathproof::mesh {

/// A port is asked for the trip from each of the stops to each other.
struct Trap {
  Mesh mesh;
  Path stops;
};

/// Those that the flags for heights and links allow, each in one orientation.
std::vector<Trap> trap_shapes(const CaseOptions& options);

}  // namespace pathproof::mesh
