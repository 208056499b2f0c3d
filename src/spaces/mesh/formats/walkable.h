#pragma once

#include "spaces/mesh/formats/objects.h"

// A modelling tool's file may hold anything. Judging paths on the walls of a level, or on a floor that stands on its
// edge, would give verdicts that mean nothing.

namespace pathproof::mesh {

/// Throws InputError for level geometry, or for a mesh whose height is on another axis. Warns if it is in doubt.
/// `objects` are all that the file has.
void require_walkable(MeshFile& file, const std::vector<MeshObject>& objects, const std::string& file_name);

/// Only warns, and only of the axis.
void warn_of_wrong_axis(MeshFile& file, const std::string& file_name);

}  // namespace pathproof::mesh
