#include "spaces/mesh/formats/detour/joining.h"

#include <map>

#include "spaces/mesh/disjoint_sets.h"
#include "spaces/mesh/plan.h"
#include "spaces/mesh/weld.h"

namespace pathproof::mesh {
namespace {

/// Sorted, with the lower number first in each.
using PolygonPairs = std::vector<std::pair<Index, Index>>;

PolygonPairs joined_polygons(std::span<const DetourTile> tiles, const std::vector<Seam>& seams) {
  PolygonPairs pairs;
  pairs.reserve(seams.size());
  for (const Seam& seam : seams) pairs.emplace_back(std::minmax(seam.one.side.polygon, seam.other.side.polygon));
  for (const DetourTile& tile : tiles) {
    for (const DetourPolygon& polygon : tile.polygons) {
      for (const std::size_t neighbour : polygon.neighbours) {
        if (neighbour > 0 && neighbour < DetourPolygon::kPortal)
          pairs.emplace_back(std::minmax(polygon.number, tile.polygons[neighbour - 1].number));
      }
    }
  }
  std::ranges::sort(pairs);
  return pairs;
}

/// Each tile rounds the place of a border in its own way. A vertex from across the border would then dent a side.
void straighten_borders(const std::vector<Seam>& seams, double Place::*across, Mesh& mesh) {
  DisjointSets borders(mesh.vertices.size());
  for (const Seam& seam : seams) {
    const std::array ends{start_of(mesh, seam.one.side), end_of(mesh, seam.one.side), start_of(mesh, seam.other.side),
                          end_of(mesh, seam.other.side)};
    const auto is_in_line = [&](Index end) {
      return std::abs(mesh.vertices[end].*across - mesh.vertices[ends[0]].*across) < 1.5 * kPortalMargin;
    };
    if (!std::ranges::all_of(ends, is_in_line)) continue;
    for (const Index end : ends) borders.join(ends[0], end);
  }
  for (Index vertex = 0; vertex < mesh.vertices.size(); ++vertex)
    mesh.vertices[vertex].*across = mesh.vertices[borders.find(vertex)].*across;
}

/// Two sides may have the same ends, with a wall of no thickness between them. One gets a vertex that the other lacks.
void part_unjoined_sides(const PolygonPairs& joined, Mesh& mesh) {
  std::map<std::pair<Index, Index>, Place, std::greater<>> extra;
  for_each_edge(mesh, [&](std::span<const Side> sides) {
    const auto is_joined = [&](Side one, Side other) {
      return std::ranges::binary_search(joined, std::pair<Index, Index>(std::minmax(one.polygon, other.polygon)));
    };
    constexpr std::size_t kMostParted = 16;
    if (sides.size() < 2 || sides.size() > kMostParted) return;
    std::pair<std::size_t, std::size_t> kept;
    for (std::size_t i = 0; i < sides.size(); ++i) {
      for (std::size_t k = 0; k < i; ++k) kept = is_joined(sides[i], sides[k]) ? std::pair(i, k) : kept;
    }
    const Side line = sides.front();
    for (std::size_t i = 0; i < sides.size(); ++i) {
      if (i == kept.first || i == kept.second) continue;
      const double share = static_cast<double>(i + 1) / static_cast<double>(sides.size() + 2);
      extra[{sides[i].polygon, sides[i].number}] = point_on(mesh, line, share);
    }
  });
  // From the last side back, so that no insertion moves a side that is still to come.
  for (const auto& [side, point] : extra) {
    Polygon& polygon = mesh.polygons[side.first];
    polygon.insert(polygon.begin() + side.second + 1, static_cast<Index>(mesh.vertices.size()));
    mesh.vertices.push_back(point);
  }
}

}  // namespace

std::vector<Place> join_as_detour_does(std::span<const DetourTile> tiles, const std::vector<Seam>& seams, Mesh& mesh) {
  straighten_borders(seams, &Place::x, mesh);
  straighten_borders(seams, &Place::z, mesh);
  std::vector<Place> lost = sew(seams, kPortalMargin, mesh);
  // This shows which sides would become one edge later, when the mesh is conformed.
  mesh = welded(std::move(mesh), std::nullopt);
  part_unjoined_sides(joined_polygons(tiles, seams), mesh);
  return lost;
}

}  // namespace pathproof::mesh
