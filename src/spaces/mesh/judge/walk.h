#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/answer.h"
#include "spaces/mesh/judge/ground.h"

namespace pathproof::mesh {

/// A point of a path, and the polygons that the path may be on there.
struct PathPoint {
  Place point;
  PolygonSet polygons;
};

/// A part of a path that is walked. It begins exactly at the start or the end of a link, and ends likewise.
using Stage = std::vector<PathPoint>;

struct Walk {
  /// The verdict `illegal`, if the path is. Nothing else is set then.
  std::optional<Judgement> failure;
  /// A step between the ends of a link may be walked or may take the link. This is for the cheapest legal reading of
  /// the path.
  double cost = 0;
  /// Of every legal reading, in rising order.
  std::vector<double> possible_costs;
  /// Of the cheapest reading.
  double cost_of_links = 0;
  std::vector<Stage> stages;
};

/// Walks a path in plan from the start's polygon. The start must be on the mesh. With no goal, it may end anywhere.
Walk walk_path(const Ground& ground, Place start, std::optional<Place> goal, const Path& path);

}  // namespace pathproof::mesh
