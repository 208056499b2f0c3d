#include "search/hpa/portal_graph.h"

#include <algorithm>

namespace pathproof {

PortalGraph::PortalGraph(const MoveTable& table, ClusterLayout layout)
    : layout_(std::move(layout)), edges_(layout_.portals.size()) {
  cells_.reserve(layout_.portals.size());
  for (const Node node : layout_.portals) cells_.push_back(table.cell(node));
  find_members(table);
  for (const auto& [from, direction] : layout_.crossings) {
    const Portal far_side = portal_at(table.neighbour(from, direction)).value_or(0);
    edges_[portal_at(from).value_or(0)].push_back({table.step_cost(from, direction), far_side});
  }
  MoveTable window;
  Flood flood;
  for (std::uint32_t cluster = 0; cluster < members_.size(); ++cluster) {
    if (members_[cluster].empty()) continue;
    window.assign_window(table, layout_.clusters[cluster]);
    connect(cluster, window, flood);
  }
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

void PortalGraph::connect(std::uint32_t cluster, const MoveTable& window, Flood& flood) {
  const std::vector<Portal>& members = members_[cluster];
  const std::size_t count = members.size();
  std::vector<Node> nodes;
  nodes.reserve(count);
  for (const Portal portal : members) nodes.push_back(window.node(cells_[portal] - layout_.clusters[cluster].origin));

  std::vector<double> between(count * count);
  for (std::size_t from = 0; from < count; ++from) {
    Budget unlimited;
    flood.run(window, nodes[from], Flood::kEverywhere, unlimited);
    for (std::size_t to = 0; to < count; ++to) between[from * count + to] = flood.distances()[nodes[to]];
    between[from * count + from] = kUnreached;
  }

  // An edge is dropped when two shorter ones cover it. Where rounding can swallow a step, "shorter" is not sure, and
  // two edges could each be dropped for the other.
  const double always_keep_from = window.cheapest_cost() * 1e12;
  std::vector<double> by_another(count);
  for (std::size_t from = 0; from < count; ++from) {
    const double* direct = &between[from * count];
    std::fill(by_another.begin(), by_another.end(), kUnreached);
    for (std::size_t middle = 0; middle < count; ++middle) {
      const double first_leg = direct[middle];
      const double* second_leg = &between[middle * count];
      for (std::size_t to = 0; to < count; ++to) by_another[to] = std::min(by_another[to], first_leg + second_leg[to]);
    }
    std::vector<Edge>& edges = edges_[members[from]];
    for (std::size_t to = 0; to < count; ++to) {
      if (direct[to] == kUnreached || (by_another[to] <= direct[to] && direct[to] < always_keep_from)) continue;
      edges.push_back({direct[to], members[to], cluster});
    }
    edges.shrink_to_fit();
  }
}

}  // namespace pathproof
