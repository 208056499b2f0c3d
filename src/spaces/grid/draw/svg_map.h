#pragma once

#include <string>

#include "model/drawing.h"
#include "spaces/grid/draw/tiling.h"
#include "spaces/grid/grid.h"
#include "spaces/grid/rules.h"

// The SVG shapes that all pictures of a map share, in units of cells.

namespace pathproof::grid {

/// Maps up to this side are shown whole, with their grid lines.
inline constexpr int kWholeMapSide = 64;

/// The sizes of lines and signs that suit a view.
struct Pen {
  explicit Pen(const Rect& view);

  double line;
  double radius;
};

/// A tint would falsify colours that stand for values.
enum class HeightTint { shown, left_out };

/// SVG that fills each cell of `area`, with its colour (0xRRGGBB) from the palette. Index 0 is left
/// clear. A layer too busy for shapes becomes an embedded PNG.
std::string cell_layer(Tiling tiling, Rect area, const std::vector<std::uint8_t>& indices,
                       std::span<const std::uint32_t> palette);

/// Walls, costs, and the cells where the agent does not fit.
std::string draw_ground(const Grid& grid, const Rules& rules, const Rect& view);
/// Goes on top of the ground and what colours it: heights, ledges, thin walls and links.
std::string draw_features(const Grid& grid, const Rules& rules, const Rect& view, HeightTint tint = HeightTint::shown);

/// The key to what draw_ground and draw_features show of this map.
Key key_to(const Grid& grid, const Rules& rules, HeightTint tint = HeightTint::shown);
/// The colour is 0xRRGGBB.
KeyEntry key_block(std::uint32_t colour, double opacity, std::string words);

}  // namespace pathproof::grid
