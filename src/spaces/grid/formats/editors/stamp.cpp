#include "spaces/grid/formats/editors/stamp.h"

#include <algorithm>
#include <iterator>

namespace pathproof::grid {

void Stamp::add(const Outline& shape, const LatticeWindow& window, const Rect& area, Cell home,
                Rasterizer& rasterizer) {
  CellCoverage coverage = rasterizer.cover(window.on_grid(shape), area);
  // A slope or a half tile has an edge through the centre. It blocks its cell whichever way it is flipped.
  constexpr double kNudge = 0x1p-16;
  for (const Point nudge : {Point{kNudge, 2 * kNudge}, Point{kNudge, -2 * kNudge}, Point{-kNudge, 2 * kNudge}}) {
    if (!shape.is_closed) break;
    std::ranges::copy(rasterizer.cover(window.on_grid(Affine{.origin = nudge}(shape)), area).runs,
                      std::back_inserter(coverage.runs));
  }
  if (coverage.runs.empty()) {
    // A line along the border of a tile belongs to that tile's cell.
    Outline moved = shape;
    for (Point& point : moved.points) point = point + (window.centre_of(home) - point) * kNudge;
    slivers_.push_back(window.middle_of(moved));
  }
  shapes_.push_back(std::move(coverage));
}

void Stamp::press(WallMask& mask, Cell shift) const {
  for (const CellCoverage& coverage : shapes_) mask.add(coverage, shift);
  for (const Cell sliver : slivers_) mask.add_sliver(sliver + shift);
}

Stamp Stamp::of_tile(const std::vector<Outline>& shapes, const LatticeWindow& window, Cell like, const Rect& map,
                     Rasterizer& rasterizer) {
  // The tile may be in any cell, and its shapes may reach any other.
  const Rect reach = Rect{{}, 1, 1}.widened(std::max(map.width, map.height));
  Stamp stamp;
  for (const Outline& shape : shapes)
    stamp.add(shape, {layout_from(window.hex, like + window.origin)}, reach, {}, rasterizer);
  return stamp;
}

}  // namespace pathproof::grid
