#include "spaces/grid/draw/viewport.h"

#include <fmt/format.h>

#include <algorithm>

namespace pathproof::grid {
namespace {

/// Cells of context round the focus, where there is room.
constexpr int kCellsAround = 12;

struct Span {
  int first = 0;
  int length = 0;
};

Span frame(Span focus, int room, int scale, int map_length) {
  if (map_length <= room * scale) return {0, map_length};
  const int length = std::max(focus.length, std::min(room * scale, focus.length + 2 * kCellsAround * scale));
  return {std::clamp(focus.first - (length - focus.length) / 2, 0, map_length - length), length};
}

/// In characters.
struct CellSpacing {
  /// From the corner of the picture to the first cell's own character, and from that to the next cell's.
  Cell first;
  Cell pitch;
  /// Of a shifted row or column.
  Cell shift;

  Cell size_of_one() const { return first + first + Cell{1, 1} + shift; }
};

CellSpacing spacing_of(CellStyle style, Hex hex) {
  const bool is_wide = style == CellStyle::outlined;
  if (hex == Hex::none) return is_wide ? CellSpacing{{2, 1}, {4, 2}} : CellSpacing{{1, 1}, {2, 2}};
  if (shifts_columns(hex)) return is_wide ? CellSpacing{{2, 1}, {4, 2}, {0, 1}} : CellSpacing{{}, {2, 2}, {0, 1}};
  return is_wide ? CellSpacing{{2, 1}, {4, 2}, {2, 0}} : CellSpacing{{}, {2, 1}, {1, 0}};
}

int ceiling_of(int dividend, int divisor) {
  return (dividend + divisor - 1) / divisor;
}

}  // namespace

Cell Viewport::spot_of(Cell cell) const {
  const Cell offset = cell - area.origin;
  if (style == CellStyle::packed) return {offset.x / scale.x, offset.y / scale.y};
  const CellSpacing spacing = spacing_of(style, hex);
  const Cell spot = spacing.first + Cell{offset.x * spacing.pitch.x, offset.y * spacing.pitch.y};
  return is_shifted(hex, cell) ? spot + spacing.shift : spot;
}

Cell Viewport::size() const {
  if (style == CellStyle::packed) return {ceiling_of(area.width, scale.x), ceiling_of(area.height, scale.y)};
  const CellSpacing spacing = spacing_of(style, hex);
  return spacing.size_of_one() + Cell{(area.width - 1) * spacing.pitch.x, (area.height - 1) * spacing.pitch.y};
}

std::pair<double, double> elevation_range(const Grid& grid, const Rect& area) {
  double lowest = kMaxElevation;
  double highest = -kMaxElevation;
  for_each_cell(area, [&](Cell cell) {
    if (!grid.is_open(cell)) return;
    lowest = std::min(lowest, grid.elevation(cell));
    highest = std::max(highest, grid.elevation(cell));
  });
  return lowest > highest ? std::pair(0.0, 0.0) : std::pair(lowest, highest);
}

Viewport fit_viewport(const Grid& grid, std::span<const Cell> focus, Cell room) {
  std::optional<Rect> bounds;
  for (const Cell cell : focus) {
    if (grid.contains(cell)) bounds = bounds ? bounds->joined({cell, 1, 1}) : Rect{cell, 1, 1};
  }
  const Rect needed = bounds.value_or(grid.area());
  Cell scale{ceiling_of(needed.width, room.x), ceiling_of(needed.height, room.y)};
  // A character is about twice as tall as it is wide. A thin strip is squeezed along its length only.
  if (scale.y > 1) scale = {std::max(scale.x, scale.y / 2), std::max(scale.y, scale.x)};
  const Span x = frame({needed.origin.x, needed.width}, room.x, scale.x, grid.width());
  const Span y = frame({needed.origin.y, needed.height}, room.y, scale.y, grid.height());
  return {{{x.first, y.first}, x.length, y.length}, scale};
}

Viewport fit_viewport(const Grid& grid, Hex hex, std::span<const Cell> focus, Cell room) {
  // A maze of 32 rows is worth some scrolling, since without its walls it shows nothing.
  constexpr int kRowsWorthScrolling = 66;
  for (const CellStyle style : {CellStyle::outlined, CellStyle::narrow}) {
    if (hex == Hex::none && !grid.has_thin_walls()) break;
    const CellSpacing spacing = spacing_of(style, hex);
    const Cell spare = Cell{room.x, std::max(room.y, kRowsWorthScrolling)} - spacing.size_of_one();
    const Viewport view = fit_viewport(grid, focus, {spare.x / spacing.pitch.x + 1, spare.y / spacing.pitch.y + 1});
    if (!view.is_scaled()) return {view.area, view.scale, style, hex};
  }
  Viewport view = fit_viewport(grid, focus, room);
  view.hex = hex;
  return view;
}

std::string describe(const Viewport& viewport, const Grid& grid) {
  const Rect& area = viewport.area;
  std::string text;
  if (area.width < grid.width() || area.height < grid.height())
    text = fmt::format("cropped to x {}-{}, y {}-{}", area.origin.x, area.end().x - 1, area.origin.y, area.end().y - 1);
  if (viewport.is_scaled()) {
    text += fmt::format("{}scaled to {}x{} cells a character", text.empty() ? "" : "; ", viewport.scale.x,
                        viewport.scale.y);
  }
  if (grid.has_thin_walls() && !viewport.shows_sides()) {
    text += (text.empty() ? "" : "; ") + std::string("there is no room for the thin walls, which --svg shows");
  } else if (viewport.hex != Hex::none && viewport.style == CellStyle::packed) {
    text += (text.empty() ? "" : "; ") + std::string("there is no room for hexagons, which --svg shows");
  }
  return text;
}

}  // namespace pathproof::grid
