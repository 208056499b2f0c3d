#pragma once

#include "input/json_document.h"
#include "spaces/mesh/mesh.h"

namespace pathproof::mesh {

/// From [x, y] in plan, or from three numbers. Throws InputError.
Place read_point(const JsonValue& value, Up up);

/// pathproof's own JSON. Throws InputError.
MeshScenario read_fixture(const JsonValue& root, Up up);

}  // namespace pathproof::mesh
