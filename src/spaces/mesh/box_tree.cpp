#include "spaces/mesh/box_tree.h"

#include <bit>

namespace pathproof::mesh {
namespace {

constexpr std::size_t kMostInALeaf = 8;

}  // namespace

BoxTree::BoxTree(const std::vector<Box>& boxes) : nodes_(2 * std::bit_ceil(boxes.size() / kMostInALeaf + 1)) {
  items_.reserve(boxes.size());
  for (const Box& box : boxes) items_.push_back({box, static_cast<Index>(items_.size())});
  build(1, 0, items_.size());
}

void BoxTree::build(std::size_t node, std::size_t first, std::size_t end) {
  Box centres;
  for (std::size_t i = first; i < end; ++i) {
    nodes_[node].add(items_[i].box.low);
    nodes_[node].add(items_[i].box.high);
    centres.add(items_[i].box.low + items_[i].box.high);
  }
  if (end - first <= kMostInALeaf) return;
  const Flat spread = centres.high - centres.low;
  const double Flat::*const axis = spread.x > spread.z ? &Flat::x : &Flat::z;
  const std::size_t middle = (first + end) / 2;
  std::nth_element(&items_[first], &items_[middle], items_.data() + end, [axis](const Item& a, const Item& b) {
    return a.box.low.*axis + a.box.high.*axis < b.box.low.*axis + b.box.high.*axis;
  });
  build(2 * node, first, middle);
  build(2 * node + 1, middle, end);
}

std::vector<Index> BoxTree::meeting(const Box& box) const {
  std::vector<Index> found;
  collect(1, 0, items_.size(), box, found);
  std::ranges::sort(found);
  return found;
}

void BoxTree::collect(std::size_t node, std::size_t first, std::size_t end, const Box& box,
                      std::vector<Index>& found) const {
  if (!nodes_[node].meets(box)) return;
  if (end - first > kMostInALeaf) {
    collect(2 * node, first, (first + end) / 2, box, found);
    collect(2 * node + 1, (first + end) / 2, end, box, found);
    return;
  }
  for (std::size_t i = first; i < end; ++i) {
    if (items_[i].box.meets(box)) found.push_back(items_[i].index);
  }
}

}  // namespace pathproof::mesh
