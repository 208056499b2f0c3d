#pragma once

#include <functional>
#include <vector>

#include "input/source.h"

namespace pathproof::inline input {

struct PrintedPoint {
  /// Where it is in the source.
  std::string_view at;
  /// Two or more, with x first.
  std::vector<double> numbers;
  bool names_its_axes = false;
};
using PointVisitor = std::function<void(const PrintedPoint&)>;

/// Whether the line starts with a bracket, or with a name and a bracket, as `deque([` does.
bool opens_printed_points(std::string_view line);

/// Points as programs print them: `[(0, 0), (1, 0)]`, `[[0 0] [1 0]]`, `[Point(x=0, y=0)]`, or one on each line. `text`
/// is a view into the source, and `most_numbers` is 2 or 3. Throws InputError.
void read_printed_points(const Source& source, std::string_view text, std::size_t most_numbers,
                         const PointVisitor& visit);

}  // namespace pathproof::input
