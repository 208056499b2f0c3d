#pragma once

#include "spaces/mesh/formats/detour/tile.h"

namespace pathproof::mesh {

/// Gives the mesh a link for each off-mesh connection, with its ends moved onto the mesh as Detour moves them. Returns
/// the start of each one that Detour cannot attach. Throws BadValue.
std::vector<Place> add_connections(std::span<const DetourTile> tiles, Mesh& mesh);

}  // namespace pathproof::mesh
