#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/node.h"

// What can be reached from where, among the nodes of a graph or the islands of a mesh.

namespace pathproof::inline search {

/// From and to.
using NodePair = std::pair<Node, Node>;

/// The nodes that an edge leads to from each node, in the order of the edges.
class Successors {
 public:
  Successors(std::size_t nodes, const std::vector<NodePair>& edges, bool is_reversed);

  std::size_t nodes() const { return first_.size() - 1; }
  std::span<const Node> of(Node node) const { return {ends_.data() + first_[node], ends_.data() + first_[node + 1]}; }

 private:
  std::vector<std::uint32_t> first_;
  std::vector<Node> ends_;
};

/// How each node stands to the main area, which is the largest strongly connected component.
struct Reach {
  /// `sizes` says how much each node counts. There must be one.
  Reach(const std::vector<double>& sizes, const std::vector<NodePair>& edges);

  /// For each start and goal, whether a path joins them. The main area settles most at once, and the others cost a
  /// search outside it for each component that they start in.
  std::vector<bool> have_paths(const std::vector<NodePair>& ends) const;

  /// Nodes that stand alike to the main area, and that edges join in either direction, are one group.
  std::vector<std::vector<Node>> groups_outside_main() const;

  bool is_in_main(Node node) const { return is_reached_from_main[node] && leads_to_main[node]; }

  Successors forwards;
  Successors reversed;
  /// For each node, the number of its strongly connected component, which is that of one of its nodes.
  std::vector<Node> components;
  std::vector<bool> is_reached_from_main;
  std::vector<bool> leads_to_main;
};

}  // namespace pathproof::search
