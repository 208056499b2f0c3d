#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/answer.h"
#include "spaces/grid/judge/ground.h"
#include "spaces/grid/path.h"

namespace pathproof::grid {

enum class PathFault { wrong_start, wrong_end, off_map, wall, cut_corner, gap, off_centre, too_steep, thin_wall };
inline constexpr Names<PathFault, 9> kPathFaultNames{
    {kWrongStart, kWrongEnd, "off_map", "wall", kCutCorner, "gap", "off_centre", "too_steep", "thin_wall"}};

struct BadStep {
  PathFault fault = PathFault::gap;
  /// Where to point on the map. A step off the map is marked where it leaves.
  Cell mark;
  std::string reason;
};

struct Walk {
  /// Of the legal part, when there is a bad step.
  double cost = 0;
  std::optional<BadStep> bad_step;
};

/// The straight line from an open cell, whatever links there are.
Walk walk_line(const Ground& ground, Cell from, Cell to);

/// Why a move from an open cell to its neighbour is illegal, as the end of a sentence about it.
std::optional<BadStep> check_step(const Ground& ground, Cell from, Cell to);

/// Puts the number and the ends of the path's step before the reason.
BadStep at_step(const Path& path, std::size_t step, BadStep bad);
/// For a path that is legal up to `end`, which is in `cell`.
BadStep wrong_end(Point end, Cell cell, Cell goal);

/// Walks and prices a path from start to goal. Between two points it takes the cheaper of the ground and a link. A
/// point given twice in a row is no move and costs nothing.
/// `trail`, if given, receives each cell walked, up to the bad step; a continuous path leaves it empty. A short list of
/// long lines can cross billions of cells, so the trail stops once it is longer than the map has cells. It then holds a
/// loop.
Walk walk_path(const Ground& ground, Cell start, Cell goal, const Path& path, PathStyle style,
               std::vector<Cell>* trail = nullptr);

}  // namespace pathproof::grid
