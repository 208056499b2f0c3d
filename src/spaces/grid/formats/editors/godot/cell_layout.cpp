#include "spaces/grid/formats/editors/godot/cell_layout.h"

#include <algorithm>
#include <cmath>

namespace pathproof::grid {
namespace {

/// These are in the order of Godot's own enums.
enum class TileShape { square, isometric, half_offset_square, hexagon };
enum class TileLayout { stacked, stacked_offset, stairs_right, stairs_down, diamond_right, diamond_down };
enum class TileMapMode { square, isometric, custom };
enum class HalfOffset { x, y, disabled, negative_x, negative_y };

template <class Enum>
Enum choice_in(const GodotSection& section, std::string_view key, Enum fallback, Enum last) {
  const std::optional<GodotValue> value = section.find(key);
  if (!value) return fallback;
  const double number = value->number();
  if (number < 0 || number > static_cast<int>(last) || number != std::floor(number))
    throw value->error({fmt::format("this {} is not one that Godot 3 or 4 has", key), "save the file again in Godot"});
  return static_cast<Enum>(static_cast<int>(number));
}

Point swapped(Point point) {
  return {point.y, point.x};
}

/// For shifted rows: how many cells along its row a cell lies, and in which row.
Point place_in_rows(TileLayout layout, Point cell) {
  const bool is_odd = std::fmod(cell.y, 2) != 0;
  switch (layout) {
    case TileLayout::stacked: return {cell.x + (is_odd ? 0.5 : 0), cell.y};
    case TileLayout::stacked_offset: return {cell.x + (is_odd ? 0 : 0.5), cell.y};
    case TileLayout::stairs_right: return {cell.x + cell.y / 2, cell.y};
    case TileLayout::stairs_down: return {cell.x / 2, cell.x + 2 * cell.y};
    case TileLayout::diamond_right: return {(cell.x + cell.y) / 2, cell.y - cell.x};
    case TileLayout::diamond_down: break;
  }
  return {(cell.x - cell.y) / 2, cell.x + cell.y};
}

/// Shifted columns are shifted rows with x and y swapped, which also swaps right and down.
Point place_in_columns(TileLayout layout, Point cell) {
  const auto number = static_cast<int>(layout);
  return swapped(
      place_in_rows(layout < TileLayout::stairs_right ? layout : static_cast<TileLayout>(number ^ 1), swapped(cell)));
}

/// The axes of hexes whose columns and rows have these.
Affine axial_axes(Hex hex, const Affine& cells) {
  if (hex == Hex::none) return cells;
  return cells.after(shifts_columns(hex) ? Affine{{1, 0.5}, {0, 1}} : Affine{{1, 0}, {0.5, 1}});
}

CellLayout with_axes(CellLayout layout, Affine axes) {
  axes.origin = layout.centre({}) - axes.of_offset({0.5, 0.5});
  layout.lattice = axes;
  return layout;
}

}  // namespace

CellLayout layout_of_tile_map(const GodotSection& node) {
  const Point size = point_in(node, "cell_size", {64, 64});
  const TileMapMode mode = choice_in(node, "mode", TileMapMode::square, TileMapMode::custom);
  Affine cells{{size.x, 0}, {0, size.y}};
  if (mode == TileMapMode::isometric) cells = {size * 0.5, {-size.x / 2, size.y / 2}};
  if (mode == TileMapMode::custom) {
    const std::optional<GodotValue> custom = node.find("cell_custom_transform");
    cells = custom ? affine_of(custom->exactly(6)) : Affine{{64, 0}, {0, 64}};
  }
  const HalfOffset offset = choice_in(node, "cell_half_offset", HalfOffset::disabled, HalfOffset::negative_y);
  const bool of_columns = offset == HalfOffset::y || offset == HalfOffset::negative_y;
  const double shift = offset == HalfOffset::disabled ? 0 : offset < HalfOffset::disabled ? 0.5 : -0.5;

  CellLayout layout{.hex = shift == 0 ? Hex::none : hex_layout(of_columns, shift > 0)};
  layout.centre = [=](Cell cell) {
    const double own_shift = (of_columns ? cell.x : cell.y) % 2 == 0 ? 0 : shift;
    return cells(Point(cell) + Point{0.5, 0.5} + (of_columns ? Point{0, own_shift} : Point{own_shift, 0}));
  };
  const Point top_left{std::min({0.0, cells.x_axis.x, cells.y_axis.x}),
                       std::min({0.0, cells.x_axis.y, cells.y_axis.y})};
  layout.anchor = top_left - cells.of_offset({0.5, 0.5});
  return with_axes(layout, axial_axes(layout.hex, cells));
}

CellLayout layout_of_tile_set(const GodotSection& tile_set) {
  const Point size = point_in(tile_set, "tile_size", {16, 16});
  const TileShape shape = choice_in(tile_set, "tile_shape", TileShape::square, TileShape::hexagon);
  const TileLayout order = choice_in(tile_set, "tile_layout", TileLayout::stacked, TileLayout::diamond_down);
  const bool of_columns = tile_set.number("tile_offset_axis", 0) != 0;
  // Shifted lines of diamonds or hexagons reach into each other.
  const double pitch = shape == TileShape::isometric ? 0.5 : shape == TileShape::hexagon ? 0.75 : 1;
  const Affine cells{{size.x * (of_columns ? pitch : 1), 0}, {0, size.y * (of_columns ? 1 : pitch)}, size * 0.5};

  CellLayout layout;
  layout.centre = [=](Cell cell) {
    if (shape == TileShape::square) return cells(Point(cell));
    return cells(of_columns ? place_in_columns(order, cell) : place_in_rows(order, cell));
  };
  if (shape == TileShape::half_offset_square || shape == TileShape::hexagon) {
    layout.hex = hex_layout(of_columns, order != TileLayout::stacked_offset);
    layout.keeps_coordinates = order <= TileLayout::stacked_offset;
    return with_axes(layout, axial_axes(layout.hex, cells));
  }
  layout.keeps_coordinates = shape == TileShape::square || order >= TileLayout::diamond_right;
  if (!layout.keeps_coordinates) return with_axes(layout, {size * 0.5, {-size.x / 2, size.y / 2}});
  return with_axes(layout, {layout.centre({1, 0}) - layout.centre({}), layout.centre({0, 1}) - layout.centre({})});
}

}  // namespace pathproof::grid
