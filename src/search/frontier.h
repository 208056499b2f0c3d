#pragma once

#include <algorithm>
#include <vector>

#include "search/move_table.h"

namespace pathproof {

/// The open list of a best-first search: lowest priority first, and ties to the larger cost so far.
class Frontier {
 public:
  struct Entry {
    double priority = 0;
    /// Only breaks ties, so a float will do and an entry fits 16 bytes.
    float cost_so_far = 0;
    Node node = 0;
  };

  void clear() {
    heap_.clear();
    leaders_.clear();
  }
  bool empty() const { return heap_.empty() && leaders_.empty(); }

  void push(const Entry& entry) {
    if (empty() || !before(leaders_.empty() ? heap_.front() : leaders_.back(), entry)) {
      leaders_.push_back(entry);
      return;
    }
    heap_.push_back(entry);
    rise(heap_.size() - 1, entry);
  }

  const Entry& top() const { return leader_is_first() ? leaders_.back() : heap_.front(); }

  Entry pop() {
    if (leader_is_first()) {
      const Entry first = leaders_.back();
      leaders_.pop_back();
      return first;
    }
    const Entry first = heap_.front();
    const Entry last = heap_.back();
    const std::size_t size = heap_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < size; child = 2 * hole + 1) {
      child += static_cast<std::size_t>(before(heap_[child + 1], heap_[child]));
      heap_[hole] = heap_[child];
      hole = child;
    }
    rise(hole, last);
    heap_.pop_back();
    return first;
  }

 private:
  /// Without branches, because the outcome is a coin toss.
  static bool before(const Entry& a, const Entry& b) {
    const int wins_tie = static_cast<int>(a.priority == b.priority) & static_cast<int>(a.cost_so_far > b.cost_so_far);
    return (static_cast<int>(a.priority < b.priority) | wins_tie) != 0;
  }

  bool leader_is_first() const {
    return !leaders_.empty() && (heap_.empty() || !before(heap_.front(), leaders_.back()));
  }

  void rise(std::size_t hole, const Entry& entry) {
    for (; hole > 0 && before(entry, heap_[(hole - 1) / 2]); hole = (hole - 1) / 2) heap_[hole] = heap_[(hole - 1) / 2];
    heap_[hole] = entry;
  }

  std::vector<Entry> heap_;
  /// A sorted stack, best last. A step towards the goal is often the next to be taken, and never enters the heap.
  std::vector<Entry> leaders_;
};

}  // namespace pathproof
