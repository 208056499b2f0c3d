#pragma once

#include "spaces/mesh/formats/detour/tile.h"
#include "spaces/mesh/formats/seams.h"

namespace pathproof::mesh {

/// Detour takes two portals that are this near for one line, and ignores this much at each end of one.
inline constexpr float kPortalMargin = 0.01F;

struct PortalJoins {
  /// Between polygons that are in the Mesh.
  std::vector<Seam> seams;
  /// Where Detour has no room for a link, and so joins two polygons one way only, or not at all.
  std::vector<Place> overflows;
  /// Detour keeps the ends of a part of a side in a byte each. This is the most that it can move one by.
  double rounding = 0;
};

/// What dtNavMesh::connectExtLinks joins. Throws BadValue if very many portals lie in one place.
PortalJoins join_portals(std::span<const DetourTile> tiles);

}  // namespace pathproof::mesh
