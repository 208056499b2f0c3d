#pragma once

#include "input/json_document.h"
#include "spaces/mesh/formats/node_transform.h"

namespace pathproof::mesh {

/// Of a glTF node, from its matrix, or its translation, rotation and scale. Throws InputError.
NodeTransform transform_of_node(const JsonValue& node);

}  // namespace pathproof::mesh
