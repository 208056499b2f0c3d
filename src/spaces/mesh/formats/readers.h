#pragma once

#include <functional>

#include "input/source.h"
#include "spaces/mesh/formats/mesh_file.h"

// Two functions for each format: whether a file seems to be of it, and its reader, which throws InputError.

namespace pathproof::mesh {

/// What a file's format is told by.
struct FileHead {
  const std::filesystem::path& path;
  /// In lower case, with its dot.
  std::string extension;
  /// The file's start as text, without leading whitespace. It may end in the middle of anything.
  std::string_view text;
  /// The whole file. It is empty where only the head is known.
  std::string_view bytes;
};

/// Gives `read` the file as text. If that refuses a file of a format that is not read, the error names the format.
MeshFile read_mesh_text(std::string bytes, const std::filesystem::path& path,
                        const std::function<MeshFile(const Source&)>& read);

bool is_detour(const FileHead& head);
MeshFile read_detour(std::string bytes, const std::filesystem::path& path, const ReadOptions& options);

bool is_godot_mesh(const FileHead& head);
MeshFile read_godot_mesh(std::string bytes, const std::filesystem::path& path, const ReadOptions& options);

bool is_fixture(const FileHead& head);
MeshFile read_fixture_file(std::string bytes, const std::filesystem::path& path, const ReadOptions& options);

bool is_obj(const FileHead& head);
MeshFile read_obj(std::string bytes, const std::filesystem::path& path, const ReadOptions& options);

bool is_gltf(const FileHead& head);
MeshFile read_gltf(std::string bytes, const std::filesystem::path& path, const ReadOptions& options);

bool is_polyanya(const FileHead& head);
MeshFile read_polyanya(std::string bytes, const std::filesystem::path& path, const ReadOptions& options);

}  // namespace pathproof::mesh
