#pragma once

#include <span>
#include <string>
#include <string_view>

#include "spaces/grid/formats/text/tiles.h"

// Mazes as micromouse contests and maze generators draw them: lines of posts and walls, with the cells between.
//
//   +---+---+
//   | S   G |
//   +---+---+

namespace pathproof::grid {

/// Whether the top of a maze is among the first lines. It is not, if the legend makes tiles of a maze's characters.
bool holds_a_maze(std::string_view text, const Legend& legend);

/// Fills the grid, the thin walls and the ends of `file`. `rows` are the lines of `source` that are no comments.
void read_maze(const Source& source, std::span<const std::string_view> rows, const TileSet& tiles, MapFile& file);

/// For square cells, and thin walls that all block both ways. `tiles` has a character for each cell.
std::string maze_text(const Grid& grid, std::string_view tiles);

}  // namespace pathproof::grid
