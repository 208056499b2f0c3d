#pragma once

#include <vector>

#include "spaces/mesh/mesh.h"

namespace pathproof::mesh {

struct MarginJoins {
  std::size_t count = 0;
  /// In plan. No vertex moved much farther.
  double widest_gap = 0;
  /// Where Godot joins sides that are left apart: one is nearer to a third, or they meet for less than the gap.
  std::vector<Place> contested;
};

/// Godot joins the free sides of two regions that face each other within its edge connection margin, by a portal
/// halfway between them. This makes each such portal an edge, by moving vertices to it. `regions` has a number for each
/// polygon, which is kNone where edge connections are off. Throws BadValue.
MarginJoins join_within_margin(double margin, const std::vector<Index>& regions, Mesh& mesh);

}  // namespace pathproof::mesh
