#include <fmt/format.h>

#include "spaces/mesh/clip.h"
#include "spaces/mesh/draw/storeys.h"
#include "spaces/mesh/level/checks.h"

namespace pathproof::mesh {
namespace {

/// The middle of what two polygons both cover, if that is thicker than rounding explains and on one storey.
std::optional<Place> overlap_of(const Level& level, const Polygon& first, const Polygon& second) {
  const Mesh& mesh = level.mesh;
  const Outline common = clipped(anticlockwise_outline(mesh, first), anticlockwise_outline(mesh, second));
  double twice_area = 0;
  double perimeter = 0;
  Flat sum;
  for (std::size_t i = 0; i < common.size(); ++i) {
    const Flat next = common[(i + 1) % common.size()];
    twice_area += cross(common[i] - common.front(), next - common.front());
    perimeter += length(next - common[i]);
    sum = sum + common[i];
  }
  if (twice_area <= perimeter * level.scale.misalignment) return std::nullopt;
  double lowest = Box::kFar;
  double highest = -Box::kFar;
  for (const Flat corner : common) {
    const double above = nearest_in_plan(mesh, first, corner).y - nearest_in_plan(mesh, second, corner).y;
    lowest = std::min(lowest, above);
    highest = std::max(highest, above);
  }
  // A ramp that only touches a floor as it rises from it is another storey.
  const double headroom = least_headroom(level.scale);
  const bool lie_together = lowest >= -headroom && highest <= headroom;
  const bool cut_through = lowest < -headroom && highest > headroom;
  if (!lie_together && !cut_through) return std::nullopt;
  return nearest_in_plan(mesh, first, sum * (1 / static_cast<double>(common.size())));
}

}  // namespace

// Where no polygon is folded over, ground that is covered twice ends at a wall. So only walls need be looked up, and
// the polygons of a fan, whose boxes all meet, are not compared with each other.
void find_overlaps(const Level& level, std::vector<Finding>& findings) {
  const Mesh& mesh = level.mesh;
  std::vector<bool> is_told(mesh.polygons.size());
  for (const Wall& wall : level.walls) {
    const Index polygon = wall.side.polygon;
    if (is_told[polygon] || level.is_flawed[level.number_of(polygon)]) continue;
    for (const Index other : level.locator.tree().meeting(wall.box())) {
      if (other == polygon || level.is_flawed[level.number_of(other)]) continue;
      const std::optional<Place> middle = overlap_of(level, mesh.polygons[polygon], mesh.polygons[other]);
      if (!middle) continue;
      const std::vector numbers{level.number_of(std::min(polygon, other)), level.number_of(std::max(polygon, other))};
      findings.push_back(level.finding(kOverlap, *middle, numbers,
                                       name_polygons(numbers) + " cover the same ground, so a point there is on both"));
      is_told[polygon] = is_told[other] = true;
      break;
    }
  }
}

}  // namespace pathproof::mesh
