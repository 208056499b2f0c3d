#pragma once

#include <vector>

#include "spaces/mesh/plan.h"

namespace pathproof::mesh {

/// A bounding volume hierarchy: built in n log n time, it finds the boxes that meet another in about log n.
class BoxTree {
 public:
  explicit BoxTree(const std::vector<Box>& boxes);

  /// Their places in the list that it was built from, in rising order.
  std::vector<Index> meeting(const Box& box) const;

 private:
  struct Item {
    Box box;
    Index index = 0;
  };

  void build(std::size_t node, std::size_t first, std::size_t end);
  void collect(std::size_t node, std::size_t first, std::size_t end, const Box& box, std::vector<Index>& found) const;

  std::vector<Item> items_;
  /// Node 1 holds all the items, and the two halves of node i are nodes 2i and 2i + 1.
  std::vector<Box> nodes_;
};

}  // namespace pathproof::mesh
