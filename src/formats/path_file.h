#pragma once

#include "formats/source.h"
#include "grid/solver.h"

namespace pathproof {

/// A recorded path: a JSON list of [x, y] or {"x", "y"}, null for none, a port's answer, or a line of x,y per point.
Answer read_path_file(const Source& source);

}  // namespace pathproof
