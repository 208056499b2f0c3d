#pragma once

#include "spaces/mesh/formats/detour/portals.h"

namespace pathproof::mesh {

/// Makes two polygons of the mesh share an edge where Detour joins them, inside a tile or by one of these seams, and
/// nowhere else. Returns the places where a side is joined to several storeys, of which only the nearest is kept.
std::vector<Place> join_as_detour_does(std::span<const DetourTile> tiles, const std::vector<Seam>& seams, Mesh& mesh);

}  // namespace pathproof::mesh
