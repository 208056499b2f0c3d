#pragma once

#include <string>
#include <vector>

#include "input/source.h"
#include "model/answer.h"
#include "spaces/mesh/mesh.h"

namespace pathproof::mesh {

/// The path for `verify`, in the coordinates of the mesh's file. A point of two numbers is in plan, and gets the height
/// 0. Throws InputError.
Answer read_recorded_path(const Source& source, Up up, std::vector<std::string>& warnings);

}  // namespace pathproof::mesh
