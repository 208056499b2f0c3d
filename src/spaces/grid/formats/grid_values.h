#pragma once

#include "input/values.h"
#include "model/world_frame.h"
#include "spaces/grid/cell.h"

namespace pathproof::grid {

// The values that only a grid has. Each of these throws BadValue.

/// "X,Y". The cell may lie off the map.
Cell parse_cell(std::string_view text);
/// "X,Y" in metres.
Cell parse_metres(std::string_view text, const WorldFrame& frame);
/// For a place that came from metres, and is within the range of int.
Cell cell_holding(Place place);

double check_cost(double cost);
/// Call it before taking memory for a grid.
void check_grid_size(std::int64_t width, std::int64_t height);
/// For a reader that stops counting at the limit.
[[noreturn]] void refuse_long_side();

}  // namespace pathproof::grid
