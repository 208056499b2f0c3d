#include "spaces/mesh/formats/detour/connections.h"

#include <fmt/format.h>

#include <map>

#include "spaces/mesh/locator.h"

namespace pathproof::mesh {
namespace {

/// For a tile that was built without a tree of them.
std::vector<DetourBounds> bounds_of_polygons(const DetourTile& tile) {
  std::vector<DetourBounds> all;
  for (Index number = 0; number < tile.polygons.size(); ++number) {
    const Polygon& polygon = tile.polygons[number].vertices;
    if (polygon.empty()) continue;
    DetourBounds& bounds = all.emplace_back(DetourBounds{tile.vertices[polygon[0]], tile.vertices[polygon[0]], number});
    for (const Index vertex : polygon) {
      for (std::size_t axis = 0; axis < 3; ++axis) {
        bounds.low[axis] = std::min(bounds.low[axis], tile.vertices[vertex][axis]);
        bounds.high[axis] = std::max(bounds.high[axis], tile.vertices[vertex][axis]);
      }
    }
  }
  return all;
}

Box box_in_plan(const DetourBounds& bounds) {
  return {in_plan(place_of(bounds.low)), in_plan(place_of(bounds.high))};
}

BoxTree tree_of(const std::vector<DetourBounds>& bounds) {
  std::vector<Box> boxes(bounds.size());
  std::ranges::transform(bounds, boxes.begin(), box_in_plan);
  return BoxTree(boxes);
}

/// As the tile's tree measures it. Detour first pulls the box into the tile, and rounds it outward to whole pairs of
/// steps, so it finds some polygons that are out of reach.
DetourBounds in_steps(DetourBounds box, const DetourTile& tile) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const auto steps = [&](float value) {
      return tile.steps_per_unit * (std::min(std::max(value, tile.low[axis]), tile.high[axis]) - tile.low[axis]);
    };
    box.low[axis] = 2 * std::floor(steps(box.low[axis]) / 2);
    box.high[axis] = 2 * std::floor((steps(box.high[axis]) + 1) / 2) + 1;
  }
  return box;
}

/// The nearest in plan, at the height of the detail triangles.
Place nearest_on_detail(const DetourTile& tile, Index polygon, Place point) {
  const Mesh detail = tile.detail_of(polygon);
  Place nearest = detail.vertices.front();
  for (const Polygon& triangle : detail.polygons) {
    const Place other = nearest_in_plan(detail, triangle, in_plan(point));
    if (distance_in_plan(point, other) < distance_in_plan(point, nearest)) nearest = other;
  }
  return nearest;
}

/// Finds the polygon of one tile to which Detour attaches an end, as dtNavMesh::findNearestPolyInTile does.
class TileSearch {
 public:
  explicit TileSearch(const DetourTile& tile)
      : tile_(tile), bounds_(tile.leaves.empty() ? bounds_of_polygons(tile) : tile.leaves), tree_(tree_of(bounds_)) {}

  /// Its number in the Mesh, or kNone.
  Index polygon_for(const DetourPoint& end, float radius, float climb) const {
    constexpr std::size_t kMostCandidates = 128;
    DetourBounds reach{{end[0] - radius, end[1] - climb, end[2] - radius},
                       {end[0] + radius, end[1] + climb, end[2] + radius}};
    if (!tile_.leaves.empty()) reach = in_steps(reach, tile_);
    const Place point = place_of(end);
    Index found = kNone;
    double least = Box::kFar;
    std::size_t candidates = 0;
    for (const Index index : tree_.meeting(box_in_plan(reach))) {
      const DetourBounds& bounds = bounds_[index];
      if (bounds.low[1] > reach.high[1] || bounds.high[1] < reach.low[1]) continue;
      if (++candidates > kMostCandidates) break;
      const Place nearest = nearest_on_detail(tile_, bounds.polygon, point);
      // A polygon right under or over the end is preferred: a climb's height of the way to it is free.
      const double distance = in_plan(nearest) == in_plan(point)
                                  ? std::max(std::abs(nearest.y - point.y) - tile_.climb, 0.0)
                                  : distance_in_space(nearest, point);
      if (distance >= least) continue;
      least = distance;
      found = distance_in_plan(nearest, point) <= radius ? tile_.polygons[bounds.polygon].number : kNone;
    }
    return found;
  }

 private:
  const DetourTile& tile_;
  std::vector<DetourBounds> bounds_;
  BoxTree tree_;
};

class Connector {
 public:
  Connector(std::span<const DetourTile> tiles, Mesh& mesh) : mesh_(mesh) {
    for (const DetourTile& tile : tiles) layers_[tile.cell].push_back(&tile);
  }

  /// Returns whether both ends are on the mesh. Detour tries the far end on each layer of its cell.
  bool add(const DetourTile& tile, const OffMeshConnection& connection) {
    const std::optional<Place> start = attach(tile, connection.start, connection.radius, tile.climb);
    if (!start) return false;
    const std::size_t earlier = mesh_.links.size();
    for (const DetourTile* layer : layers_[cell_towards(tile.cell, connection.direction)]) {
      const std::optional<Place> end = attach(*layer, connection.end, connection.radius, tile.climb);
      if (!end) continue;
      mesh_.links.push_back({*start, *end, distance_in_plan(*start, *end)});
      if (connection.is_two_way) mesh_.links.push_back({*end, *start, mesh_.links.back().cost});
    }
    return mesh_.links.size() > earlier;
  }

 private:
  std::optional<Place> attach(const DetourTile& tile, const DetourPoint& end, float radius, float climb) {
    if (mesh_.links.size() > kMaxLinks || ++searches_ > 16 * kMaxLinks)
      throw BadValue(fmt::format("the mesh is over the limit of {} links", kMaxLinks), "save fewer tiles");
    const Index polygon = searches_in_.try_emplace(&tile, tile).first->second.polygon_for(end, radius, climb);
    if (polygon == kNone) return std::nullopt;
    return nearest_in_plan(mesh_, mesh_.polygons[polygon], in_plan(place_of(end)));
  }

  Mesh& mesh_;
  std::map<TileCell, std::vector<const DetourTile*>> layers_;
  std::map<const DetourTile*, TileSearch> searches_in_;
  std::size_t searches_ = 0;
};

}  // namespace

std::vector<Place> add_connections(std::span<const DetourTile> tiles, Mesh& mesh) {
  Connector connector(tiles, mesh);
  std::vector<Place> loose;
  for (const DetourTile& tile : tiles) {
    for (const OffMeshConnection& connection : tile.connections) {
      if (tile.polygons[connection.polygon].flags != 0 && !connector.add(tile, connection))
        loose.push_back(place_of(connection.start));
    }
  }
  return loose;
}

}  // namespace pathproof::mesh
