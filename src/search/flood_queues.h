#pragma once

#include <algorithm>
#include <bit>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "search/move_table.h"

// A flood's queues hand out batches: nodes of which none can improve another, so that they need no order.

namespace pathproof {

/// A ring of buckets, each a little narrower than the cheapest step.
class BucketRing {
 public:
  /// With a wider range of costs, a search would mostly step over empty buckets.
  static bool suits(const MoveTable& table) { return table.dearest_cost() <= 256 * table.cheapest_cost(); }
  static double buckets_per_cost(const MoveTable& table) { return 1.001 / table.cheapest_cost(); }

  /// The ring must be empty.
  void fit(const MoveTable& table) {
    buckets_per_cost_ = buckets_per_cost(table);
    mask_ = std::bit_ceil(static_cast<std::size_t>(table.dearest_cost() * table.length(7) * buckets_per_cost_) + 2) - 1;
    if (buckets_.size() <= mask_) buckets_.resize(mask_ + 1);
    current_ = 0;
  }

  void push(Node node, double distance) {
    buckets_[static_cast<std::size_t>(static_cast<std::int64_t>(distance * buckets_per_cost_)) & mask_].push_back(node);
  }

  /// Replaces `batch`. False when nothing is left.
  bool next_batch(std::vector<Node>& batch) {
    batch.clear();
    for (std::size_t tried = 0; tried <= mask_; ++tried, current_ = (current_ + 1) & mask_) {
      if (buckets_[current_].empty()) continue;
      batch.swap(buckets_[current_]);
      return true;
    }
    return false;
  }

 private:
  double buckets_per_cost_ = 0;
  std::size_t mask_ = 0;
  std::size_t current_ = 0;
  std::vector<std::vector<Node>> buckets_ = std::vector<std::vector<Node>>(1);
};

/// For any range of costs. Each batch is one node.
class DistanceHeap {
 public:
  void push(Node node, double distance) {
    heap_.emplace_back(distance, node);
    std::push_heap(heap_.begin(), heap_.end(), std::greater<>());
  }

  bool next_batch(std::vector<Node>& batch) {
    batch.clear();
    if (heap_.empty()) return false;
    std::pop_heap(heap_.begin(), heap_.end(), std::greater<>());
    batch.push_back(heap_.back().second);
    heap_.pop_back();
    return true;
  }

 private:
  std::vector<std::pair<double, Node>> heap_;
};

}  // namespace pathproof
