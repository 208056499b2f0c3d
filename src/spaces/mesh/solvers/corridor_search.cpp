#include <utility>

#include "search/frontier.h"
#include "search/funnel.h"
#include "spaces/mesh/exact.h"
#include "spaces/mesh/solvers/mesh_search.h"

namespace pathproof::mesh {
namespace {

class CorridorSearch final : public MeshSearch {
 public:
  CorridorSearch(const Triangles& triangles, double weight)
      : MeshSearch(triangles, weight), goal_(static_cast<Node>(triangles.count())), entries_(goal_ + 1) {}

 private:
  /// How a triangle, or the goal, was come to.
  struct Entry {
    double cost = kUnreached;
    Flat point;
    Node parent = kNone;
    /// The parent's half-edge, or else the link that was taken from `departure`.
    Index portal = kNone;
    Index link = kNone;
    Flat departure;
    bool is_closed = false;
  };
  /// `from` is on the right.
  struct Portal {
    Place from;
    Place to;
  };

  Status search(Budget& budget) override {
    for (const Node node : reached_) entries_[node] = {};
    reached_.clear();
    frontier_.clear(triangles().usual_detour());
    for (const auto& [point, triangle] : ends().starts) enter(triangle, {0, point});
    for (Node node = 0; frontier_.pop(node);) {
      if (std::exchange(entries_[node].is_closed, true)) continue;
      if (!budget.spend()) return Status::budget_exhausted;
      if (node == goal_) return Status::found;
      expand(node);
    }
    return Status::no_path;
  }

  void enter(Node node, const Entry& entry) {
    if (entries_[node].is_closed || entry.cost >= entries_[node].cost) return;
    if (entries_[node].cost == kUnreached) reached_.push_back(node);
    entries_[node] = entry;
    frontier_.push(
        {entry.cost + weight() * length(in_plan(ends().goal) - entry.point), static_cast<float>(entry.cost), node});
  }

  void expand(Node triangle) {
    note_expanded(triangle);
    const Entry& here = entries_[triangle];
    const auto cost_to = [&](Flat point) { return here.cost + length(point - here.point); };
    if (const Triangles::Anchor* goal = goal_in(triangle))
      enter(goal_, {.cost = cost_to(goal->point), .point = goal->point, .parent = triangle, .departure = goal->point});
    for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
      const Flat middle = (triangles()[edge].start + triangles()[Triangles::next(edge)].start) * 0.5;
      if (triangles()[edge].twin != kNone) enter(triangles()[edge].twin / 3, {cost_to(middle), middle, triangle, edge});
    }
    for (const auto& [anchor, link] : triangles().entrances_in(triangle)) {
      const double cost = cost_to(anchor.point) + triangles().mesh().links[link].cost;
      for (const auto& [point, beyond] : triangles().exit_of(link))
        enter(beyond, {cost, point, triangle, kNone, link, anchor.point});
    }
  }

  std::vector<Leg> legs() const override {
    const auto place_of = [](Flat point) { return Place{point.x, 0, point.z}; };
    const auto turn = [](Place apex, Place a, Place b) { return side_of(in_plan(apex), in_plan(a), in_plan(b)); };
    std::vector<Leg> route;
    for (const Entry* entry = &entries_[goal_]; entry->parent != kNone;) {
      const Index link = entry->link;
      std::vector<Portal> portals{{place_of(entry->departure), place_of(entry->departure)}};
      for (entry = &entries_[entry->parent]; entry->portal != kNone; entry = &entries_[entry->parent])
        portals.push_back(
            {triangles().vertex_at(entry->portal), triangles().vertex_at(Triangles::next(entry->portal))});
      std::ranges::reverse(portals);
      const Path pulled = pull_string(place_of(entry->point), portals, turn);
      route.push_back({{pulled.begin() + 1, pulled.end() - 1}, link});
    }
    std::ranges::reverse(route);
    return route;
  }

  /// The node after the last triangle.
  Node goal_;
  std::vector<Entry> entries_;
  std::vector<Node> reached_;
  Frontier frontier_;
};

}  // namespace

std::unique_ptr<MeshSearch> make_corridor_search(const Triangles& triangles, double weight) {
  return std::make_unique<CorridorSearch>(triangles, weight);
}

}  // namespace pathproof::mesh
