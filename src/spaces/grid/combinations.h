#pragma once

#include <optional>
#include <string>

#include "base/input_error.h"
#include "spaces/grid/grid.h"
#include "spaces/grid/rules.h"

namespace pathproof::grid {

// Which rules go together, and with which maps and styles of path.

/// Why the rules have no meaning together, and what to do about it.
std::optional<BadValue> conflict_in(const Rules& rules, bool has_thin_walls);
/// The same, and whether they suit this map.
std::optional<BadValue> conflict_in(const Rules& rules, const Grid& grid);

/// Why a straight line in any direction has no price under these rules, if it has none.
std::optional<std::string> why_no_lines(const Rules& rules);

}  // namespace pathproof::grid
