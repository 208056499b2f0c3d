#pragma once

#include "base/json_writer.h"
#include "spaces/mesh/mesh.h"

namespace pathproof::mesh {

/// As Map::write_fixture and Map::write_request.
void write_mesh_fixture(JsonWriter& json, const Mesh& mesh);
void write_mesh_request(JsonWriter& json, const Mesh& mesh);

}  // namespace pathproof::mesh
