#include "spaces/mesh/edges.h"

#include <algorithm>
#include <tuple>

namespace pathproof::mesh {

void for_each_edge(const Mesh& mesh, const std::function<void(std::span<const Side>)>& visit) {
  struct Entry {
    std::uint64_t ends = 0;
    Side side;
  };
  std::vector<Entry> entries;
  for (Index polygon = 0; polygon < mesh.polygons.size(); ++polygon) {
    for (Side side{polygon}; side.number < mesh.polygons[polygon].size(); ++side.number) {
      const std::uint64_t start = start_of(mesh, side);
      const std::uint64_t end = end_of(mesh, side);
      entries.push_back({std::min(start, end) << 32 | std::max(start, end), side});
    }
  }
  std::ranges::stable_sort(entries, {}, &Entry::ends);
  std::vector<Side> sides;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    sides.push_back(entries[i].side);
    if (i + 1 < entries.size() && entries[i + 1].ends == entries[i].ends) continue;
    visit(sides);
    sides.clear();
  }
}

}  // namespace pathproof::mesh
