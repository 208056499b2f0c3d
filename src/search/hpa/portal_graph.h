#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "search/flood.h"
#include "search/hpa/layout.h"

namespace pathproof {

/// The abstract graph of HPA*. Between any two portals of a cluster it holds a chain of edges as cheap as the best
/// route inside that cluster.
class PortalGraph {
 public:
  using Portal = std::uint32_t;
  static constexpr std::uint32_t kSingleStep = std::numeric_limits<std::uint32_t>::max();

  struct Edge {
    double cost = 0;
    Portal to = 0;
    /// The cluster that holds the route, or kSingleStep.
    std::uint32_t cluster = kSingleStep;
  };

  PortalGraph(const MoveTable& table, ClusterLayout layout);

  const ClusterLayout& layout() const { return layout_; }
  Portal size() const { return static_cast<Portal>(cells_.size()); }
  Cell cell(Portal portal) const { return cells_[portal]; }
  std::optional<Portal> portal_at(Node node) const;
  std::span<const Portal> portals_of(std::size_t cluster) const { return members_[cluster]; }
  std::span<const Edge> edges_from(Portal portal) const { return edges_[portal]; }

 private:
  void find_members(const MoveTable& table);
  void connect(std::uint32_t cluster, const MoveTable& window, Flood& flood);

  ClusterLayout layout_;
  std::vector<Cell> cells_;
  std::vector<std::vector<Portal>> members_;
  std::vector<std::vector<Edge>> edges_;
};

}  // namespace pathproof
