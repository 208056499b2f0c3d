#include <cassert>

#include "spaces/mesh/model/mesh_map.h"
#include "spaces/mesh/model/mesh_oracle.h"

namespace pathproof::mesh {
namespace {

using SearchMaker = std::unique_ptr<MeshSearch>(const Triangles&, double weight);

class MeshSolver final : public BuiltInSolver {
 public:
  MeshSolver(const Triangles& triangles, SearchMaker* make, const SearchSettings& settings)
      : triangles_(triangles), search_(make(triangles, settings.weight)), limit_(settings.max_expansions) {}

  Answer solve(Place start, Place goal) override {
    last_ends_ = {start, goal};
    Budget budget(limit_);
    return search_->solve(start, goal, budget);
  }

  /// Searches again, so that other searches need keep no list.
  Path expanded_places() override {
    std::vector<Index> entered;
    Budget budget(limit_);
    search_->solve(last_ends_.first, last_ends_.second, budget, &entered);
    for (Index& triangle : entered) triangle = triangles_.polygon_of(triangle);
    std::ranges::sort(entered);
    entered.erase(std::unique(entered.begin(), entered.end()), entered.end());
    Path centres;
    centres.reserve(entered.size());
    for (const Index polygon : entered)
      centres.push_back(centre_of(triangles_.mesh(), triangles_.mesh().polygons[polygon]));
    return centres;
  }

 private:
  const Triangles& triangles_;
  std::unique_ptr<MeshSearch> search_;
  std::uint64_t limit_;
  std::pair<Place, Place> last_ends_;
};

SolverSpec default_solver(const std::string& name, Promise promise, SearchMaker* make) {
  const auto prepare = [make](Oracle& oracle, const SearchSettings& settings) {
    assert(dynamic_cast<MeshOracle*>(&oracle) != nullptr);
    return std::make_unique<MeshSolver>(static_cast<MeshOracle&>(oracle).triangles(), make, settings);
  };
  return {.name = name, .promise = promise, .is_default = true, .prepare = prepare};
}

}  // namespace

std::vector<SolverSpec> built_in_solvers() {
  return {default_solver("navmesh", Promise::weighted, make_interval_search),
          default_solver("funnel", Promise::some_path, make_corridor_search)};
}

}  // namespace pathproof::mesh
