#include "spaces/mesh/triangulate.h"

#include <numeric>

#include "spaces/mesh/exact.h"

namespace pathproof::mesh {

std::vector<std::array<Index, 3>> triangulate(const Mesh& mesh, const Polygon& polygon) {
  std::vector<Index> left(polygon.size());
  std::iota(left.begin(), left.end(), Index{0});
  const auto point = [&](Index corner) { return in_plan(mesh.vertices[polygon[corner]]); };
  const auto is_ear = [&](Index a, Index b, Index c) {
    const auto is_covered = [&](Index other) {
      return other != a && other != b && other != c && side_of(point(c), point(a), point(other)) >= 0 &&
             side_of(point(a), point(b), point(other)) >= 0 && side_of(point(b), point(c), point(other)) >= 0;
    };
    return side_of(point(a), point(b), point(c)) > 0 && std::ranges::none_of(left, is_covered);
  };
  std::vector<std::array<Index, 3>> triangles;
  // Moving on after each ear gives fatter triangles than a fan would have.
  for (std::size_t tip = 0, misses = 0; left.size() > 2; tip = (tip + 1) % left.size()) {
    const std::array ear{left[(tip + left.size() - 1) % left.size()], left[tip], left[(tip + 1) % left.size()]};
    if (is_ear(ear[0], ear[1], ear[2])) {
      triangles.push_back(ear);
      left.erase(left.begin() + static_cast<std::ptrdiff_t>(tip));
      misses = 0;
    } else if (++misses > left.size()) {
      return {};
    }
  }
  return triangles;
}

}  // namespace pathproof::mesh
