#pragma once

#include <functional>

#include "input/source.h"
#include "model/answer.h"

namespace pathproof::inline input {

/// A space's readers for the three forms of a recorded path of points.
struct PathReaders {
  std::function<Answer()> json;
  /// For read_printed_points(). It is given the part of the source that holds them.
  std::function<Path(std::string_view text)> printed;
  std::function<Path()> table;
  /// What a row of the table holds, as in "x,y".
  std::string_view columns;
};

/// Tells the form, and calls its reader. `null` and `None` say that there is no path. Throws InputError.
Answer read_path_text(const Source& source, const PathReaders& readers);

}  // namespace pathproof::input
