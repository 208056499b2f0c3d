#include "spaces/mesh/weld.h"

#include <array>
#include <bit>
#include <set>
#include <unordered_map>

#include "spaces/mesh/edges.h"
#include "spaces/mesh/plan.h"
#include "spaces/mesh/scale.h"

namespace pathproof::mesh {
namespace {

/// The vertices that are kept, in a spatial hash.
class KeptVertices {
 public:
  KeptVertices(const Mesh& mesh, double reach) : mesh_(mesh), reach_(reach), cell_size_(std::max(8 * reach, 1e-12)) {
    cells_.reserve(mesh.vertices.size());
  }

  /// The nearest within reach that `may_join` allows, or else the vertex itself, which is then kept.
  template <class Test>
  Index find_or_add(Index vertex, Test may_join) {
    const Place point = mesh_.vertices[vertex];
    std::pair nearest{reach_, kNone};
    for (const std::uint64_t cell : cells_near(point)) {
      for (auto [entry, end] = cells_.equal_range(cell); entry != end; ++entry) {
        const std::pair other{distance_in_space(point, mesh_.vertices[entry->second]), entry->second};
        if (other < nearest && may_join(entry->second)) nearest = other;
      }
    }
    if (nearest.second != kNone) return nearest.second;
    cells_.emplace(cell_of(point), vertex);
    return vertex;
  }

 private:
  std::uint64_t cell_of(Place point) const {
    std::uint64_t hash = 0;
    for (const double coordinate : {point.x, point.y, point.z}) {
      // Rounding, not truncating, keeps the commonest coordinate, 0, away from a cell's border.
      hash = (hash ^ std::bit_cast<std::uint64_t>(std::round(coordinate / cell_size_) + 0.0)) * 0x9E3779B97F4A7C15;
      hash ^= hash >> 32;
    }
    return hash;
  }

  std::vector<std::uint64_t> cells_near(Place point) const {
    std::vector<std::uint64_t> cells;
    for (unsigned corner = 0; corner < 8; ++corner) {
      const auto offset = [&](unsigned axis) { return (corner & axis) != 0 ? reach_ : -reach_; };
      const std::uint64_t cell = cell_of({point.x + offset(1), point.y + offset(2), point.z + offset(4)});
      if (std::ranges::count(cells, cell) == 0) cells.push_back(cell);
    }
    return cells;
  }

  const Mesh& mesh_;
  double reach_;
  double cell_size_;
  std::unordered_multimap<std::uint64_t, Index> cells_;
};

using VertexPairs = std::set<std::pair<Index, Index>>;

void weld_within(double reach, const VertexPairs& kept_apart, Mesh& mesh) {
  std::vector<Index> welded_to(mesh.vertices.size(), kNone);
  for (const Polygon& polygon : mesh.polygons) {
    for (const Index vertex : polygon) welded_to[vertex] = vertex;
  }
  KeptVertices kept(mesh, reach);
  for (Index& vertex : welded_to) {
    if (vertex == kNone) continue;
    vertex = kept.find_or_add(vertex, [&](Index earlier) { return !kept_apart.contains({earlier, vertex}); });
  }
  for (Polygon& polygon : mesh.polygons) {
    for (Index& vertex : polygon) vertex = welded_to[vertex];
  }
}

VertexPairs sides_within(double reach, const Mesh& mesh) {
  VertexPairs pairs;
  for (Index polygon = 0; polygon < mesh.polygons.size(); ++polygon) {
    for (Side side{polygon}; side.number < mesh.polygons[polygon].size(); ++side.number) {
      const Index start = start_of(mesh, side);
      const Index end = end_of(mesh, side);
      if (distance_in_space(mesh.vertices[start], mesh.vertices[end]) <= reach) pairs.insert(std::minmax(start, end));
    }
  }
  return pairs;
}

}  // namespace

Mesh welded(Mesh mesh, std::optional<double> distance) {
  const double reach = distance ? *distance : scale_of(mesh).rounding;
  // A side that short may be the mouth of a very thin corridor, so the default leaves it open.
  VertexPairs short_sides = distance ? VertexPairs() : sides_within(reach, mesh);
  if (!short_sides.empty()) {
    // Sides are known by the numbers of their vertices, so exact copies of a vertex must become one first.
    weld_within(0, {}, mesh);
    short_sides = sides_within(reach, mesh);
  }
  weld_within(reach, short_sides, mesh);
  return mesh;
}

}  // namespace pathproof::mesh
