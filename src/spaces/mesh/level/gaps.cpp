// Passages that are too narrow for a body. A passage is narrowest along a line between two walls that gets no shorter
// if either end slides along its wall. In a sharp corner the line always can get shorter, so a corner is no passage.
#include <fmt/format.h>

#include <map>
#include <numbers>
#include <set>

#include "spaces/mesh/disjoint_sets.h"
#include "spaces/mesh/judge/ground.h"
#include "spaces/mesh/level/checks.h"
#include "spaces/mesh/neighbours.h"

namespace pathproof::mesh {
namespace {

/// A point of the mesh's outline, with the walls that come to it and leave it. They are the same except at a vertex.
struct Post {
  Place point;
  Index before = 0;
  Index after = 0;
};

struct Gap {
  Post from;
  Post to;

  double width() const { return distance_in_plan(from.point, to.point); }
};

class GapFinder {
 public:
  GapFinder(const Level& level, double radius)
      : level_(level),
        walls_(level.walls),
        radius_(radius),
        neighbours_(level.mesh),
        ground_(level.mesh, level.locator),
        next_(walls_.size()),
        previous_(walls_.size()) {
    for (Index wall = 0; wall < walls_.size(); ++wall) {
      next_[wall] = wall_after(wall);
      previous_[next_[wall]] = wall;
    }
  }

  std::vector<Gap> run() {
    for (Index wall = 0; wall < walls_.size(); ++wall) {
      if (cross(walls_[wall].way(), walls_[next_[wall]].way()) <= 0)
        look_from_corner({walls_[wall].to, wall, next_[wall]});
      look_across(wall);
    }
    return std::move(gaps_);
  }

 private:
  /// Turns round the wall's end through the polygons there, since at a pinch several walls leave one vertex.
  Index wall_after(Index wall) const {
    Side side = walls_[wall].side;
    for (Side beyond = side; beyond.exists(); beyond = neighbours_.across(side.polygon, side.number))
      side = {beyond.polygon, static_cast<Index>((beyond.number + 1) % level_.mesh.polygons[beyond.polygon].size())};
    const auto order = [](const Wall& one) { return std::pair(one.side.polygon, one.side.number); };
    return static_cast<Index>(std::ranges::lower_bound(walls_, order({side}), {}, order) - walls_.begin());
  }

  /// Looks ever farther until it finds a gap, so that a huge body does not compare every wall with every other.
  void look_from_corner(const Post& corner) {
    const std::size_t known = gaps_.size();
    double reach = level_.scale.typical_side / 2;
    do {
      reach = std::min(2 * reach, 2 * radius_);
      look_in(Box::around(in_plan(corner.point), reach), corner);
    } while (gaps_.size() == known && reach < 2 * radius_);
  }

  /// A corridor between parallel walls need have no corner at all.
  void look_across(Index wall) {
    const Post middle{between(walls_[wall].from, walls_[wall].to, 0.5), wall, wall};
    const Flat way = walls_[wall].way();
    const double reach = std::min(2 * radius_, length(way) + 4 * level_.scale.typical_side);
    Box box = Box::around(in_plan(middle.point), 0);
    box.add(in_plan(middle.point) + Flat{-way.z, way.x} * (reach / length(way)));
    look_in(box.grown(level_.scale.precision), middle);
  }

  void look_in(const Box& box, const Post& from) {
    for (const Index wall : level_.wall_tree.meeting(box)) {
      const Gap gap{from, nearest_post(wall, from.point)};
      if (gap.width() <= level_.scale.precision || gap.width() >= 2 * radius_ - level_.scale.precision) continue;
      if (is_narrowest_at(gap.from, gap.to.point) && is_narrowest_at(gap.to, gap.from.point) && is_passage(gap))
        gaps_.push_back(gap);
    }
  }

  Post nearest_post(Index wall, Place point) const {
    const Place nearest = walls_[wall].nearest_to(point);
    if (distance_in_plan(nearest, walls_[wall].from) <= level_.scale.precision)
      return {walls_[wall].from, previous_[wall], wall};
    if (distance_in_plan(nearest, walls_[wall].to) <= level_.scale.precision)
      return {walls_[wall].to, wall, next_[wall]};
    return {nearest, wall, wall};
  }

  /// Neither wall at the post leads any nearer to the other end.
  bool is_narrowest_at(const Post& post, Place other_end) const {
    const Flat across = in_plan(other_end) - in_plan(post.point);
    const auto leads_nearer = [&](Flat way) { return dot(way, across) > 2 * level_.scale.precision * length(way); };
    return !leads_nearer(walls_[post.after].way()) && !leads_nearer(walls_[post.before].way() * -1);
  }

  /// The line runs over the ground, on one storey, and has ground on both sides that is more than a notch in a wall.
  bool is_passage(const Gap& gap) const {
    const Ground::Sweep sweep = ground_.sweep({walls_[gap.from.after].side.polygon}, in_plan(gap.from.point),
                                              in_plan(gap.to.point), level_.scale.precision);
    return std::ranges::binary_search(sweep.arrival, walls_[gap.to.after].side.polygon) && goes_deep(gap, sweep, 1) &&
           goes_deep(gap, sweep, -1);
  }

  /// Floods the ground on the line's left, for a `hand` of 1, or on its right.
  bool goes_deep(const Gap& gap, const Ground::Sweep& sweep, double hand) const {
    const Flat from = in_plan(gap.from.point);
    const Flat to = in_plan(gap.to.point);
    const double depth = std::min(radius_, std::max(gap.width(), level_.scale.typical_side / 2));
    std::vector<Index> polygons;
    polygons.reserve(sweep.crossings.size());
    for (const Ground::Crossing crossing : sweep.crossings) polygons.push_back(crossing.polygon);
    std::set<Index> seen(polygons.begin(), polygons.end());
    const auto is_beyond = [&](Flat point) {
      return hand * cross(to - from, point - from) > level_.scale.precision * gap.width();
    };
    for (std::size_t done = 0; done < polygons.size(); ++done) {
      for (Side side{polygons[done]}; side.number < level_.mesh.polygons[side.polygon].size(); ++side.number) {
        const Flat start = in_plan(level_.mesh.vertices[start_of(level_.mesh, side)]);
        const Flat end = in_plan(level_.mesh.vertices[end_of(level_.mesh, side)]);
        const bool is_on_the_line = done < sweep.crossings.size();
        if (is_on_the_line && !is_beyond(start) && !is_beyond(end)) continue;
        if ((!is_on_the_line || is_beyond(start)) && distance_to_segment(start, from, to) > depth) return true;
        const Side beyond = neighbours_.across(side.polygon, side.number);
        if (beyond.exists() && seen.insert(beyond.polygon).second) polygons.push_back(beyond.polygon);
      }
    }
    return false;
  }

  const Level& level_;
  const std::vector<Wall>& walls_;
  double radius_;
  Neighbours neighbours_;
  Ground ground_;
  /// By wall, along the outline.
  std::vector<Index> next_;
  std::vector<Index> previous_;
  std::vector<Gap> gaps_;
};

/// Gaps between the same two walls are one passage, and so a corridor is one. Gives the narrowest of each, in order.
std::vector<Gap> one_for_each_passage(std::vector<Gap> gaps) {
  std::ranges::stable_sort(gaps, {}, &Gap::width);
  DisjointSets passages(gaps.size());
  std::map<std::pair<Index, Index>, Index> first_between;
  for (Index i = 0; i < gaps.size(); ++i) {
    for (const Index wall : {gaps[i].from.before, gaps[i].from.after}) {
      for (const Index other : {gaps[i].to.before, gaps[i].to.after})
        passages.join(i, first_between.emplace(std::minmax(wall, other), i).first->second);
    }
  }
  std::vector<Gap> narrowest;
  for (Index i = 0; i < gaps.size(); ++i) {
    if (passages.find(i) == i) narrowest.push_back(gaps[i]);
  }
  return narrowest;
}

}  // namespace

void find_narrow_gaps(const Level& level, double body_radius, std::vector<Finding>& findings) {
  double area = 0;
  for (const Polygon& polygon : level.mesh.polygons) area += signed_area(level.mesh, polygon);
  if (area < std::numbers::pi * body_radius * body_radius) {
    findings.push_back(
        level.finding(kBodySize, centre_of(level.mesh, level.mesh.polygons.front()), level.conformed.origins,
                      fmt::format("the body covers more ground than the whole mesh, whose area is {:.4g}", area)));
    return;
  }
  for (const Gap& gap : one_for_each_passage(GapFinder(level, body_radius).run())) {
    const std::set<Index> polygons{level.number_of(level.walls[gap.from.after].side.polygon),
                                   level.number_of(level.walls[gap.to.after].side.polygon)};
    const std::vector numbers(polygons.begin(), polygons.end());
    findings.push_back(
        level.finding(kBodySize, between(gap.from.point, gap.to.point, 0.5), numbers,
                      fmt::format("the passage between {} and {}, at {}, is {:.6g} wide, but the body needs {:.6g}",
                                  level.name_of(gap.from.point), level.name_of(gap.to.point), name_polygons(numbers),
                                  gap.width(), 2 * body_radius)));
  }
}

}  // namespace pathproof::mesh
