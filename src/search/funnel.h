#pragma once

#include <tuple>
#include <vector>

namespace pathproof::inline search {

/// The funnel algorithm: the shortest line from `start` through the portals in turn. The last portal is the goal, and
/// has no width.
///
/// `turn(apex, a, b)` is positive if `b` lies on the same side of the ray to `a` as a portal's `to` does of the ray to
/// its `from`, and 0 if the three are collinear. It must be exact.
template <class Point, class Portal, class Turn>
std::vector<Point> pull_string(Point start, const std::vector<Portal>& portals, Turn turn) {
  std::vector<Point> route{start};
  for (std::size_t next = 0; next < portals.size();) {
    const Point apex = route.back();
    // The ends of the funnel's edges, and the portals that set them.
    Point from = apex;
    Point to = apex;
    std::size_t from_portal = next;
    std::size_t to_portal = next;
    for (; next < portals.size(); ++next) {
      const Point first = portals[next].from;
      const Point last = portals[next].to;
      const bool narrows_from = turn(apex, from, first) >= 0;
      const bool narrows_to = turn(apex, last, to) >= 0;
      if (narrows_from && turn(apex, first, to) < 0) {
        route.push_back(to);
        next = to_portal + 1;
        break;
      }
      if (narrows_to && turn(apex, from, last) < 0) {
        route.push_back(from);
        next = from_portal + 1;
        break;
      }
      if (narrows_from) std::tie(from, from_portal) = std::tie(first, next);
      if (narrows_to) std::tie(to, to_portal) = std::tie(last, next);
    }
  }
  route.push_back(portals.back().to);
  return route;
}

}  // namespace pathproof::search
