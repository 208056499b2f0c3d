#pragma once

#include "spaces/mesh/formats/gltf/transform.h"
#include "spaces/mesh/formats/objects.h"

namespace pathproof::mesh {

/// A mesh of a glTF file, where one node puts it.
struct PlacedMesh {
  MeshObject object;
  JsonValue mesh;
  /// None in a file that has only meshes.
  std::optional<JsonValue> node;
  NodeTransform transform;
};

/// Those in the file's own scene, or in any scene if --object is to choose. Throws InputError.
std::vector<PlacedMesh> placed_meshes(const JsonValue& root, const ReadOptions& options, const std::string& file_name,
                                      std::vector<std::string>& notes);

}  // namespace pathproof::mesh
