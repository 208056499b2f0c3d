#pragma once

#include "base/random.h"
#include "spaces/mesh/cases/cases.h"

namespace pathproof::mesh {

/// Of very roughly that many polygons, with no links. Heeds only the flags for triangles and heights.
Mesh mesh_of_family(Family family, int polygons, const CaseOptions& options, Random& random);

}  // namespace pathproof::mesh
