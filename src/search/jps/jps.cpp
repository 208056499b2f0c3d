#include "search/best_first.h"
#include "search/jps/jump_memory.h"
#include "search/solvers.h"
#include "search/table_solver.h"

namespace pathproof {
namespace {

/// Jump point search.
class Jps final : public TableSolver {
 public:
  using TableSolver::TableSolver;

 private:
  Answer search(Cell start, Cell goal, Budget& budget) override {
    const Estimate estimate(table(), goal, options().weight);
    const Node target = table().node(goal);
    search_.start(table().node(start));
    const Status status = search_.run(target, budget, [&](const BestFirst::Expansion& from) {
      for (Moves moves = from.moves & table().moves(from.node); moves != 0;) {
        for (const Landing& landing : jumps_.landings(from.node, take_direction(moves), goal))
          arrive(from, landing, estimate);
      }
    });
    if (status != Status::found) return {status};
    return {status, fill_in(search_.labels().chain_to(target)), search_.label(target).cost_so_far};
  }

  /// What to try next depends on the way in. Any arrival within the bound of the best may be the one that the
  /// cheapest path needs, so its moves are kept too, even at a closed node.
  void arrive(const BestFirst::Expansion& from, const Landing& landing, const Estimate& estimate) {
    const double cost = from.cost_so_far + landing.cost;
    Label& known = search_.label(landing.node);
    if (cost > worth_keeping_ * known.cost_so_far) return;
    if (!known.is_closed() && cost < known.cost_so_far) {
      const Moves earlier = known.cost_so_far > worth_keeping_ * cost ? 0 : known.pending;
      search_.open(landing.node, from.node, cost, estimate(table().cell(landing.node)), landing.successors | earlier);
      return;
    }
    const Moves untried = landing.successors & ~Moves{known.tried};
    if (untried != 0 && known.pending == 0)
      search_.enqueue(landing.node, known.cost_so_far, estimate(table().cell(landing.node)));
    known.pending |= static_cast<std::uint8_t>(untried);
  }

  Path fill_in(const std::vector<Node>& jump_points) const {
    const std::vector<Cell> corners = table().cells(jump_points);
    std::size_t steps = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
      for (const Run& run : canonical_runs(table(), corners[i] - corners[i - 1])) steps += run.steps;
    }
    Path path(steps + 1, centre_of(corners.front()));
    auto point = path.begin();
    Cell here = corners.front();
    for (const Cell corner : corners) {
      for (const Run& run : canonical_runs(table(), corner - here)) {
        for (int step = 0; step < run.steps; ++step) *++point = centre_of(here = here + kCompass[run.direction]);
      }
    }
    return path;
  }

  std::vector<Cell> list_expanded() override { return table().cells(search_.labels().closed_nodes()); }

  JumpMemory jumps_{table()};
  BestFirst search_{table().node_count(), priority_span(table(), 64)};
  /// The bound, with room for rounding: keeping too much only costs time.
  double worth_keeping_ = std::clamp(options().weight, 1.0, 1e100) * (1 + 1e-9);
  
};

}  // namespace

std::unique_ptr<Solver> make_jps(const MoveTable& table, const SearchOptions& options) {
  return std::make_unique<Jps>(table, options);
}

}  // namespace pathproof
