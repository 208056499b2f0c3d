#include "spaces/mesh/formats/detour/portals.h"

#include <map>
#include <set>

#include "spaces/mesh/box_tree.h"

namespace pathproof::mesh {
namespace {

/// A side on a tile's border, as seen from across that border.
struct TilePortal {
  struct End {
    float along = 0;
    float height = 0;
  };

  const DetourTile* tile = nullptr;
  const DetourPolygon* polygon = nullptr;
  Index side = 0;
  unsigned direction = 0;
  /// Where the border is.
  float across = 0;
  End first;
  End second;
  Box box;

  End low() const { return first.along < second.along ? first : second; }
  End high() const { return first.along < second.along ? second : first; }
  double length() const { return double{high().along} - low().along; }
  float height_at(float along) const {
    const float slope = (high().height - low().height) / (high().along - low().along);
    return slope * along + (low().height - slope * low().along);
  }
  Stretch stretch(double from, double to) const {
    const double span = double{second.along} - first.along;
    return {{polygon->number, side}, (from - first.along) / span, (to - first.along) / span};
  }
  Place place() const { return place_of(tile->vertices[polygon->vertices[side]]); }
};

void add_portals(const DetourTile& tile, const DetourPolygon& polygon, std::vector<TilePortal>& portals) {
  for (Index side = 0; side < polygon.vertices.size(); ++side) {
    const unsigned direction = polygon.neighbours[side] ^ DetourPolygon::kPortal;
    if (direction > 6 || direction % 2 != 0) continue;
    const std::size_t across = direction % 4 == 0 ? 0 : 2;
    const DetourPoint& start = tile.vertices[polygon.vertices[side]];
    const DetourPoint& end = tile.vertices[polygon.vertices[(side + 1) % polygon.vertices.size()]];
    Box box;
    for (const DetourPoint& point : {start, end}) box.add(in_plan(place_of(point)));
    portals.push_back({&tile,
                       &polygon,
                       side,
                       direction,
                       start[across],
                       {start[2 - across], start[1]},
                       {end[2 - across], end[1]},
                       box});
  }
}

/// They must overlap along the border, and there either cross, or come within two climbs of each other at one end.
bool leads_to(const TilePortal& from, const TilePortal& to) {
  const bool is_beside = to.tile->cell == cell_towards(from.tile->cell, from.direction);
  const bool is_another_layer = to.tile->cell == from.tile->cell && to.tile != from.tile;
  if ((!is_beside && !is_another_layer) || to.direction != (from.direction + 4) % 8) return false;
  const float first = std::max(from.low().along, to.low().along) + kPortalMargin;
  const float last = std::min(from.high().along, to.high().along) - kPortalMargin;
  if (std::abs(from.across - to.across) > kPortalMargin || first > last) return false;
  const float first_step = to.height_at(first) - from.height_at(first);
  const float last_step = to.height_at(last) - from.height_at(last);
  const float most = 2 * to.tile->climb;
  return first_step * last_step < 0 || std::min(first_step * first_step, last_step * last_step) <= most * most;
}

class PortalJoiner {
 public:
  explicit PortalJoiner(std::span<const DetourTile> tiles) {
    for (const DetourTile& tile : tiles) {
      for (const DetourPolygon& polygon : tile.polygons) {
        add_portals(tile, polygon, portals_);
        links_[&tile] += std::ranges::count_if(
            polygon.neighbours, [](unsigned neighbour) { return neighbour > 0 && neighbour < DetourPolygon::kPortal; });
      }
    }
  }

  PortalJoins run() && {
    std::vector<Box> boxes(portals_.size());
    std::ranges::transform(portals_, boxes.begin(), &TilePortal::box);
    const BoxTree tree(boxes);
    // A real mesh has a few for each portal and storey.
    std::size_t tests_left = (1U << 20) + 256 * portals_.size();
    for (const TilePortal& portal : portals_) {
      const std::vector<Index> nearby = tree.meeting(portal.box.grown(2 * kPortalMargin));
      if (nearby.size() > tests_left || joins_.seams.size() > kMaxPolygons)
        throw BadValue("too many polygons lie over each other at the borders of tiles", "save fewer storeys or tiles");
      tests_left -= nearby.size();
      join(portal, nearby);
    }
    return std::move(joins_);
  }

 private:
  void join(const TilePortal& portal, const std::vector<Index>& nearby) {
    constexpr std::size_t kMostLinksToOneTile = 4;
    std::map<const DetourTile*, std::set<const DetourPolygon*>> reached;
    for (const Index index : nearby) {
      const TilePortal& other = portals_[index];
      if (!leads_to(portal, other)) continue;
      const bool is_mutual = leads_to(other, portal);
      if (&portal < &other || !is_mutual) add_seam(portal, other);
      if (!reached[other.tile].insert(other.polygon).second) continue;
      const std::optional<std::size_t> most = portal.tile->most_links;
      const bool has_room =
          !most || (reached[other.tile].size() <= kMostLinksToOneTile && ++links_[portal.tile] <= *most);
      if (!has_room || !is_mutual) joins_.overflows.push_back(portal.place());
    }
  }

  void add_seam(const TilePortal& one, const TilePortal& other) {
    if (one.polygon->number == kNone || other.polygon->number == kNone) return;
    const double from = std::max(one.low().along, other.low().along);
    const double to = std::min(one.high().along, other.high().along);
    joins_.seams.push_back({one.stretch(from, to), other.stretch(from, to)});
    for (const double length : {one.length(), other.length()}) {
      if (length - (to - from) > 2 * kPortalMargin) joins_.rounding = std::max(joins_.rounding, length / 255);
    }
  }

  std::vector<TilePortal> portals_;
  /// How many of its pool each tile has used.
  std::map<const DetourTile*, std::size_t> links_;
  PortalJoins joins_;
};

}  // namespace

PortalJoins join_portals(std::span<const DetourTile> tiles) {
  return PortalJoiner(tiles).run();
}

}  // namespace pathproof::mesh
