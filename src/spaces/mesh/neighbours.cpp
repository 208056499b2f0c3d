#include "spaces/mesh/neighbours.h"

#include "spaces/mesh/edges.h"

namespace pathproof::mesh {

Neighbours::Neighbours(const Mesh& mesh) {
  first_side_.reserve(mesh.polygons.size() + 1);
  first_side_.push_back(0);
  for (const Polygon& polygon : mesh.polygons)
    first_side_.push_back(first_side_.back() + static_cast<Index>(polygon.size()));
  twins_.resize(first_side_.back());
  for_each_edge(mesh, [&](std::span<const Side> sides) {
    if (sides.size() != 2) return;
    twins_[first_side_[sides[0].polygon] + sides[0].number] = sides[1];
    twins_[first_side_[sides[1].polygon] + sides[1].number] = sides[0];
  });
}

std::vector<Index> Neighbours::islands() const {
  std::vector<Index> islands(first_side_.size() - 1, kNone);
  std::vector<Index> waiting;
  for (Index first = 0; first < islands.size(); ++first) {
    for (waiting.push_back(first); !waiting.empty();) {
      const Index polygon = waiting.back();
      waiting.pop_back();
      if (islands[polygon] != kNone) continue;
      islands[polygon] = first;
      for (Index side = first_side_[polygon]; side < first_side_[polygon + 1]; ++side) {
        if (twins_[side].exists()) waiting.push_back(twins_[side].polygon);
      }
    }
  }
  return islands;
}

}  // namespace pathproof::mesh
