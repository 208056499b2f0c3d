#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/names.h"
#include "input/file_kind.h"
#include "spaces/mesh/mesh.h"

namespace pathproof::mesh {

/// `mesh` is `json` under a name that no other space has. `gltf` is GLB too, and `polyanya` a .mesh file or its .scen.
enum class MeshFormat { json, mesh, obj, gltf, detour, polyanya, godot_mesh };
inline constexpr Names<MeshFormat, 7> kMeshFormatNames{
    {"json", "mesh", "obj", "gltf", "detour", "polyanya", "godot-mesh"}};

struct ReadOptions {
  std::optional<MeshFormat> format;
  Up up = Up::y;
  /// Of a file that holds several objects, nodes or resources, the names of those to read. Empty leaves it to the
  /// reader.
  std::vector<std::string> objects;
  /// False where flags replace the file's queries, so that a companion file of them need not be read.
  bool wants_queries = true;
};

struct MeshFile {
  /// As the file has it, but with y up: not welded, and not conforming.
  MeshScenario scenario;
  /// What was assumed, or is not judged.
  std::vector<std::string> notes;
  std::vector<std::string> warnings;
  /// Where each link begins that was left out because its engine would not attach it.
  Path unattached_links;
};

/// `head` is the start of the file as text, and may end in the middle of anything. With all the `bytes` too, a
/// JSON key is found wherever it is.
bool looks_like_mesh(const std::filesystem::path& path, std::string_view head, std::string_view bytes = {});
FileKind kind_of_file(const std::filesystem::path& path);

/// For a Polyanya scenario, the mesh that it is for; and for such a mesh, the scenario that gives it its queries.
std::optional<std::filesystem::path> mesh_of_scenario(const std::filesystem::path& path);
std::optional<std::filesystem::path> scenario_of_mesh(const std::filesystem::path& path);

/// `path` names it in errors, and is where to look for a companion file. Throws InputError.
MeshFile read_mesh(std::string bytes, const std::filesystem::path& path, const ReadOptions& options = {});

}  // namespace pathproof::mesh
