#include <utility>

#include "search/frontier.h"
#include "search/funnel.h"
#include "spaces/grid/solvers/mesh/mesh_solver.h"
#include "spaces/grid/solvers/solvers.h"

namespace pathproof::grid {
namespace {

/// What engines do: A* from polygon to polygon by the middles of their portals, and then the string is pulled.
class CorridorSearch {
 public:
  explicit CorridorSearch(const Mesh& mesh) : mesh_(mesh), visits_(mesh.polygons().size()) {}

  Status run(HalfPoint start, HalfPoint goal, double weight, Budget& budget, std::vector<Mesh::Id>* visited = nullptr) {
    for (const Mesh::Id polygon : reached_) visits_[polygon] = {};
    const Mesh::Id first = mesh_.polygon_towards(start, {1, 1});
    last_ = mesh_.polygon_towards(goal, {1, 1});
    goal_ = goal;
    if (mesh_.polygons()[first].island != mesh_.polygons()[last_].island) return Status::no_path;
    reached_ = {first};
    visits_[first] = {0, start};
    frontier_.clear(kUsualDetour);
    frontier_.push({0, 0, first});
    for (Mesh::Id polygon = 0; frontier_.pop(polygon);) {
      if (std::exchange(visits_[polygon].is_closed, true)) continue;
      if (!budget.spend()) return Status::budget_exhausted;
      if (visited != nullptr) visited->push_back(polygon);
      if (polygon == last_) return Status::found;
      expand(polygon, weight);
    }
    return Status::no_path;
  }

  std::vector<HalfPoint> route() const {
    std::vector<Mesh::Portal> portals{{goal_, goal_}};
    const Visit* visit = &visits_[last_];
    for (; visit->portal != nullptr; visit = &visits_[visit->parent]) portals.push_back(*visit->portal);
    std::reverse(portals.begin(), portals.end());
    return pull_string(visit->entry, portals,
                       [](HalfPoint apex, HalfPoint a, HalfPoint b) { return turn(a - apex, b - apex); });
  }

 private:
  struct Visit {
    double cost = kUnreached;
    HalfPoint entry;
    const Mesh::Portal* portal = nullptr;
    Mesh::Id parent = Mesh::kNone;
    bool is_closed = false;
  };

  void expand(Mesh::Id polygon, double weight) {
    const Visit& here = visits_[polygon];
    for (const Mesh::Portal& portal : mesh_.portals_of(mesh_.polygons()[polygon])) {
      const HalfPoint middle{(portal.from.x + portal.to.x) / 2, (portal.from.y + portal.to.y) / 2};
      const double to_go = length_of(goal_ - middle);
      const bool is_last = portal.beyond == last_;
      const double cost = here.cost + length_of(middle - here.entry) + (is_last ? to_go : 0);
      Visit& next = visits_[portal.beyond];
      if (next.is_closed || cost >= next.cost) continue;
      if (next.cost == kUnreached) reached_.push_back(portal.beyond);
      next = {cost, middle, &portal, polygon};
      frontier_.push({is_last ? cost : cost + weight * to_go, static_cast<float>(cost), portal.beyond});
    }
  }

  const Mesh& mesh_;
  std::vector<Visit> visits_;
  std::vector<Mesh::Id> reached_;
  Frontier frontier_;
  HalfPoint goal_;
  Mesh::Id last_ = 0;
};

}  // namespace

std::unique_ptr<Solver> make_funnel(const MoveTable& table, const SearchOptions& options) {
  return std::make_unique<MeshSolver<CorridorSearch>>(table, options);
}

}  // namespace pathproof::grid
