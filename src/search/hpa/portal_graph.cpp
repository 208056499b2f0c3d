#include "search/hpa/portal_graph.h"

#include <algorithm>

namespace pathproof {

PortalGraph::PortalGraph(const MoveTable& table, ClusterLayout layout)
    : layout_(std::move(layout)),
      canonical_(layout_.keeps_every_route && ClusterRoutes::are_canonical_on(table, layout_.cluster_size)),
      cells_(table.cells(layout_.portals)),
      exits_(layout_.portals.size()) {
  find_members(table);
  for (const auto& [from, direction] : layout_.crossings) {
    const Portal far_side = portal_at(table.neighbour(from, direction)).value_or(0);
    exits_[portal_at(from).value_or(0)].add(direction, {table.step_cost(from, direction), far_side});
  }
  MoveTable window;
  ClusterRoutes routes(canonical_);
  for (std::size_t cluster = 0; cluster < members_.size(); ++cluster) {
    if (!members_[cluster].empty()) connect(table, cluster, window, routes);
  }
}

void PortalGraph::Exits::add(Direction first_move, const Edge& edge) {
  const auto group_end = edges.begin() + bounds[first_move + 1];
  // A step along a border lies in the clusters on both sides.
  const auto is_same = [&](const Edge& other) {
    return other.to == edge.to && other.cost == edge.cost && other.onward == edge.onward;
  };
  if (std::any_of(edges.begin() + bounds[first_move], group_end, is_same)) return;
  edges.insert(group_end, edge);
  for (Direction later = first_move + 1; later <= 8; ++later) ++bounds[later];
  first_moves |= move_bit(first_move);
}

std::optional<PortalGraph::Portal> PortalGraph::portal_at(Node node) const {
  const auto found = std::lower_bound(layout_.portals.begin(), layout_.portals.end(), node);
  if (found == layout_.portals.end() || *found != node) return std::nullopt;
  return static_cast<Portal>(found - layout_.portals.begin());
}

void PortalGraph::find_members(const MoveTable& table) {
  for (const Rect& area : layout_.clusters) {
    std::vector<Portal>& members = members_.emplace_back();
    for (int y = 0; y < area.height; ++y) {
      const Node first = table.node(area.origin + Cell{0, y});
      auto portal = std::lower_bound(layout_.portals.begin(), layout_.portals.end(), first);
      for (; portal != layout_.portals.end() && *portal < first + static_cast<Node>(area.width); ++portal) {
        members.push_back(static_cast<Portal>(portal - layout_.portals.begin()));
      }
    }
  }
}

void PortalGraph::connect(const MoveTable& table, std::size_t cluster, MoveTable& window, ClusterRoutes& routes) {
  const std::vector<Portal>& members = members_[cluster];
  window.assign_window(table, layout_.clusters[cluster]);
  std::vector<Node> nodes;
  nodes.reserve(members.size());
  for (const Portal portal : members) nodes.push_back(window.node(cells_[portal] - layout_.clusters[cluster].origin));
  for (std::size_t from = 0; from < members.size(); ++from) {
    Exits& exits = exits_[members[from]];
    for (const ClusterRoutes::Route& route : routes.find(window, nodes, from)) {
      const Portal to = members[route.to];
      // Never empty: a node waits for as long as it has moves pending.
      const Moves onward = CanonicalMoves::of(table).after(route.last_move, table.line_moves(layout_.portals[to])) |
                           move_bit(route.last_move);
      exits.add(route.first_move, {route.cost, to, onward});
    }
    exits.edges.shrink_to_fit();
  }
}

}  // namespace pathproof
