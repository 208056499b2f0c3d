#pragma once

#include <functional>

#include "spaces/mesh/plan.h"

namespace pathproof::mesh {

/// A box in plan, cut into equal cells. They are numbered row by row.
struct Raster {
  Box box;
  int columns = 1;
  int rows = 1;

  /// With square cells, and this many along its longer side.
  static Raster over(const Box& box, int most);

  std::size_t cells() const { return static_cast<std::size_t>(columns) * rows; }
  Flat cell_size() const { return {(box.high.x - box.low.x) / columns, (box.high.z - box.low.z) / rows}; }
  /// Visits each cell whose middle a polygon covers, with the polygon's height there. Two polygons that share an edge
  /// never both get a cell.
  void scan(const Mesh& mesh, const Polygon& polygon, const std::function<void(Index, double)>& visit) const;
};

}  // namespace pathproof::mesh
