#include "search/mesh/interval_search.h"
#include "search/mesh/mesh_solver.h"
#include "search/solvers.h"

namespace pathproof {

std::unique_ptr<Solver> make_navmesh(const MoveTable& table, const SearchOptions& options) {
  return std::make_unique<MeshSolver<IntervalSearch>>(table, options);
}

}  // namespace pathproof
