#pragma once

#include <filesystem>

namespace pathproof::mesh {

/// How a project joins its regions, in 2D or in 3D.
struct GodotProject {
  /// From the project.godot above a scene, if there is one, or else Godot's defaults. Throws InputError.
  GodotProject(const std::filesystem::path& scene, bool is_2d);

  bool uses_edge_connections = true;
  double edge_connection_margin;
  double link_connection_radius;
};

}  // namespace pathproof::mesh
