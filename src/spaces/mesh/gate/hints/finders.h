#pragma once

#include "gate/hints/evidence.h"
#include "spaces/mesh/cases/case_options.h"

namespace pathproof::mesh {

/// The causes that only a mesh has.
inline constexpr Cause kFunnelCause = "funnel";
inline constexpr Cause kLocateCause = "locate";

/// Would all the answers be right if the port had misread the mesh or miswritten its paths in one way, or under a
/// looser flag?
void find_misreading(Evidence& evidence, const CaseOptions& options);
/// Does it fail only where a polygon has more than three sides?
void find_need_for_triangles(Evidence& evidence, const CaseOptions& options);
/// What do the failing queries have in common?
void find_mesh_patterns(Evidence& evidence);
/// An engine locates the ends, searches for a corridor of polygons, and pulls a string through it. Which goes wrong?
void find_faulty_stage(Evidence& evidence, const CaseOptions& options);

}  // namespace pathproof::mesh
