#include "spaces/mesh/slivers.h"

#include <map>

#include "spaces/mesh/disjoint_sets.h"
#include "spaces/mesh/edges.h"
#include "spaces/mesh/plan.h"

namespace pathproof::mesh {
namespace {

/// The ends of a row of vertices that are nearly collinear.
std::pair<Flat, Flat> ends_of_row(const Mesh& mesh, const std::vector<Index>& vertices) {
  const auto farthest_from = [&](Flat point) {
    const auto distance = [&](Index vertex) { return length(in_plan(mesh.vertices[vertex]) - point); };
    return in_plan(mesh.vertices[std::ranges::max(vertices, {}, distance)]);
  };
  const Flat first = farthest_from(in_plan(mesh.vertices[vertices.front()]));
  return {first, farthest_from(first)};
}

/// For a side from one vertex to another, those that it must pass through.
using Insertions = std::map<std::pair<Index, Index>, std::vector<Index>>;

/// The slivers of a group share edges, and so lie on one line.
void add_insertions(const Mesh& mesh, const std::vector<Index>& group, Insertions& insertions) {
  std::vector<Index> vertices;
  for (const Index polygon : group)
    vertices.insert(vertices.end(), mesh.polygons[polygon].begin(), mesh.polygons[polygon].end());
  const std::pair<Flat, Flat> ends = ends_of_row(mesh, vertices);
  const auto along = [&](Index vertex) {
    return dot(in_plan(mesh.vertices[vertex]) - ends.first, ends.second - ends.first);
  };
  std::map<double, Index> row;
  for (const Index vertex : vertices) row.emplace(along(vertex), vertex);
  for (const Index polygon : group) {
    for (Side side{polygon}; side.number < mesh.polygons[polygon].size(); ++side.number) {
      Index first = start_of(mesh, side);
      Index last = end_of(mesh, side);
      if (along(first) > along(last)) std::swap(first, last);
      std::vector<Index> passed;
      for (auto next = row.upper_bound(along(first));
           next != row.end() && next->first < along(last) && passed.size() < kMaxSides; ++next)
        passed.push_back(next->second);
      if (passed.empty()) continue;
      insertions[{last, first}].assign(passed.rbegin(), passed.rend());
      insertions[{first, last}] = std::move(passed);
    }
  }
}

}  // namespace

void close_upright_sides(Mesh& mesh) {
  DisjointSets columns(mesh.vertices.size());
  for (const Polygon& polygon : mesh.polygons) {
    Index last = polygon.back();
    for (const Index vertex : polygon) {
      if (in_plan(mesh.vertices[last]) == in_plan(mesh.vertices[vertex])) columns.join(last, vertex);
      last = vertex;
    }
  }
  for (Index vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
    double& height = mesh.vertices[columns.find(vertex)].y;
    height = (height + mesh.vertices[vertex].y) / 2;
  }
  for (Polygon& polygon : mesh.polygons) {
    for (Index& vertex : polygon) vertex = columns.find(vertex);
    polygon.erase(std::unique(polygon.begin(), polygon.end()), polygon.end());
    if (polygon.size() > 1 && polygon.back() == polygon.front()) polygon.pop_back();
  }
}

bool is_sliver(const Mesh& mesh, const Polygon& polygon, double width) {
  const std::pair<Flat, Flat> ends = ends_of_row(mesh, polygon);
  return std::ranges::all_of(polygon, [&](Index vertex) {
    return distance_to_segment(in_plan(mesh.vertices[vertex]), ends.first, ends.second) <= width;
  });
}

void join_across(const std::vector<bool>& is_marked, Mesh& mesh) {
  if (std::ranges::count(is_marked, true) == 0) return;
  DisjointSets sets(mesh.polygons.size());
  for_each_edge(mesh, [&](std::span<const Side> sides) {
    const auto first = std::ranges::find_if(sides, [&](Side side) { return is_marked[side.polygon]; });
    for (const Side side : sides) {
      if (is_marked[side.polygon]) sets.join(first->polygon, side.polygon);
    }
  });
  std::map<Index, std::vector<Index>> groups;
  for (Index polygon = 0; polygon < mesh.polygons.size(); ++polygon) {
    if (is_marked[polygon]) groups[sets.find(polygon)].push_back(polygon);
  }
  Insertions insertions;
  for (const auto& group : groups) add_insertions(mesh, group.second, insertions);
  for (Index polygon = 0; polygon < mesh.polygons.size(); ++polygon) {
    if (is_marked[polygon]) continue;
    Polygon longer;
    for (Side side{polygon}; side.number < mesh.polygons[polygon].size(); ++side.number) {
      longer.push_back(start_of(mesh, side));
      const auto passed = insertions.find({start_of(mesh, side), end_of(mesh, side)});
      if (passed != insertions.end()) longer.insert(longer.end(), passed->second.begin(), passed->second.end());
    }
    mesh.polygons[polygon] = std::move(longer);
  }
}

}  // namespace pathproof::mesh
