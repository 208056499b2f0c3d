#include "spaces/mesh/visibility/visibility_graph.h"

#include <functional>
#include <queue>
#include <utility>

#include "base/interrupt.h"
#include "search/budget.h"
#include "spaces/mesh/exact.h"

namespace pathproof::mesh {
namespace {

constexpr std::size_t kStart = 0;
constexpr std::size_t kGoal = 1;
constexpr std::size_t kFirstLinkEnd = 2;

/// Whether two segments, with their ends, have a point in common.
bool segments_meet(Flat a, Flat b, Flat c, Flat d) {
  if (side_of(a, b, c) * side_of(a, b, d) > 0 || side_of(c, d, a) * side_of(c, d, b) > 0) return false;
  // That leaves collinear segments to be told apart.
  Box first{a, a};
  Box second{c, c};
  first.add(b);
  second.add(d);
  return first.meets(second);
}

}  // namespace

VisibilityGraph::VisibilityGraph(const Mesh& mesh, const Locator& locator)
    : mesh_(mesh), locator_(locator), neighbours_(mesh), waypoints_(kFirstLinkEnd), met_in_(mesh.polygons.size()) {
  for (const Link& link : mesh.links) {
    for (const Place end : {link.from, link.to}) waypoints_.push_back({in_plan(end), locator.polygons_at(end)});
  }
  add_wall_vertices();
  sights_.resize(waypoints_.size());
}

void VisibilityGraph::add_wall_vertices() {
  for (Index polygon = 0; polygon < mesh_.polygons.size(); ++polygon) {
    for (Side wall{polygon}; wall.number < mesh_.polygons[polygon].size(); ++wall.number) {
      if (neighbours_.across(polygon, wall.number).exists()) continue;
      Waypoint& waypoint = waypoints_.emplace_back(Waypoint{in_plan(mesh_.vertices[start_of(mesh_, wall)])});
      // Round the vertex, from this wall to the next.
      for (Side side = wall; side.exists();) {
        waypoint.polygons.push_back(side.polygon);
        const std::size_t sides = mesh_.polygons[side.polygon].size();
        side = neighbours_.across(side.polygon, (side.number + sides - 1) % sides);
      }
      std::ranges::sort(waypoint.polygons);
    }
  }
}

bool VisibilityGraph::has_line(const Waypoint& from, const Waypoint& to) {
  ++lines_;
  waiting_ = from.polygons;
  while (!waiting_.empty()) {
    const Index polygon = waiting_.back();
    waiting_.pop_back();
    if (std::exchange(met_in_[polygon], lines_) == lines_) continue;
    if (std::ranges::binary_search(to.polygons, polygon)) return true;
    for (Side side{polygon}; side.number < mesh_.polygons[polygon].size(); ++side.number) {
      const Side beyond = neighbours_.across(polygon, side.number);
      if (beyond.exists() && met_in_[beyond.polygon] != lines_ &&
          segments_meet(from.point, to.point, in_plan(mesh_.vertices[start_of(mesh_, side)]),
                        in_plan(mesh_.vertices[end_of(mesh_, side)])))
        waiting_.push_back(beyond.polygon);
    }
  }
  return false;
}

bool VisibilityGraph::is_link_end(std::size_t waypoint) const {
  return waypoint >= kFirstLinkEnd && waypoint < kFirstLinkEnd + 2 * mesh_.links.size();
}

bool VisibilityGraph::sees(std::size_t from, std::size_t to) {
  if (from < kFirstLinkEnd || to < kFirstLinkEnd) return has_line(waypoints_[from], waypoints_[to]);
  sights_[from].resize(waypoints_.size());
  Sight& sight = sights_[from][to];
  if (sight == Sight::unknown) sight = has_line(waypoints_[from], waypoints_[to]) ? Sight::clear : Sight::blocked;
  return sight == Sight::clear;
}

std::optional<double> VisibilityGraph::shortest(Place start, Place goal) {
  waypoints_[kStart] = {in_plan(start), locator_.polygons_at(start)};
  waypoints_[kGoal] = {in_plan(goal), locator_.polygons_at(goal)};
  std::vector<double> costs(waypoints_.size(), kUnreached);
  std::vector<bool> is_closed(waypoints_.size());
  using Entry = std::pair<double, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const auto reach = [&](std::size_t waypoint, double cost) {
    costs[waypoint] = cost;
    // A link may cost less than the distance that it covers.
    open.emplace(cost + (mesh_.links.empty() ? length(in_plan(goal) - waypoints_[waypoint].point) : 0), waypoint);
  };
  for (reach(kStart, 0); !open.empty();) {
    const std::size_t here = open.top().second;
    open.pop();
    if (here == kGoal) return costs[kGoal];
    if (is_closed[here]) continue;
    is_closed[here] = true;
    throw_if_interrupted();
    // An end of a link may be on both sides of a pinch, so a path that does not take the link must not use it.
    if (is_link_end(here) && here % 2 == 0) {
      reach(here + 1, costs[here] + mesh_.links[(here - kFirstLinkEnd) / 2].cost);
      continue;
    }
    for (std::size_t next = 0; next < waypoints_.size(); ++next) {
      if (is_closed[next] || (is_link_end(next) && next % 2 == 1)) continue;
      const double cost = costs[here] + length(waypoints_[next].point - waypoints_[here].point);
      if (cost < costs[next] && sees(here, next)) reach(next, cost);
    }
  }
  return std::nullopt;
}

}  // namespace pathproof::mesh
