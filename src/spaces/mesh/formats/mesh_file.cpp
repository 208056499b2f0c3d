#include "spaces/mesh/formats/mesh_file.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "input/encoding.h"
#include "input/other_formats.h"
#include "spaces/mesh/formats/objects.h"
#include "spaces/mesh/formats/readers.h"

namespace pathproof::mesh {
namespace {

struct FormatReader {
  MeshFormat format;
  /// By content, which counts for more than a name.
  bool (*recognises)(const FileHead& head);
  MeshFile (*read)(std::string bytes, const std::filesystem::path& path, const ReadOptions& options);
};

constexpr auto kFormatReaders = std::to_array<FormatReader>({
    {MeshFormat::detour, is_detour, read_detour},
    {MeshFormat::godot_mesh, is_godot_mesh, read_godot_mesh},
    {MeshFormat::json, is_fixture, read_fixture_file},
    {MeshFormat::obj, is_obj, read_obj},
    {MeshFormat::gltf, is_gltf, read_gltf},
    {MeshFormat::polyanya, is_polyanya, read_polyanya},
});

/// One that no other space has, so a file with it is a mesh even if it is broken.
struct OwnExtension {
  std::string_view text;
  MeshFormat format;
  FileKind kind;
};

constexpr auto kOwnExtensions = std::to_array<OwnExtension>({
    {".obj", MeshFormat::obj, FileKind::maybe_map},
    {".gltf", MeshFormat::gltf, FileKind::maybe_map},
    {".glb", MeshFormat::gltf, FileKind::maybe_map},
    {".mesh", MeshFormat::polyanya, FileKind::level},
});

std::string lower_case_extension(const std::filesystem::path& path) {
  return lower_case(path.extension().string());
}

/// An ASCII map may have any name. It has rows with nothing between the tiles, after any settings.
bool may_be_ascii_map(std::string_view text) {
  using namespace std::string_view_literals;
  return text.starts_with(';') || (!text.empty() && text.find_first_of(" \t\"\0"sv) == std::string_view::npos);
}

std::optional<MeshFormat> format_of_mesh(const std::filesystem::path& path, std::string_view text,
                                         std::string_view bytes) {
  const FileHead head{path, lower_case_extension(path), without_leading(text), bytes};
  for (const FormatReader& reader : kFormatReaders) {
    if (reader.recognises(head)) return reader.format;
  }
  const auto own = std::ranges::find(kOwnExtensions, head.extension, &OwnExtension::text);
  if (own == kOwnExtensions.end() || may_be_ascii_map(head.text)) return std::nullopt;
  return own->format;
}

}  // namespace

bool looks_like_mesh(const std::filesystem::path& path, std::string_view head, std::string_view bytes) {
  return format_of_mesh(path, head, bytes).has_value();
}

FileKind kind_of_file(const std::filesystem::path& path) {
  const auto own = std::ranges::find(kOwnExtensions, lower_case_extension(path), &OwnExtension::text);
  if (own == kOwnExtensions.end()) return FileKind::other;
  if (scenario_of_mesh(path)) return FileKind::fixture;
  // A game's folders are full of models that are no navigation meshes.
  return is_named_like_a_navmesh(path.stem().string()) ? FileKind::level : own->kind;
}

MeshFile read_mesh_text(std::string bytes, const std::filesystem::path& path,
                        const std::function<MeshFile(const Source&)>& read) {
  MeshFile file;
  read_or_name_format(std::move(bytes), path, true, [&](const Source& source) { file = read(source); });
  return file;
}

MeshFile read_mesh(std::string bytes, const std::filesystem::path& path, const ReadOptions& options) {
  constexpr std::size_t kHeadBytes = 1 << 16;
  std::optional<MeshFormat> format = options.format;
  if (!format || format == MeshFormat::mesh)
    format = format_of_mesh(path, decode_text(bytes.substr(0, kHeadBytes)), bytes);
  const auto reader = std::ranges::find(kFormatReaders, format.value_or(MeshFormat::json), &FormatReader::format);
  return (reader == kFormatReaders.end() ? read_fixture_file : reader->read)(std::move(bytes), path, options);
}

}  // namespace pathproof::mesh
