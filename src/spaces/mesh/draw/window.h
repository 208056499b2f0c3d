#pragma once

#include <optional>
#include <span>

#include "spaces/mesh/plan.h"

// Which part of a mesh a picture shows.

namespace pathproof::mesh {

/// All of a small mesh. Of a large one, the surroundings of `focus`, if any of that is near it. The box has an area.
Box window_for(const Mesh& mesh, std::span<const Place> focus, double typical_side);

/// A port's point as one that is safe to compute with. One that is absurdly far from the box keeps only its direction,
/// and one that is not a number is none.
std::optional<Place> tamed(Place point, const Box& box);

/// As in "x 0 to 4, z 0 to 3 downwards", by the axes of the mesh's file.
std::string describe_window(const Box& box, bool is_flat, Up up);

inline double longer_side(const Box& box) {
  return std::max(box.high.x - box.low.x, box.high.z - box.low.z);
}
inline Flat nearest_in(const Box& box, Flat point) {
  return {std::clamp(point.x, box.low.x, box.high.x), std::clamp(point.z, box.low.z, box.high.z)};
}
/// From the picture's top left corner. Seen from above, a file with z up has its y running up the page.
inline Flat from_corner(const Box& box, Flat point, Up up) {
  return {point.x - box.low.x, up == Up::y ? point.z - box.low.z : box.high.z - point.z};
}

}  // namespace pathproof::mesh
