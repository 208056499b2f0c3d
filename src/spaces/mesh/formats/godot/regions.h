#pragma once

#include "spaces/mesh/formats/godot/scene_tree.h"
#include "spaces/mesh/formats/mesh_builder.h"
#include "spaces/mesh/formats/node_transform.h"

// A region is a node that puts a NavigationMesh, or in 2D a NavigationPolygon, into a scene.

namespace pathproof::mesh {

bool is_region_2d(const SceneNode& node);
bool is_region(const SceneNode& node);
bool is_navigation_resource(std::string_view type);

/// Null if the region has none. Throws InputError.
const GodotSection* resource_of_region(const SceneNode& region);
/// Of a region or a link: a bit for each navigation layer that it is on. A query uses the first unless told otherwise.
std::uint32_t layers_of(const SceneNode& node);

/// Returns how many polygons the resource has. Throws InputError, or BadValue if they were never baked.
std::size_t add_resource(const GodotSection& resource, const NodeTransform& placement, MeshBuilder& builder);

}  // namespace pathproof::mesh
