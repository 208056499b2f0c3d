#pragma once

#include "spaces/mesh/formats/gltf/accessors.h"
#include "spaces/mesh/formats/gltf/nodes.h"
#include "spaces/mesh/formats/mesh_builder.h"

namespace pathproof::mesh {

/// Adds the triangles of a glTF file's meshes to one Mesh. Its functions throw InputError.
class PrimitiveReader {
 public:
  PrimitiveReader(Accessors& accessors, Up up) : accessors_(accessors), builder_(up) {}

  void add(const PlacedMesh& placed);
  /// Whether it has passed over any.
  bool met_points_or_lines() const { return met_points_or_lines_; }
  /// Call it once.
  Mesh take() { return builder_.take(); }

 private:
  /// Returns the number of the first.
  Index add_vertices(const JsonValue& positions, const NodeTransform& transform);
  void add_triangles(const JsonValue& primitive, std::size_t mode, Index first_vertex, bool is_mirrored);

  Accessors& accessors_;
  MeshBuilder builder_;
  /// With those that are left out, since they take time too.
  std::size_t triangles_ = 0;
  bool met_points_or_lines_ = false;
};

}  // namespace pathproof::mesh
