#pragma once

#include <string>
#include <vector>

#include "input/source.h"
#include "spaces/grid/solver.h"

namespace pathproof::grid {

/// A recorded path: a JSON list of [x, y] or {"x", "y"}, a port's answer, a list as Python prints it, or a table with a
/// point on each line. `null` and `None` say that there is no path. Throws InputError.
Answer read_path_file(const Source& source, std::vector<std::string>& warnings);

// The forms of a recorded path other than JSON. The functions that read throw InputError.

/// A table with a point on each line. With more than two columns of numbers, a header must say which are x and y.
Path read_path_table(const Source& source, std::vector<std::string>& warnings);

/// For points that are read as x and then y: warns if a line of `text`, such as "# pos_y,pos_x", says otherwise.
void warn_of_swapped_axes(const Source& source, std::string_view text, std::vector<std::string>& warnings);

}  // namespace pathproof::grid
