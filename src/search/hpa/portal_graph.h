#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "search/hpa/cluster_routes.h"
#include "search/hpa/layout.h"

namespace pathproof {

/// The abstract graph of HPA*. Between any two portals of a cluster it holds a chain of edges as cheap as the best
/// route inside that cluster.
class PortalGraph {
 public:
  using Portal = std::uint32_t;

  struct Edge {
    double cost = 0;
    Portal to = 0;
    /// The moves with which a canonical path may go on from `to`.
    Moves onward = kAllMoves;
  };

  PortalGraph(const MoveTable& table, ClusterLayout layout);

  const ClusterLayout& layout() const { return layout_; }
  Portal size() const { return static_cast<Portal>(cells_.size()); }
  Cell cell(Portal portal) const { return cells_[portal]; }
  std::optional<Portal> portal_at(Node node) const;
  std::span<const Portal> portals_of(std::size_t cluster) const { return members_[cluster]; }

  /// Whether every canonical path is a chain of edges, so that a search may keep to `onward`.
  bool is_canonical() const { return canonical_; }

  /// Visits the edges whose routes begin with one of `first_moves`.
  template <class Visit>
  void for_each_edge(Portal from, Moves first_moves, Visit visit) const {
    const Exits& exits = exits_[from];
    for (Moves moves = first_moves & exits.first_moves; moves != 0;) {
      const Direction move = take_direction(moves);
      for (std::size_t i = exits.bounds[move]; i < exits.bounds[move + 1]; ++i) visit(exits.edges[i]);
    }
  }

 private:
  struct Exits {
    /// By first move, whose group runs from one bound to the next.
    std::vector<Edge> edges;
    std::array<std::uint16_t, 9> bounds{};
    Moves first_moves = 0;

    void add(Direction first_move, const Edge& edge);
  };

  void find_members(const MoveTable& table);
  void connect(const MoveTable& table, std::size_t cluster, MoveTable& window, ClusterRoutes& routes);

  ClusterLayout layout_;
  bool canonical_;
  std::vector<Cell> cells_;
  std::vector<std::vector<Portal>> members_;
  std::vector<Exits> exits_;
};

}  // namespace pathproof
