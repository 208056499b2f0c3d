#include "spaces/mesh/formats/mesh_file.h"

#include "input/files.h"
#include "spaces/mesh/formats/fixture.h"

namespace pathproof::mesh {

bool looks_like_mesh(const std::filesystem::path& /*path*/, std::string_view head) {
  return head.find("\"vertices\"") != std::string_view::npos;
}

FileKind kind_of_file(const std::filesystem::path& path) {
  return path.extension() == ".json" ? FileKind::fixture : FileKind::other;
}

MeshFile read_mesh(std::string bytes, const std::filesystem::path& path, const ReadOptions& options) {
  const Source source(name_of(path), std::move(bytes));
  return {read_fixture(JsonDocument(source).root(), options.up)};
}

}  // namespace pathproof::mesh
