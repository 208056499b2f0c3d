#pragma once

#include <string>
#include <vector>

#include "spaces/mesh/formats/mesh_file.h"

namespace pathproof::mesh {

/// Throws BadValue.
void check_object_count(std::size_t count);
/// Cut to a length that many objects can each have a copy of.
std::string kept_name(std::string_view name);

/// As "NavMesh", "nav_mesh.001" and "level.nav" are.
bool is_named_like_a_navmesh(const std::string& name);

/// A part of a file that has polygons: an object, a group or a node.
struct MeshObject {
  /// What it is called. Messages show the first that is not empty.
  std::vector<std::string> names;
  /// Those of what holds it, by which --object chooses it too.
  std::vector<std::string> outer_names;
};

/// Which to read: those that --object names, or else those that are named like a navigation mesh, or else all. It adds
/// a note if it had to choose. Throws BadValue for a name that no object has.
std::vector<bool> choose_objects(const std::vector<MeshObject>& objects, const ReadOptions& options,
                                 const std::string& file_name, std::vector<std::string>& notes);

/// Their names for a message, as in "'Floor', 'Wall' and 3 more". Empty if none has a name.
std::string names_of(const std::vector<MeshObject>& objects);

}  // namespace pathproof::mesh
