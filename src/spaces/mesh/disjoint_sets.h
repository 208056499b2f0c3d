#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "spaces/mesh/mesh.h"

namespace pathproof::mesh {

/// Union-find. A set is known by its lowest member.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t size) : parents_(size) { std::iota(parents_.begin(), parents_.end(), Index{0}); }

  Index find(Index member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }
  void join(Index a, Index b) {
    const Index first = find(a);
    const Index second = find(b);
    parents_[std::max(first, second)] = std::min(first, second);
  }

 private:
  std::vector<Index> parents_;
};

}  // namespace pathproof::mesh
