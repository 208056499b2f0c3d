#pragma once

#include "spaces/mesh/box_tree.h"
#include "spaces/mesh/formats/godot/scene_tree.h"

namespace pathproof::mesh {

/// Makes links of a mesh from NavigationLink2D or NavigationLink3D nodes. The mesh's polygons must be final.
class GodotLinker {
 public:
  /// `radius` is Godot's link connection radius.
  GodotLinker(Mesh& mesh, bool is_2d, double radius);

  /// Godot moves each end to the nearest point of the mesh, and ignores the link unless both are within the radius.
  /// Returns whether it was added. Throws InputError, or BadValue past the limit.
  bool add(const SceneNode& node);

 private:
  std::optional<Place> attach(Place end) const;

  Mesh& mesh_;
  bool is_2d_;
  double radius_;
  BoxTree tree_;
};

}  // namespace pathproof::mesh
