#pragma once

#include <cstdint>
#include <vector>

#include "search/budget.h"
#include "search/move_table.h"

namespace pathproof {

/// Dijkstra's algorithm, behind the reference, flow fields and the clusters of HPA*.
/// One object serves any tables, one after another; a run costs what it and the run before it touch.
class Flood {
 public:
  /// Node 0 is in the border, so a flood towards it fills all that it can reach.
  static constexpr Node kEverywhere = 0;

  enum class Queue { best_suited, heap };
  explicit Flood(std::size_t node_count = 0, Queue queue = Queue::best_suited) : queue_(queue) { forget(node_count); }

  /// Returns found, no_path or budget_exhausted.
  Status run(const MoveTable& table, Node source, Node target, Budget& budget);

  /// Final for settled nodes, an upper bound or kUnreached for others.
  const std::vector<double>& distances() const { return distance_; }
  /// For each settled node but the source, the Direction in which its parent lies.
  const std::vector<std::uint8_t>& ways_back() const { return way_back_; }

  /// From the settled `node` back to the source.
  Path trace_back(const MoveTable& table, Node node) const;
  std::vector<Cell> settled_cells(const MoveTable& table) const;

 private:
  void forget(std::size_t node_count);
  template <bool Even, class Frontier>
  Status spread(const MoveTable& table, Frontier& frontier, Node target, Budget& budget);

  Queue queue_;
  Node source_ = 0;
  std::vector<double> distance_;
  std::vector<std::uint8_t> way_back_;
  /// Every node with a finite distance, some of them more than once.
  std::vector<Node> touched_;
  std::size_t settled_count_ = 0;
  std::vector<std::vector<Node>> buckets_;
};

}  // namespace pathproof
