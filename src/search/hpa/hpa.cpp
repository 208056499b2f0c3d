#include "search/grid_steps.h"
#include "search/hpa/portal_graph.h"
#include "search/solvers.h"
#include "search/table_solver.h"

namespace pathproof {
namespace {

using Portal = PortalGraph::Portal;

/// HPA*: joins both ends to the portals of their clusters, searches the portal graph, and refines each edge with A*
/// inside its cluster. The expansions of all three phases count.
class Hpa final : public TableSolver {
 public:
  Hpa(const MoveTable& table, const SearchOptions& options, ClusterLayout layout)
      : TableSolver(table, options), graph_(table, std::move(layout)) {}

 private:
  /// A start or goal: a portal, or else a temporary node with a flood of its cluster.
  struct End {
    Cell cell;
    Portal id = 0;
    bool is_portal = false;
    std::size_t cluster = 0;
    Rect area;
    MoveTable window;
    Flood flood;

    double distance_to(Cell other) const {
      return is_portal || !area.contains(other) ? kUnreached : flood.distances()[window.node(other - area.origin)];
    }
    /// Starts at `other`.
    Path route_from(Cell other) const {
      Path path = flood.trace_back(window, window.node(other - area.origin));
      for (Point& point : path) point = centre_of(cell_at(point) + area.origin);
      return path;
    }
  };

  Answer search(Cell start, Cell goal, Budget& budget) override {
    start_.cell = start;
    goal_.cell = goal;
    if (!join(start_, graph_.size(), table(), budget) || !join(goal_, graph_.size() + 1, reversed_, budget)) {
      return {Status::budget_exhausted};
    }
    const Estimate estimate(table(), goal, options().weight);
    abstract_.start(graph_.size() + 2, start_.id);
    const Status status =
        abstract_.run(goal_.id, budget, [&](const BestFirst::Expansion& from) { expand(from, estimate); });
    if (trace_ != nullptr) {
      for (const Portal portal : abstract_.labels().closed_nodes()) trace_->push_back(cell_of(portal));
    }
    if (status != Status::found) return {status};

    const std::vector<Portal> chain = abstract_.labels().chain_to(goal_.id);
    Path path{centre_of(start)};
    for (std::size_t i = 1; i < chain.size(); ++i) {
      if (!refine(chain[i - 1], chain[i], path, budget)) return {Status::budget_exhausted};
    }
    return {status, std::move(path), abstract_.label(goal_.id).cost_so_far};
  }

  /// False when the budget ran out, as for refine().
  bool join(End& end, Portal spare_id, const MoveTable& moves, Budget& budget) {
    const Cell cell = end.cell;
    const std::optional<Portal> portal = graph_.portal_at(table().node(cell));
    end.id = portal.value_or(spare_id);
    end.is_portal = portal.has_value();
    if (end.is_portal) return true;
    end.cluster = graph_.layout().cluster_of(cell);
    end.area = graph_.layout().clusters[end.cluster];
    end.window.assign_window(moves, end.area);
    const Status status =
        end.flood.run(end.window, end.window.node(cell - end.area.origin), Flood::kEverywhere, budget);
    if (trace_ != nullptr) {
      for (const Cell settled : end.flood.settled_cells(end.window)) trace_->push_back(settled + end.area.origin);
    }
    return status != Status::budget_exhausted;
  }

  Cell cell_of(Portal portal) const {
    if (portal < graph_.size()) return graph_.cell(portal);
    return portal == start_.id ? start_.cell : goal_.cell;
  }

  void expand(const BestFirst::Expansion& from, const Estimate& estimate) {
    const auto reach = [&](Portal next, double step) {
      const double cost = from.cost_so_far + step;
      if (abstract_.would_improve(next, cost)) abstract_.open(next, from.node, cost, estimate(cell_of(next)));
    };
    if (from.node < graph_.size()) {
      for (const PortalGraph::Edge& edge : graph_.edges_from(from.node)) reach(edge.to, edge.cost);
    } else {
      for (const Portal portal : graph_.portals_of(start_.cluster))
        reach(portal, start_.distance_to(graph_.cell(portal)));
    }
    reach(goal_.id, goal_.distance_to(cell_of(from.node)));
  }

  bool refine(Portal from, Portal to, Path& path, Budget& budget) {
    if (to >= graph_.size()) {
      const Path rest = goal_.route_from(cell_of(from));
      path.insert(path.end(), rest.begin() + 1, rest.end());
      return true;
    }
    if (from >= graph_.size()) {
      const Path backwards = start_.route_from(cell_of(to));
      path.insert(path.end(), backwards.rbegin() + 1, backwards.rend());
      return true;
    }
    PortalGraph::Edge best{kUnreached};
    for (const PortalGraph::Edge& edge : graph_.edges_from(from)) {
      if (edge.to == to && edge.cost < best.cost) best = edge;
    }
    if (best.cluster != PortalGraph::kSingleStep) {
      return refine_inside(graph_.layout().clusters[best.cluster], cell_of(from), cell_of(to), path, budget);
    }
    path.push_back(centre_of(cell_of(to)));
    return true;
  }

  bool refine_inside(const Rect& area, Cell from, Cell to, Path& path, Budget& budget) {
    window_.assign_window(table(), area);
    const Node target = window_.node(to - area.origin);
    const Estimate estimate(window_, to - area.origin, 1);
    const Status status = run_astar(window_, local_, window_.node(from - area.origin), target, estimate, budget);
    if (trace_ != nullptr) {
      for (const Node node : local_.labels().closed_nodes()) trace_->push_back(window_.cell(node) + area.origin);
    }
    if (status != Status::found) return false;
    const std::vector<Node> chain = local_.labels().chain_to(target);
    for (std::size_t i = 1; i < chain.size(); ++i) path.push_back(centre_of(window_.cell(chain[i]) + area.origin));
    return true;
  }

  /// The phases share scratch memory, so the search is repeated with a trace.
  std::vector<Cell> list_expanded() override {
    std::vector<Cell> cells;
    Budget budget(options().max_expansions);
    trace_ = &cells;
    search(start_.cell, goal_.cell, budget);
    trace_ = nullptr;
    return cells;
  }

  PortalGraph graph_;
  MoveTable reversed_ = table().reversed();
  End start_;
  End goal_;
  BestFirst abstract_{graph_.size() + 2};
  MoveTable window_;
  BestFirst local_;
  std::vector<Cell>* trace_ = nullptr;
};

}  // namespace

std::unique_ptr<Solver> make_hpa(const MoveTable& table, const SearchOptions& options) {
  return std::make_unique<Hpa>(table, options, lay_out_every_crossing(table, options.cluster_size));
}

std::unique_ptr<Solver> make_sparse_hpa(const MoveTable& table, const SearchOptions& options) {
  return std::make_unique<Hpa>(table, options, lay_out_entrances(table, options.cluster_size));
}

}  // namespace pathproof
