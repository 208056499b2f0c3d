#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "spaces/mesh/formats/gltf/primitives.h"
#include "spaces/mesh/formats/json_outline.h"
#include "spaces/mesh/formats/readers.h"
#include "spaces/mesh/formats/walkable.h"

namespace pathproof::mesh {
namespace {

constexpr std::string_view kGlbMagic = "glTF";
constexpr std::string_view kExportAsGltf2 = "export it again as glTF 2.0";

/// A GLB file is a header and then chunks, each with its length and its type: JSON, and as a rule one buffer.
struct GlbChunks {
  std::string_view json;
  std::optional<std::string_view> binary;
};

/// Throws BadValue.
GlbChunks chunks_of_glb(std::string_view bytes) {
  constexpr std::size_t kHeaderBytes = 12;
  constexpr std::size_t kChunkHeaderBytes = 8;
  const BadValue cut("this GLB file is cut short or damaged", "export it again, and copy it as a binary file");
  if (bytes.size() < kHeaderBytes) throw BadValue(cut);
  if (const std::uint32_t version = little_endian_in(bytes.substr(4, 4)); version != 2)
    throw BadValue(fmt::format("this is a GLB file of version {}", version), std::string(kExportAsGltf2));
  const std::size_t stated_size = little_endian_in(bytes.substr(8, 4));
  if (stated_size > bytes.size() || stated_size < kHeaderBytes) throw BadValue(cut);
  GlbChunks chunks;
  for (std::string_view rest = bytes.substr(kHeaderBytes, stated_size - kHeaderBytes);
       rest.size() >= kChunkHeaderBytes;) {
    const std::size_t length = little_endian_in(rest.substr(0, 4));
    const std::string_view type = rest.substr(4, 4);
    rest.remove_prefix(kChunkHeaderBytes);
    if (length > rest.size()) throw BadValue(cut);
    // Some programs pad the JSON with zeros, and not blanks.
    if (type == "JSON" && chunks.json.empty()) chunks.json = without_trailing(rest.substr(0, length), {"\0", 1});
    if (type.starts_with("BIN") && !chunks.binary) chunks.binary = rest.substr(0, length);
    rest.remove_prefix(length);
  }
  if (chunks.json.empty()) throw BadValue(cut);
  return chunks;
}

void require_readable_gltf(const JsonValue& root) {
  const JsonValue version = root.at("asset").at("version");
  if (!version.scalar_text().starts_with('2'))
    throw version.error({"this is glTF version " + in_quotes(version.scalar_text()), std::string(kExportAsGltf2)});
  // These change only how a mesh looks, but for quantization, which lets positions be whole numbers.
  constexpr auto kHarmless = std::to_array<std::string_view>(
      {"_materials_", "_texture_", "_lights_", "_techniques_", "KHR_mesh_quantization", "GODOT_single_root"});
  for (const JsonValue& extension : root.items_at("extensionsRequired")) {
    const auto mentions = [&](std::string_view part) { return extension.string().find(part) != std::string::npos; };
    if (std::ranges::any_of(kHarmless, mentions)) continue;
    if (mentions("draco") || mentions("meshopt")) {
      throw extension.error(
          {fmt::format("this file is compressed with {}, which is not read", mentions("draco") ? "Draco" : "meshopt"),
           "export it without compression"});
    }
    throw extension.error({"this file needs the extension " + in_quotes(extension.string()) + ", which is not read",
                           "export it without that"});
  }
}

MeshFile read_gltf_json(const Source& source, std::optional<std::string_view> binary_chunk,
                        const std::filesystem::path& path, const ReadOptions& options) {
  const JsonDocument document(source);
  const JsonValue root = document.root();
  require_readable_gltf(root);
  MeshFile file;
  const std::vector<PlacedMesh> placed = placed_meshes(root, options, source.name(), file.notes);
  std::vector<MeshObject> objects(placed.size());
  std::ranges::transform(placed, objects.begin(), &PlacedMesh::object);
  const std::vector<bool> is_chosen =
      about_file(source.name(), [&] { return choose_objects(objects, options, source.name(), file.notes); });
  Accessors accessors(root, path, binary_chunk);
  PrimitiveReader primitives(accessors, options.up);
  for (std::size_t i = 0; i < placed.size(); ++i) {
    if (is_chosen[i]) primitives.add(placed[i]);
  }
  file.scenario.mesh = primitives.take();
  if (file.scenario.mesh.polygons.empty())
    throw file_error(source.name(), "what was read of the scene has no triangles", "export the mesh with its faces");
  if (primitives.met_points_or_lines())
    file.notes.push_back(source.name() + ": left out its points and lines, which are neither ground nor links");
  require_walkable(file, objects, source.name());
  return file;
}

bool starts_as_glb(std::string_view bytes) {
  return bytes.starts_with(kGlbMagic) && bytes.substr(0, 8).find('\0') != std::string_view::npos;
}

}  // namespace

bool is_gltf(const FileHead& head) {
  if (starts_as_glb(head.text)) return true;
  const JsonOutline keys(head);
  return (keys.has("asset") && keys.has_any({"meshes", "scenes"})) || (keys.has("accessors") && keys.has("meshes"));
}

MeshFile read_gltf(std::string bytes, const std::filesystem::path& path, const ReadOptions& options) {
  if (!bytes.starts_with(kGlbMagic)) {
    return read_mesh_text(std::move(bytes), path,
                          [&](const Source& source) { return read_gltf_json(source, std::nullopt, path, options); });
  }
  const GlbChunks chunks = about_file(name_of(path), [&] { return chunks_of_glb(bytes); });
  return read_gltf_json(Source(name_of(path), std::string(chunks.json)), chunks.binary, path, options);
}

}  // namespace pathproof::mesh
