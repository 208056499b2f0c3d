#pragma once

#include <bit>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "search/move_table.h"

namespace pathproof {

/// A ring of buckets, each a little narrower than the cheapest step. No node can improve another in its own bucket,
/// so a bucket needs no order and the distances are exact.
class BucketRing {
 public:
  /// With a wider range of costs, a search would mostly step over empty buckets.
  static bool suits(const MoveTable& table) { return table.dearest_cost() <= 256 * table.cheapest_cost(); }

  /// `storage` must hold only empty buckets, as it does again once pop() has returned false.
  BucketRing(const MoveTable& table, std::vector<std::vector<Node>>& storage)
      : buckets_per_cost_(1.001 / table.cheapest_cost()),
        mask_(std::bit_ceil(static_cast<std::size_t>(table.dearest_cost() * table.length(7) * buckets_per_cost_) + 2) -
              1) {
    if (storage.size() <= mask_) storage.resize(mask_ + 1);
    buckets_ = storage.data();
  }

  void push(Node node, double distance) {
    buckets_[static_cast<std::size_t>(static_cast<std::int64_t>(distance * buckets_per_cost_)) & mask_].push_back(node);
    ++size_;
  }

  bool pop(Node& node) {
    if (size_ == 0) return false;
    while (buckets_[current_].empty()) current_ = (current_ + 1) & mask_;
    node = buckets_[current_].back();
    buckets_[current_].pop_back();
    --size_;
    return true;
  }

 private:
  double buckets_per_cost_;
  std::size_t mask_;
  std::vector<Node>* buckets_ = nullptr;
  std::size_t current_ = 0;
  std::size_t size_ = 0;
};

/// For any range of costs.
class DistanceHeap {
 public:
  void push(Node node, double distance) { heap_.emplace(distance, node); }

  bool pop(Node& node) {
    if (heap_.empty()) return false;
    node = heap_.top().second;
    heap_.pop();
    return true;
  }

 private:
  using Entry = std::pair<double, Node>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap_;
};

}  // namespace pathproof
