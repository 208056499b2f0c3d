#include "search/frontier.h"
#include "spaces/mesh/exact.h"
#include "spaces/mesh/solvers/mesh_search.h"

// Interval search, or Polyanya: M. Cui, D. Harabor and A. Grastien, "Compromise-free Pathfinding on a Navigation Mesh",
// IJCAI 2017.
//
// It is A* over what can be seen. A search node is a *root*, where the path last bent, with the interval of an edge
// that the root sees. Expanding it looks across the next triangle. The interval is kept as the two rays that bound it,
// each through a vertex, so every decision is an exact test and rounding touches only the costs.
//
// Each pivot that comes into sight becomes a root, even if a ray only grazes it, and looks into the shadow that its
// wall casts. So a cone of no width is never needed.

namespace pathproof::mesh {
namespace {

/// From a root, through a point or straight away from it.
struct Ray {
  Flat point;
  /// 1 or -1.
  int sense = 1;

  int side_seen_from(Flat root, Flat other) const { return sense * side_of(root, point, other); }
};

/// What a root sees between two rays.
struct Cone {
  Flat root;
  Ray right;
  Ray left;
  Index visit = 0;
  /// The half-edge by which it enters its next triangle.
  Index edge = kNone;

  bool holds(Flat point) const {
    return right.side_seen_from(root, point) >= 0 && left.side_seen_from(root, point) <= 0;
  }
};

class IntervalSearch final : public MeshSearch {
 public:
  IntervalSearch(const Triangles& triangles, double weight)
      : MeshSearch(triangles, weight),
        first_link_(static_cast<Index>(triangles.pivots())),
        start_(first_link_ + static_cast<Index>(triangles.mesh().links.size())),
        goal_(start_ + 1),
        least_costs_(goal_ + 1, kUnreached) {}

 private:
  /// One way to reach a target: a pivot, the far end of a link, the start or the goal. It never changes, since a bend
  /// is taut only for the way that it was come to.
  struct Visit {
    double cost = 0;
    Index target = 0;
    Index parent = kNone;
    /// For a pivot: the root that saw it, and its corner in the triangle through which that was.
    Flat seen_from;
    Index corner = kNone;
  };
  /// Marks an entry of the open list that is a visit, and not a cone.
  static constexpr Node kVisitEntry = 1U << 31;

  Status search(Budget& budget) override {
    for (const Visit& visit : visits_) least_costs_[visit.target] = kUnreached;
    visits_.clear();
    cones_.clear();
    frontier_.clear(triangles().usual_detour());
    open({.target = start_}, in_plan(ends().start));
    for (Node entry = 0; frontier_.pop(entry);) {
      last_visit_ = entry < kVisitEntry ? cones_[entry].visit : entry - kVisitEntry;
      const Visit visit = visits_[last_visit_];
      if (visit.cost > least_costs_[visit.target]) continue;
      if (entry < kVisitEntry) {
        if (!follow(cones_[entry], budget)) return Status::budget_exhausted;
        continue;
      }
      if (!budget.spend()) return Status::budget_exhausted;
      if (visit.target == goal_) return Status::found;
      if (visit.target < first_link_) {
        look_into_shadow(last_visit_, true);
        look_into_shadow(last_visit_, false);
      } else {
        look_all_round(last_visit_,
                       visit.target == start_ ? ends().starts : triangles().exit_of(visit.target - first_link_));
      }
    }
    return Status::no_path;
  }

  std::vector<Leg> legs() const override {
    std::vector<Leg> route(1);
    for (Index index = visits_[last_visit_].parent; visits_[index].target != start_; index = visits_[index].parent) {
      const Visit& visit = visits_[index];
      if (visit.target < first_link_) {
        route.back().bends.push_back(triangles().vertex_at(visit.corner));
      } else {
        route.push_back({.link = visit.target - first_link_});
      }
    }
    for (Leg& leg : route) std::ranges::reverse(leg.bends);
    std::ranges::reverse(route);
    return route;
  }

  /// `at` is where the path goes on from.
  void open(const Visit& visit, Flat at) {
    // Paths of one length, summed in different orders, must not keep replacing each other.
    constexpr double kRounding = 1e-14;
    if (visit.cost >= least_costs_[visit.target] * (1 - kRounding)) return;
    least_costs_[visit.target] = visit.cost;
    frontier_.push({visit.cost + weight() * length(in_plan(ends().goal) - at), static_cast<float>(visit.cost),
                    kVisitEntry + static_cast<Node>(visits_.size())});
    visits_.push_back(visit);
  }

  void see_corner(Flat root, Index visit, Index corner) {
    const Triangles::HalfEdge& seen = triangles()[corner];
    if (seen.pivot == kNone || seen.start == root) return;
    open({visits_[visit].cost + length(seen.start - root), seen.pivot, visit, root, corner}, seen.start);
  }

  /// Reaches the goal and the links of a triangle, as far as `is_in_sight`.
  template <class Test>
  void see_targets(Flat root, Index visit, Index triangle, Test is_in_sight) {
    note_expanded(triangle);
    if (const Triangles::Anchor* goal = goal_in(triangle); goal != nullptr && is_in_sight(goal->point))
      open({visits_[visit].cost + length(goal->point - root), goal_, visit}, in_plan(ends().goal));
    for (const auto& [anchor, number] : triangles().entrances_in(triangle)) {
      const Link& link = triangles().mesh().links[number];
      if (is_in_sight(anchor.point))
        open({visits_[visit].cost + length(anchor.point - root) + link.cost, first_link_ + number, visit},
             in_plan(link.to));
    }
  }

  void look_all_round(Index visit, const Triangles::Anchors& anchors) {
    for (const auto& [root, triangle] : anchors) {
      see_targets(root, visit, triangle, [](Flat) { return true; });
      for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
        see_corner(root, visit, edge);
        const Flat right = triangles()[edge].start;
        const Flat left = triangles()[Triangles::next(edge)].start;
        if (side_of(right, left, root) > 0) push({root, {right}, {left}, visit, triangles()[edge].twin});
      }
    }
  }

  /// Turns round a pivot from the way that the path came. All that lies beyond half a turn is hidden from the last
  /// root.
  void look_into_shadow(Index visit, bool turns_left) {
    const Triangles& all = triangles();
    const Ray onwards{visits_[visit].seen_from, -1};
    bool is_in_shadow = false;
    for (Index corner = visits_[visit].corner; corner != kNone;) {
      const Index right = Triangles::next(corner);
      const Index left = Triangles::previous(corner);
      Cone cone{all[corner].start, {all[right].start}, {all[left].start}, visit, all[right].twin};
      if (!is_in_shadow) {
        is_in_shadow = onwards.side_seen_from(cone.root, all[turns_left ? left : right].start) == (turns_left ? 1 : -1);
        (turns_left ? cone.right : cone.left) = onwards;
      }
      if (is_in_shadow) look_from_corner(cone, corner);
      const Index twin = all[turns_left ? left : corner].twin;
      corner = turns_left || twin == kNone ? twin : Triangles::next(twin);
    }
  }

  void look_from_corner(const Cone& cone, Index corner) {
    see_targets(cone.root, cone.visit, corner / 3, [&](Flat point) { return cone.holds(point); });
    for (const Index other : {Triangles::next(corner), Triangles::previous(corner)}) {
      if (cone.holds(triangles()[other].start)) see_corner(cone.root, cone.visit, other);
    }
    push(cone);
  }

  /// Carries on for as long as the cone does not split. Returns false when the budget runs out.
  bool follow(Cone cone, Budget& budget) {
    while (cone.edge != kNone) {
      if (!budget.spend()) return false;
      see_targets(cone.root, cone.visit, cone.edge / 3, [&](Flat point) { return cone.holds(point); });
      const Index far_corner = Triangles::previous(cone.edge);
      const Flat far = triangles()[far_corner].start;
      const int of_right_ray = cone.right.side_seen_from(cone.root, far);
      const int of_left_ray = cone.left.side_seen_from(cone.root, far);
      if (of_right_ray >= 0 && of_left_ray <= 0) see_corner(cone.root, cone.visit, far_corner);
      const Cone right_part{cone.root, cone.right, of_left_ray <= 0 ? Ray{far} : cone.left, cone.visit,
                            of_right_ray > 0 ? triangles()[Triangles::next(cone.edge)].twin : kNone};
      const Cone left_part{cone.root, of_right_ray >= 0 ? Ray{far} : cone.right, cone.left, cone.visit,
                           of_left_ray < 0 ? triangles()[far_corner].twin : kNone};
      if (right_part.edge != kNone && left_part.edge != kNone) {
        push(right_part);
        push(left_part);
        break;
      }
      cone = right_part.edge == kNone ? left_part : right_part;
    }
    return true;
  }

  void push(const Cone& cone) {
    if (cone.edge == kNone) return;
    const double cost = visits_[cone.visit].cost;
    frontier_.push(
        {cost + weight() * distance_through(cone), static_cast<float>(cost), static_cast<Node>(cones_.size())});
    cones_.push_back(cone);
  }

  /// Of the shortest line from the root, through the interval, to the goal.
  double distance_through(const Cone& cone) const {
    // Places along the edge are shares, from 0 at its left end to 1 at its right.
    const Flat origin = triangles()[cone.edge].start;
    const Flat edge = triangles()[Triangles::next(cone.edge)].start - origin;
    const Flat root = cone.root - origin;
    const Flat goal = in_plan(ends().goal) - origin;
    const auto crossing = [&](const Ray& ray, double otherwise) {
      const Flat direction = ray.point - cone.root;
      const double slant = cross(direction, edge);
      // Where a ray runs nearly along the edge, rounding could narrow the interval. A wider one is always safe.
      constexpr double kLeastSquaredSine = 1e-10;
      if (slant * slant <= kLeastSquaredSine * dot(direction, direction) * dot(edge, edge)) return otherwise;
      return std::clamp(cross(direction, root) / slant, 0.0, 1.0);
    };
    // A goal on the root's side of the edge is as far from each of its points as its mirror image is.
    const double root_depth = std::abs(cross(edge, root));
    const double depths = root_depth + std::abs(cross(edge, goal));
    const double best = dot(root + (goal - root) * (depths > 0 ? root_depth / depths : 0), edge) / dot(edge, edge);
    const Flat through = edge * std::min(std::max(best, crossing(cone.left, 0)), crossing(cone.right, 1));
    return length(through - root) + length(goal - through);
  }

  /// The targets are the pivots, the links, the start and the goal, in that order.
  Index first_link_;
  Index start_;
  Index goal_;
  std::vector<double> least_costs_;
  std::vector<Visit> visits_;
  std::vector<Cone> cones_;
  Frontier frontier_;
  Index last_visit_ = 0;
};

}  // namespace

std::unique_ptr<MeshSearch> make_interval_search(const Triangles& triangles, double weight) {
  return std::make_unique<IntervalSearch>(triangles, weight);
}

}  // namespace pathproof::mesh
