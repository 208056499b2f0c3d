#pragma once

#include <functional>
#include <map>
#include <queue>
#include <utility>

#include "model/planner.h"
#include "spaces/mesh/model/mesh_map.h"

namespace pathproof::mesh {

enum class Bug {
  none,
  sides_swapped,
  no_restart,
  no_string_pulling,
  last_portal_dropped,
  tied_bend_dropped,
  nearest_centre,
  first_bounding_box,
  storey_ignored,
  edges_not_found,
  only_three_vertices,
  joined_at_vertices,
  links_backwards,
  links_both_ways,
  links_ignored,
  goal_polygon_kept,
  stops_short,
};

/// A live port in this process, made as engines are: point location, A* over polygons, and the funnel algorithm. It
/// computes in `Real`, and shares no geometry with the product.
template <class Real>
class FakeEngine final : public Port {
 public:
  Bug bug = Bug::none;
  std::function<void(Answer&, const Mesh&, const Query&)> spoil;
  /// Sees all that the gate asks, experiments too.
  std::function<void(const Mesh&, const Query&)> watch;
  bool takes_experiments = true;

  bool is_live() const override { return takes_experiments; }
  bool gives_traces() const override { return true; }
  void restart() override { last_goal_ = kNone; }

  void load(SharedMap map) override {
    mesh_ = as_mesh(*map);
    polygons_ = mesh_.polygons;
    last_goal_ = kNone;
    std::map<std::pair<Index, Index>, Index> owners;
    for (Index p = 0; p < polygons_.size(); ++p) {
      if (bug == Bug::only_three_vertices) polygons_[p].resize(3);
      for (std::size_t i = 0; i < polygons_[p].size(); ++i) owners[{corner(p, i), corner(p, i + 1)}] = p;
    }
    ways_.assign(polygons_.size(), {});
    for (const auto& [side, p] : owners) {
      const auto twin = owners.find({side.second, side.first});
      if (twin != owners.end()) ways_[p].push_back({twin->second, vertex(side.second), vertex(side.first)});
      for (auto other = owners.lower_bound({side.first, 0});
           bug == Bug::joined_at_vertices && other != owners.end() && other->first.first == side.first; ++other)
        ways_[p].push_back({other->second, vertex(side.first), vertex(side.first)});
    }
    for (const Link& link : mesh_.links) {
      if (bug != Bug::links_backwards && bug != Bug::links_ignored) add_link(link.from, link.to);
      if (bug == Bug::links_backwards || bug == Bug::links_both_ways) add_link(link.to, link.from);
    }
  }

  Answer solve_query(const Query& query) override {
    if (watch) watch(mesh_, query);
    Answer answer = find_path(point(query.start), point(query.goal));
    if (spoil) spoil(answer, mesh_, query);
    return answer;
  }

 private:
  struct Point {
    Real x = 0;
    Real y = 0;
    Real z = 0;

    bool is_at(Point other) const { return x == other.x && z == other.z; }
  };
  /// A portal, or a link from `left` to `right`.
  struct Way {
    Index to = kNone;
    Point left;
    Point right;
    bool is_link = false;
  };

  static Point point(Place at) { return {static_cast<Real>(at.x), static_cast<Real>(at.y), static_cast<Real>(at.z)}; }
  static Real turn(Point a, Point b, Point c) { return (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x); }
  static Real gap(Point a, Point b) { return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z)); }
  static void add(Path& path, Point at) { path.push_back({at.x, at.y, at.z}); }
  Point vertex(Index number) const { return point(mesh_.vertices[number]); }
  Index corner(Index p, std::size_t i) const { return polygons_[p][i % polygons_[p].size()]; }
  Point centre(Index p) const { return point(centre_of(mesh_, polygons_[p])); }

  void add_link(Place from, Place to) {
    ways_[locate(point(from))].push_back({locate(point(to)), point(from), point(to), true});
  }

  bool covers(Index p, Point at) const {
    if (bug == Bug::first_bounding_box) return box_of(mesh_, polygons_[p]).meets(Box::around({at.x, at.z}, 0));
    for (std::size_t i = 0; i < polygons_[p].size(); ++i) {
      const Real side = turn(vertex(corner(p, i)), vertex(corner(p, i + 1)), at);
      if (side < 0 || (side == 0 && bug == Bug::edges_not_found)) return false;
    }
    return true;
  }

  Index locate(Point at) const {
    std::pair<Real, Index> best{1e9, kNone};
    for (Index p = 0; p < polygons_.size(); ++p) {
      if (bug == Bug::nearest_centre) {
        best = std::min(best, {gap(at, centre(p)), p});
      } else if (covers(p, at)) {
        best = std::min(best, {bug == Bug::storey_ignored ? 0 : std::abs(centre(p).y - at.y), p});
      }
    }
    return best.second;
  }

  std::optional<std::vector<Way>> corridor(Index from, Index to) const {
    std::map<Index, std::pair<Index, const Way*>> came_by;
    using Entry = std::tuple<Real, Real, Index, Index, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (open.emplace(0, 0, from, kNone, 0); !open.empty() && !came_by.contains(to);) {
      const auto [priority, cost, here, before, number] = open.top();
      open.pop();
      if (!came_by.try_emplace(here, before, before == kNone ? nullptr : &ways_[before][number]).second) continue;
      for (std::size_t i = 0; i < ways_[here].size(); ++i) {
        const Index next = ways_[here][i].to;
        if (came_by.contains(next)) continue;
        const Real so_far = cost + gap(centre(here), centre(next));
        open.emplace(so_far + gap(centre(next), centre(to)), so_far, next, here, i);
      }
    }
    if (!came_by.contains(to)) return std::nullopt;
    std::vector<Way> ways;
    for (Index p = to; p != from; p = came_by[p].first) ways.insert(ways.begin(), *came_by[p].second);
    return ways;
  }

  static bool is_on(Point at, const Way& portal) {
    const auto [a, b] = std::pair(portal.left, portal.right);
    return turn(a, b, at) == 0 && (a.x - at.x) * (b.x - at.x) + (a.z - at.z) * (b.z - at.z) <= 0;
  }

  /// Adds all but the first point.
  void pull_string(Point apex, std::vector<Way> portals, Point end, Path& path) const {
    if (bug == Bug::last_portal_dropped && !portals.empty()) portals.pop_back();
    for (Way& portal : portals) {
      if (bug == Bug::sides_swapped) std::swap(portal.left, portal.right);
      if (bug == Bug::no_string_pulling)
        add(path, {(portal.left.x + portal.right.x) / 2, portal.left.y, (portal.left.z + portal.right.z) / 2});
    }
    if (bug == Bug::no_string_pulling) portals.clear();
    portals.push_back({kNone, end, end});
    add_bends(apex, portals, path);
    add(path, end);
  }

  /// `past` is how far the point lies beyond the funnel's other leg.
  static bool stays_inside(Point apex, Point leg, Point next, Real past) {
    return leg.is_at(apex) || past < 0 || (past == 0 && gap(apex, next) <= gap(apex, leg));
  }

  void add_bends(Point apex, const std::vector<Way>& portals, Path& path) const {
    // The right leg of the funnel and then the left, each with the portal that it reaches.
    std::array<std::pair<Point, std::size_t>, 2> legs{{{apex, 0}, {apex, 0}}};
    for (std::size_t i = 0; i < portals.size(); ++i) {
      if (legs[0].first.is_at(apex) && legs[1].first.is_at(apex) && is_on(apex, portals[i])) continue;
      for (const int own : {0, 1}) {
        const auto [next, inwards] =
            own == 0 ? std::pair(portals[i].right, Real{1}) : std::pair(portals[i].left, Real{-1});
        if (inwards * turn(apex, legs[own].first, next) < 0) continue;
        const auto other = legs[1 - own];
        const Real past = inwards * turn(apex, other.first, next);
        if (legs[own].first.is_at(apex) || stays_inside(apex, other.first, next, past)) {
          legs[own] = {next, i};
          continue;
        }
        apex = other.first;
        if (past > 0 || bug != Bug::tied_bend_dropped) add(path, apex);
        legs = {other, other};
        if (bug != Bug::no_restart) i = other.second;
        break;
      }
    }
  }

  Answer find_path(Point start, Point goal) {
    const Index from = locate(start);
    const Index to = bug == Bug::goal_polygon_kept && last_goal_ != kNone ? last_goal_ : locate(goal);
    last_goal_ = to;
    const std::optional<std::vector<Way>> ways = from == kNone || to == kNone ? std::nullopt : corridor(from, to);
    if (!ways && bug != Bug::stops_short) return {};
    Answer answer{Status::found};
    add(answer.path, start);
    if (!ways) return answer;
    std::vector<Way> portals;
    for (const Way& way : *ways) {
      if (!way.is_link) {
        portals.push_back(way);
        continue;
      }
      pull_string(start, std::exchange(portals, {}), way.left, answer.path);
      start = way.right;
      add(answer.path, start);
    }
    pull_string(start, portals, goal, answer.path);
    return answer;
  }

  Mesh mesh_;
  std::vector<Polygon> polygons_;
  std::vector<std::vector<Way>> ways_;
  Index last_goal_ = kNone;
};

}  // namespace pathproof::mesh
