#pragma once

#include <optional>
#include <vector>

#include "spaces/mesh/plan.h"

namespace pathproof::mesh {

struct Segment {
  Flat from;
  Flat to;
};

/// A polygon as its points.
using Outline = std::vector<Flat>;

Outline anticlockwise_outline(const Mesh& mesh, const Polygon& polygon);

/// The part of `outline` that is inside a convex, anticlockwise `window` (Sutherland and Hodgman).
Outline clipped(Outline outline, const Outline& window);
Outline clipped(Outline outline, const Box& box);
/// The part that is inside the box, if any is (Liang and Barsky).
std::optional<Segment> clipped(Segment segment, const Box& box);

}  // namespace pathproof::mesh
