#pragma once

#include "spaces/mesh/formats/detour/tile.h"

namespace pathproof::mesh {

/// Whether the bytes begin as a set of tiles, a lone tile, or a tile cache.
bool is_detour_file(std::string_view bytes);

/// No two are in one cell and layer. Throws BadValue, as it does for a tile cache.
std::vector<DetourTile> read_tiles(std::string_view bytes);

}  // namespace pathproof::mesh
