#pragma once

#include "spaces/mesh/formats/godot/scene_tree.h"
#include "spaces/mesh/formats/node_transform.h"

// A 2D scene lies flat, with its y along z. All of these throw InputError.

namespace pathproof::mesh {

/// From a node's own points to the scene's, through every parent that moves it.
NodeTransform placement_of(const SceneNode& node, bool is_2d);

/// Of a Vector2 or a Vector3, or of a packed array of them.
std::vector<Place> godot_points(const GodotValue& value, bool is_2d);
Place godot_point(const GodotSection& section, std::string_view key, bool is_2d, Place fallback = {});

}  // namespace pathproof::mesh
