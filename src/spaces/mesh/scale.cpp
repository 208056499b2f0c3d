#include "spaces/mesh/scale.h"

#include "spaces/mesh/plan.h"

namespace pathproof::mesh {
namespace {

/// Of the largest coordinate: two to four steps of single precision.
constexpr double kSingleRounding = 0x1p-22;
/// The same for the judge's own arithmetic, below which no precision can be kept.
constexpr double kDoubleRounding = 0x1p-46;
/// Of the mesh's width. An engine's sums round again, and it may print only six digits.
constexpr double kSumRounding = 5e-6;
/// Of the largest coordinate, and of a typical side.
constexpr double kSixDigitRounding = 1.5e-5;
constexpr double kMostMisalignedOfASide = 0.005;
/// Of a typical side. A path that may stray farther could cut real corners.
constexpr double kMostOfASide = 0.05;

double typical_side(const Mesh& mesh) {
  std::vector<double> sides;
  sides.reserve(mesh.polygons.size());
  for (const Polygon& polygon : mesh.polygons) {
    double& longest = sides.emplace_back();
    Index last = polygon.back();
    for (const Index vertex : polygon) {
      longest = std::max(longest, distance_in_plan(mesh.vertices[last], mesh.vertices[vertex]));
      last = vertex;
    }
  }
  const auto middle = sides.begin() + std::ssize(sides) / 2;
  std::nth_element(sides.begin(), middle, sides.end());
  return *middle;
}

}  // namespace

Scale scale_of(const Mesh& mesh) {
  if (mesh.polygons.empty()) return {};
  const Box box = box_of(mesh);
  const double farthest = std::max({-box.low.x, -box.low.z, box.high.x, box.high.z});
  const double width = std::max(box.high.x - box.low.x, box.high.z - box.low.z);
  const double rounding = farthest * kSingleRounding;
  const double side = typical_side(mesh);
  const double most = side * kMostOfASide;
  const double precision = mesh.rules.precision.value_or(std::min(rounding + width * kSumRounding, most));
  // On a mesh that single precision cannot hold, a narrow gap is meant, and must not be welded shut.
  const bool is_too_far_out = rounding > most;
  return {is_too_far_out ? farthest * kDoubleRounding : rounding, std::max(precision, farthest * kDoubleRounding),
          is_too_far_out, side,
          std::max(std::min(farthest * kSixDigitRounding, side * kMostMisalignedOfASide), precision)};
}

}  // namespace pathproof::mesh
