#include "spaces/mesh/clip.h"

#include <array>

namespace pathproof::mesh {

Outline anticlockwise_outline(const Mesh& mesh, const Polygon& polygon) {
  Outline outline;
  outline.reserve(polygon.size());
  for (const Index vertex : polygon) outline.push_back(in_plan(mesh.vertices[vertex]));
  if (signed_area(mesh, polygon) < 0) std::ranges::reverse(outline);
  return outline;
}

Outline clipped(Outline outline, const Outline& window) {
  Outline kept;
  for (std::size_t side = 0; side < window.size() && !outline.empty(); ++side) {
    const Flat along = window[(side + 1) % window.size()] - window[side];
    const auto depth = [&](Flat point) { return cross(along, point - window[side]); };
    kept.clear();
    Flat last = outline.back();
    for (const Flat next : outline) {
      if ((depth(last) < 0) != (depth(next) < 0))
        kept.push_back(last + (next - last) * (depth(last) / (depth(last) - depth(next))));
      if (depth(next) >= 0) kept.push_back(next);
      last = next;
    }
    outline.swap(kept);
  }
  return outline;
}

Outline clipped(Outline outline, const Box& box) {
  return clipped(std::move(outline), Outline{box.low, {box.high.x, box.low.z}, box.high, {box.low.x, box.high.z}});
}

std::optional<Segment> clipped(Segment segment, const Box& box) {
  const Flat way = segment.to - segment.from;
  const Flat above_low = segment.from - box.low;
  const Flat below_high = box.high - segment.from;
  // For each side of the box, how far inside it the segment begins, and how fast that grows.
  const std::array<std::pair<double, double>, 4> depths{
      {{above_low.x, way.x}, {above_low.z, way.z}, {below_high.x, -way.x}, {below_high.z, -way.z}}};
  double first = 0;
  double last = 1;
  for (const auto& [depth, growth] : depths) {
    if (growth > 0) first = std::max(first, -depth / growth);
    if (growth < 0) last = std::min(last, -depth / growth);
    if (growth == 0 && depth < 0) return std::nullopt;
  }
  if (first > last) return std::nullopt;
  return Segment{segment.from + way * first, segment.from + way * last};
}

}  // namespace pathproof::mesh
