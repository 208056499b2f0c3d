#include "spaces/grid/formats/grid_values.h"

#include <fmt/format.h>

#include "base/text.h"
#include "spaces/grid/geometry.h"
#include "spaces/grid/grid.h"

namespace pathproof::grid {

Cell parse_cell(std::string_view text) {
  constexpr int kMaxCoordinate = 1'000'000'000;
  const std::vector<std::string_view> parts = split(text, ',');
  if (parts.size() != 2) throw BadValue(in_quotes(text) + " is not a cell", "write it as X,Y, such as 3,0");
  const auto coordinate = [](std::string_view part) {
    return static_cast<int>(parse_whole(trimmed(part), "a coordinate", -kMaxCoordinate, kMaxCoordinate));
  };
  return {coordinate(parts[0]), coordinate(parts[1])};
}

Cell parse_metres(std::string_view text, const WorldFrame& frame) {
  constexpr double kFarthest = 1e9;
  const std::vector<std::string_view> parts = split(text, ',');
  if (parts.size() != 2)
    throw BadValue(in_quotes(text) + " is not a place", "write it in metres as X,Y, such as 1.5,-2");
  const auto coordinate = [](std::string_view part) {
    return parse_number(trimmed(part), "a coordinate", -kFarthest, kFarthest);
  };
  const Place place = frame.from_metres({coordinate(parts[0]), coordinate(parts[1])});
  if (!(std::abs(place.x) < kFarthest && std::abs(place.y) < kFarthest))
    throw BadValue(in_quotes(text) + " is far off the map", "give a place in the map's frame");
  return cell_holding(place);
}

Cell cell_holding(Place place) {
  // As in ROS, a border belongs to the cell to its right, or above it. Rounding must not move a place off the border.
  constexpr double kNudge = 1e-6;
  return cell_under({place.x + kNudge, place.y - kNudge});
}

double check_cost(double cost) {
  if (cost >= kMinCost && cost <= kMaxCost) return cost;
  throw BadValue(fmt::format("the cost {} is outside the limit of 1e-6 to 1e9", cost),
                 "use a cost in that range, or make the cell a wall");
}

void check_grid_size(std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1) throw BadValue("the map has no cells", "add at least one row of tiles");
  if (std::max(width, height) > kMaxSide) {
    throw BadValue(fmt::format("the map is {}x{}, over the limit of {} cells a side", width, height, kMaxSide),
                   "split it into smaller maps");
  }
  if (width * height > kMaxCells) {
    throw BadValue(fmt::format("the map is {}x{}, over the limit of {} cells", width, height, kMaxCells),
                   "split it into smaller maps");
  }
}

void refuse_long_side() {
  throw BadValue(fmt::format("the map is over the limit of {} cells a side", kMaxSide), "split it into smaller maps");
}

}  // namespace pathproof::grid
