#include "spaces/mesh/draw/raster.h"

#include <cmath>

namespace pathproof::mesh {
namespace {

/// The first cell whose middle is at or beyond an offset, which is in cells.
int first_cell_from(double offset, int count) {
  // Not quite the middle, where the edges of a regular mesh would run.
  constexpr double kMiddle = 0.5003;
  return static_cast<int>(std::clamp(std::ceil(offset - kMiddle), 0.0, static_cast<double>(count)));
}

}  // namespace

Raster Raster::over(const Box& box, int most) {
  const Flat size = box.high - box.low;
  const auto count = [&](double side) { return std::max(1, static_cast<int>(most * side / std::max(size.x, size.z))); };
  return {box, count(size.x), count(size.z)};
}

void Raster::scan(const Mesh& mesh, const Polygon& polygon, const std::function<void(Index, double)>& visit) const {
  const Flat cell = cell_size();
  const auto in_cells = [&](Index vertex) {
    const Place point = mesh.vertices[vertex];
    return Place{(point.x - box.low.x) / cell.x, point.y, (point.z - box.low.z) / cell.z};
  };
  // Where the outline crosses each row. In order, they pair up into the stretches that are inside.
  std::vector<std::pair<int, Place>> crossings;
  Place last = in_cells(polygon.back());
  for (const Index vertex : polygon) {
    const Place next = in_cells(vertex);
    const auto [top, bottom] = last.z < next.z ? std::pair(last, next) : std::pair(next, last);
    for (int row = first_cell_from(top.z, rows); row < first_cell_from(bottom.z, rows); ++row)
      crossings.emplace_back(row, between(top, bottom, std::clamp((row + 0.5 - top.z) / (bottom.z - top.z), 0.0, 1.0)));
    last = next;
  }
  std::ranges::sort(crossings);
  for (std::size_t i = 1; i < crossings.size(); i += 2) {
    const auto [row, left] = crossings[i - 1];
    const Place right = crossings[i].second;
    for (int column = first_cell_from(left.x, columns); column < first_cell_from(right.x, columns); ++column)
      visit(static_cast<Index>(row * columns + column),
            between(left, right, std::clamp((column + 0.5 - left.x) / (right.x - left.x), 0.0, 1.0)).y);
  }
}

}  // namespace pathproof::mesh
