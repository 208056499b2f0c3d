#include "model/world_frame.h"

#include <cmath>

namespace pathproof::inline model {

Place WorldFrame::to_metres(Place place) const {
  const auto rounded = [](double metres) { return std::round(metres * 1e6) / 1e6 + 0.0; };
  const double right = place.x * resolution;
  const double up = -place.y * resolution;
  return {rounded(first.x + right * std::cos(yaw) - up * std::sin(yaw)),
          rounded(first.y + right * std::sin(yaw) + up * std::cos(yaw))};
}

Place WorldFrame::from_metres(Place metres) const {
  const double x = (metres.x - first.x) / resolution;
  const double y = (metres.y - first.y) / resolution;
  return {x * std::cos(yaw) + y * std::sin(yaw), x * std::sin(yaw) - y * std::cos(yaw)};
}

}  // namespace pathproof::model
