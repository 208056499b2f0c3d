#include "spaces/grid/formats/editors/tiled/projection.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "input/values.h"

namespace pathproof::grid {

Projection Projection::of(const TiledElement& map) {
  constexpr int kMostPixels = 1'000'000;
  const auto pixels = [&](std::string_view name, int lowest, std::optional<std::int64_t> fallback = std::nullopt) {
    return static_cast<double>(map.whole(name, lowest, kMostPixels, fallback));
  };
  const std::string orientation = map.attribute("orientation").value_or("orthogonal");
  Projection projection{{pixels("tilewidth", 1), pixels("tileheight", 1)}, orientation == "isometric"};
  if (orientation == "oblique") {
    projection.skew = {pixels("skewx", -kMostPixels, 0), pixels("skewy", -kMostPixels, 0)};
    if (projection.skew.x * projection.skew.y == projection.cell_size.x * projection.cell_size.y)
      throw map.error({"the skew flattens the map into a line", "change the skew in Tiled"});
  } else if (orientation == "hexagonal" || orientation == "staggered") {
    const bool of_columns = map.text("staggeraxis") == "x";
    projection.stagger = hex_layout(of_columns, map.text("staggerindex") != "even");
    projection.is_staggered = orientation == "staggered";
    // Tiled works in whole pixels.
    const double side = projection.is_staggered ? 0 : pixels("hexsidelength", 0, 0);
    const auto pitch = [](double size, double flat) { return std::trunc((size - flat) / 2) + flat; };
    projection.pitch = {pitch(projection.cell_size.x, of_columns ? side : 0),
                        pitch(projection.cell_size.y, of_columns ? 0 : side)};
    projection.cell_size = projection.pitch * 2 - (of_columns ? Point{side, 0} : Point{0, side});
    if (std::min(projection.pitch.x, projection.pitch.y) < 1)
      throw map.error({"the tiles are too small to be staggered", "give them at least 2x2 pixels"});
  } else if (orientation != "orthogonal" && orientation != "isometric") {
    throw map.error(
        unknown_word(orientation, "orientation", {"orthogonal", "isometric", "oblique", "staggered", "hexagonal"}));
  }
  return projection;
}

Cell Projection::placed(Cell in_file, Cell shift) const {
  const Cell axial = to_axial(stagger, in_file);
  if (!is_staggered) return from_axial(stagger, axial + shift);
  return shift + Cell{axial.x + axial.y, shifts_columns(stagger) ? axial.y : -axial.x};
}

Cell Projection::in_file(Cell placed) const {
  if (!is_staggered) return placed;
  const auto [right, left] = placed;
  return from_axial(stagger, shifts_columns(stagger) ? Cell{right - left, left} : Cell{-left, right + left});
}

Point Projection::first_box() const {
  if (!is_shifted(stagger, {})) return {};
  return shifts_columns(stagger) ? Point{0, pitch.y} : Point{pitch.x, 0};
}

Affine Projection::shifted_lattice() const {
  Affine lattice{pitch, {-pitch.x, pitch.y}};
  if (!is_staggered)
    lattice = shifts_columns(stagger) ? Affine{pitch, {0, 2 * pitch.y}} : Affine{{2 * pitch.x, 0}, pitch};
  lattice.origin = first_box() + cell_size * 0.5 - lattice.of_offset({0.5, 0.5});
  return lattice;
}

Point Projection::pixel_to_screen(Point pixel) const {
  if (is_isometric) return {(pixel.x - pixel.y) / cell_size.y * cell_size.x / 2, (pixel.x + pixel.y) / 2};
  return {pixel.x + pixel.y / cell_size.y * skew.x, pixel.y + pixel.x / cell_size.x * skew.y};
}

Point Projection::screen_to_cells(Point screen) const {
  if (stagger != Hex::none) return shifted_lattice().inverse().of_offset(screen);
  const Point cells{screen.x / cell_size.x, screen.y / cell_size.y};
  if (is_isometric) return {cells.y + cells.x, cells.y - cells.x};
  const Point slant{skew.x / cell_size.x, skew.y / cell_size.y};
  const double determinant = 1 - skew.x * skew.y / (cell_size.x * cell_size.y);
  return {(cells.x - cells.y * slant.x) / determinant, (cells.y - cells.x * slant.y) / determinant};
}

Point Projection::tile_corner() const {
  return first_box() + Point{is_isometric ? -cell_size.x / 2 : skew.x, cell_size.y};
}

Cell Projection::nearest_shift(Point offset) const {
  // Far past any map, and small enough to add to any chunk's place.
  constexpr double kLongestShift = 1e7;
  const auto nearest = [&](double cells) {
    return static_cast<int>(std::copysign(std::min(std::ceil(std::abs(cells) - 0.5), kLongestShift), cells));
  };
  const Point cells = screen_to_cells(offset);
  return {nearest(cells.x), nearest(cells.y)};
}

Outline Projection::to_cells(Outline outline, Point offset, Point origin) const {
  if (stagger != Hex::none) offset = offset - shifted_lattice().origin;
  for (Point& point : outline.points) point = screen_to_cells(point + offset) - origin;
  return without_rounding(std::move(outline));
}

}  // namespace pathproof::grid
