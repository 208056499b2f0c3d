#pragma once

#include "spaces/mesh/judge/walk.h"

namespace pathproof::mesh {

struct Tautness {
  /// The verdict `slack`, if the stage is.
  std::optional<Judgement> failure;
  /// For a taut stage, its length with each bend put exactly on its vertex.
  double length = 0;
};

/// A taut path bends only at vertices and at ends of links, and at a vertex of a wall only round that wall.
Tautness check_tautness(const Ground& ground, const Stage& stage);

}  // namespace pathproof::mesh
