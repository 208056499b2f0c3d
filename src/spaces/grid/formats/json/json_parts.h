#pragma once

#include <functional>

#include "input/json_document.h"
#include "spaces/grid/formats/map_file.h"

// The parts of a JSON map, some of which other JSON files have too.

namespace pathproof::grid {

/// [x, y].
Cell read_cell(const JsonValue& value);
Rules read_rules(const JsonValue& object, Rules rules);
Legend read_legend(const JsonValue& object);
std::vector<ValueRange> read_wall_values(const JsonValue& value);

/// Visits a list of rows that must have a value for every cell.
void read_per_cell(const JsonValue& value, const Grid& grid, const std::function<void(Cell, const JsonValue&)>& read);
void read_heights(const JsonValue& value, Grid& grid);
void read_links(const JsonValue& value, Grid& grid);
void read_thin_walls(const JsonValue& value, Grid& grid);
std::vector<Edit> read_edits(const JsonValue& value, const Grid& grid);

// Its grid, in json_matrix.cpp.

/// Rows of tiles or of numbers. The options must be merged with their defaults.
void read_json_grid(const Source& source, const JsonValue& value, const ReadOptions& options, MapFile& file);

/// An array of rows, an object with a "matrix", or a list of such objects.
bool is_bare_matrix(const JsonValue& root);
MapFile read_bare_matrix(const Source& source, const JsonValue& root, const ReadOptions& options);

}  // namespace pathproof::grid
