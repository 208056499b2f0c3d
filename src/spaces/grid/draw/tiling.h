#pragma once

#include <numbers>
#include <string>

#include "model/drawing.h"
#include "spaces/grid/geometry.h"

namespace pathproof::grid {

/// Where cells lie in an SVG picture. Neighbours are 1 apart, so a square cell is a unit square.
struct Tiling {
  /// The side of a hexagon, which is also how far its corners are from its centre.
  static constexpr double kHexSide = std::numbers::inv_sqrt3;

  Hex hex = Hex::none;

  /// Of a cell. A place between the centres of squares stays there. It must be within the range of int.
  Point centre(Place place) const;
  View view_of(const Rect& area) const;
  /// The data of an SVG path: round one hexagon, or along the side between two neighbours.
  std::string hexagon(Cell cell) const;
  std::string side(Cell a, Cell b) const;
};

}  // namespace pathproof::grid
