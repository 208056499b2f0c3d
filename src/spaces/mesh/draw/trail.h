#pragma once

#include "spaces/mesh/judge/ground.h"

namespace pathproof::mesh {

/// A straight part of a path, with the path's own heights.
struct Stride {
  Place from;
  Place to;
  /// The storeys of its ends, which differ only for a link.
  Index storey = 0;
  Index last_storey = 0;
  bool is_link = false;
};

/// Cuts a path where it passes from one storey to another. It follows the polygons from `start`, as the judge does, so
/// the path needs no heights. But it goes on after an illegal step. The numbers must be finite, and `storeys` is by
/// polygon.
std::vector<Stride> trail_of(const Ground& ground, const std::vector<Index>& storeys, Place start, const Path& path);

}  // namespace pathproof::mesh
