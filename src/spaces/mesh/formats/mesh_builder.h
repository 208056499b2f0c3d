#pragma once

#include <string_view>

#include "spaces/mesh/mesh.h"

// The limits in mesh.h, for every reader. All that is here throws BadValue.

namespace pathproof::mesh {

/// For a count that a file states, before any memory is taken for it.
void check_vertex_count(std::size_t count);
void check_polygon_count(std::size_t count);
void check_link_count(std::size_t count);
/// Of one polygon.
void check_side_count(std::size_t count);
/// All of those, for a mesh that has grown since it was built.
void check_mesh_size(const Mesh& mesh);

double parse_coordinate(std::string_view text);

/// Makes a Mesh of points as their file has them.
class MeshBuilder {
 public:
  /// `up` is the axis of height in the points that it is given.
  explicit MeshBuilder(Up up) : mesh_{.up = up} {}

  Index add_vertex(Place point);
  /// Its vertices must have been added.
  void add_polygon(Polygon polygon);
  /// One way.
  void add_link(Link link);

  std::size_t vertex_count() const { return mesh_.vertices.size(); }
  /// So far, with y up.
  const Mesh& mesh() const { return mesh_; }
  /// Call it once.
  Mesh take() { return std::move(mesh_); }

 private:
  Place checked(Place point) const;

  Mesh mesh_;
  std::size_t sides_ = 0;
};

}  // namespace pathproof::mesh
