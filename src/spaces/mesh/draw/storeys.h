#pragma once

#include "spaces/mesh/plan.h"
#include "spaces/mesh/scale.h"

namespace pathproof::mesh {

/// Ground that is less than this above other ground is on the same storey, since nothing could walk between them.
double least_headroom(const Scale& scale);

/// For each polygon a storey, from 0 for the lowest, such that none hides another of its storey in a picture of `box`.
/// Floors stay whole, and a spiral gets a storey for each turn. The mesh need not be conforming.
std::vector<Index> storeys_of(const Mesh& mesh, const Box& box, double headroom);

}  // namespace pathproof::mesh
