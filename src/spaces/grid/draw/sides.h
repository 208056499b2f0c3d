#pragma once

#include <functional>
#include <optional>

#include "spaces/grid/draw/canvas.h"

namespace pathproof::grid {

/// The character that points from a cell to one of the eight around it, as they really lie. None for any other cell.
std::optional<char32_t> arrow_between(Hex hex, Cell from, Cell to);

/// Draws what lies between the cells of a view that shows sides: posts, thin walls, and the outlines of hexagons.
/// `put` takes a column and a row.
void draw_sides(const Grid& grid, const Viewport& view, const std::function<void(Cell, Glyph)>& put);

/// What those signs mean, where that is not plain to see.
std::string key_to_sides(const Grid& grid, const Viewport& view);

}  // namespace pathproof::grid
