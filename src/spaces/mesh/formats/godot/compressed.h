#pragma once

#include <string>
#include <string_view>

namespace pathproof::mesh {

/// What a compressed Godot file holds. `bytes` are those after its signature. Throws BadValue.
std::string unpack_godot_file(std::string_view bytes);

}  // namespace pathproof::mesh
