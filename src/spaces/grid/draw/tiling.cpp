#include "spaces/grid/draw/tiling.h"

#include <cmath>

#include <fmt/format.h>

namespace pathproof::grid {
namespace {

/// Finer than any pixel, and short to write.
double to_thousandths(double value) {
  return std::round(value * 1000) / 1000;
}

/// From a hexagon's centre to the corner of its bounding box.
Point half_size(Hex hex) {
  return shifts_columns(hex) ? Point{Tiling::kHexSide, 0.5} : Point{0.5, Tiling::kHexSide};
}

}  // namespace

Point Tiling::centre(Place place) const {
  if (hex == Hex::none) return place + Point{0.5, 0.5};
  const Point exact = true_centre(hex, cell_under(place)) + half_size(hex);
  return {to_thousandths(exact.x), to_thousandths(exact.y)};
}

View Tiling::view_of(const Rect& area) const {
  const Point first = area.origin;
  const Point size = Cell{area.width, area.height};
  if (hex == Hex::none) return {first.x, first.y, size.x, size.y};
  const auto pitched = [](double lines) { return to_thousandths(lines * kHexPitch); };
  const double overhang = to_thousandths(kHexSide / 2);
  if (shifts_columns(hex)) return {pitched(first.x), first.y, pitched(size.x) + overhang, size.y + 0.5};
  return {first.x, pitched(first.y), size.x + 0.5, pitched(size.y) + overhang};
}

std::string Tiling::hexagon(Cell cell) const {
  const Point middle = centre(cell);
  if (shifts_columns(hex))
    return fmt::format("M{:g} {:g}l.289-.5h.577l.289.5-.289.5h-.577z", to_thousandths(middle.x - kHexSide), middle.y);
  return fmt::format("M{:g} {:g}l.5.289v.577l-.5.289-.5-.289v-.577z", middle.x, to_thousandths(middle.y - kHexSide));
}

std::string Tiling::side(Cell a, Cell b) const {
  const Point along = to_the_right(centre(b) - centre(a)) * (hex == Hex::none ? 1 : kHexSide);
  const Point first = (centre(a) + centre(b) - along) * 0.5;
  return fmt::format("M{} {}l{} {}", to_thousandths(first.x), to_thousandths(first.y), to_thousandths(along.x) + 0.0,
                     to_thousandths(along.y) + 0.0);
}

}  // namespace pathproof::grid
