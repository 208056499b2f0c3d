#pragma once

#include <filesystem>
#include <string>

#include "input/source.h"

namespace pathproof::mesh {

/// A .res or a .scn, compressed or not.
bool is_binary_godot_file(std::string_view bytes);

/// The text of any Godot scene or resource. Of a binary one it is what Godot would save as text, as far as a mesh needs
/// it, so that one parser serves for both. Throws InputError.
Source godot_text_of(std::string bytes, const std::filesystem::path& path);

}  // namespace pathproof::mesh
