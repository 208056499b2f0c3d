#pragma once

#include "model/place.h"

namespace pathproof::inline model {

/// Relates a map's places to metres in a robot's map frame, in which y runs upwards.
struct WorldFrame {
  /// The side of a cell.
  double resolution = 1;
  /// Where place (0,0) is.
  Place first;
  /// Of the map's x axis, anticlockwise in radians.
  double yaw = 0;

  /// To the nearest micrometre, so that no rounding shows.
  Place to_metres(Place place) const;
  Place from_metres(Place metres) const;
};

}  // namespace pathproof::model
