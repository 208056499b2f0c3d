#include "spaces/grid/draw/sides.h"

#include <algorithm>

#include "spaces/grid/geometry.h"

namespace pathproof::grid {
namespace {

/// Of the real direction, as a step of kCompass.
Cell way_between(Hex hex, Cell from, Cell to) {
  const Point line = true_centre(hex, to) - true_centre(hex, from);
  const auto sign = [](double value) { return value > 0.1 ? 1 : value < -0.1 ? -1 : 0; };
  return {sign(line.x), sign(line.y)};
}

/// A side in characters, counted from its cell's own.
struct SideShape {
  Cell middle;
  /// How far it runs to the left and to the right of that.
  int reach = 0;
  char32_t open = ' ';
  char32_t walled = ' ';
};

SideShape shape_of_side(const Viewport& view, Cell way) {
  constexpr char32_t kBlock = U'\u2588';
  constexpr char32_t kLowBlock = U'\u2584';
  const char32_t slant = way.x == way.y ? '/' : '\\';
  if (view.hex == Hex::none) {
    const int half = view.style == CellStyle::outlined ? 2 : 1;
    return way.y == 0 ? SideShape{{half * way.x, 0}, 0, ' ', '|'} : SideShape{way, half - 1, ' ', '-'};
  }
  if (!shifts_columns(view.hex))
    return way.y == 0 ? SideShape{{2 * way.x, 0}, 0, '|', kBlock} : SideShape{way, 0, slant, kBlock};
  return way.x == 0 ? SideShape{way, 1, '_', kLowBlock} : SideShape{{2 * way.x, std::max(way.y, 0)}, 0, slant, kBlock};
}

}  // namespace

std::optional<char32_t> arrow_between(Hex hex, Cell from, Cell to) {
  // In the order of kCompass.
  constexpr std::u32string_view kArrows = U"\u2192\u2193\u2190\u2191\u2198\u2199\u2196\u2197";
  if (!is_one_step(to - from)) return std::nullopt;
  return kArrows[compass_index(way_between(hex, from, to))];
}

namespace {

void draw_side(const Grid& grid, const Viewport& view, Cell cell, Cell next,
               const std::function<void(Cell, Glyph)>& put) {
  const Cell spot = view.spot_of(cell);
  const SideShape shape = shape_of_side(view, way_between(view.hex, cell, next));
  const bool is_edge = !grid.contains(next);
  const bool blocks_out = is_edge ? view.hex == Hex::none : grid.has_thin_wall(cell, next);
  const bool blocks_in = is_edge ? view.hex == Hex::none : grid.has_thin_wall(next, cell);
  const Glyph glyph = blocks_out || blocks_in ? Glyph{shape.walled, Ink::wall} : Glyph{shape.open, Ink::faint};
  for (int x = -shape.reach; x <= shape.reach; ++x) put(spot + shape.middle + Cell{x, 0}, glyph);
  if (blocks_out == blocks_in) return;
  const auto still_open = blocks_in ? arrow_between(view.hex, cell, next) : arrow_between(view.hex, next, cell);
  put(spot + shape.middle, {still_open.value(), Ink::link});
}

}  // namespace

void draw_sides(const Grid& grid, const Viewport& view, const std::function<void(Cell, Glyph)>& put) {
  for_each_cell(view.area, [&](Cell cell) {
    const Cell spot = view.spot_of(cell);
    for_each_side(view.hex, cell, [&](Cell next) { draw_side(grid, view, cell, next, put); });
    const int half = view.style == CellStyle::outlined ? 2 : 1;
    for (const Cell corner : std::span(kCompass).last(view.hex == Hex::none ? 4 : 0))
      put(spot + Cell{half * corner.x, corner.y}, {'+', Ink::faint});
    for (const int x : {-1, 1}) {
      if (half == 2 && !grid.is_open(cell)) put(spot + Cell{x, 0}, {'#', Ink::wall});
    }
  });
}

std::string key_to_sides(const Grid& grid, const Viewport& view) {
  if (!grid.has_thin_walls() || !view.shows_sides()) return "";
  const bool has_one_way = std::ranges::any_of(grid.thin_walls(), [&](const ThinWall& wall) {
    return view.area.contains(wall.from) && !grid.has_thin_wall(wall.to, wall.from);
  });
  std::string key = view.hex == Hex::none ? "" : "a solid side is a thin wall";
  if (has_one_way) key += (key.empty() ? "" : "; ") + std::string("an arrow on a side is the one way through it");
  return key;
}

}  // namespace pathproof::grid
