#include "search/best_first.h"
#include "search/jps/jump_map.h"
#include "search/solvers.h"
#include "search/table_solver.h"

namespace pathproof {
namespace {

/// Jump point search. The jump points seen from a leading run are opened directly, so a link between two of them is a
/// leading run and then a straight one.
class Jps final : public TableSolver {
 public:
  using TableSolver::TableSolver;

 private:
  /// The tip of a jump, and the expanded node that it began at.
  struct Tip {
    Node origin = 0;
    Node node = 0;
    Cell cell;
    double cost = 0;
  };

  Answer search(Cell start, Cell goal, Budget& budget) override {
    goal_ = goal;
    estimate_ = Estimate(table(), goal, options().weight);
    const Node target = table().node(goal);
    search_.start(table().node_count(), table().node(start));
    const Status status = search_.run(target, budget, [&](const BestFirst::Expansion& from) {
      const Tip tip{from.node, from.node, table().cell(from.node), from.cost_so_far};
      for (Moves moves = from.moves & table().moves(from.node); moves != 0;) {
        const Direction direction = take_direction(moves);
        if (jumps_.is_leading(direction)) {
          run_leading(tip, direction);
        } else {
          jump_straight(tip, direction);
        }
      }
    });
    if (status != Status::found) return {status};
    return {status, fill_in(search_.labels().chain_to(target)), search_.label(target).cost_so_far};
  }

  void run_leading(Tip tip, Direction direction) {
    const Moves branches = jumps_.natural(direction) & ~move_bit(direction);
    while (table().can_move(tip.node, direction)) {
      tip.cost += table().step_cost(tip.node, direction);
      tip.node = table().neighbour(tip.node, direction);
      tip.cell = tip.cell + kCompass[direction];
      if (tip.cell == goal_ || jumps_.stops_at(tip.node, direction)) {
        arrive(tip, direction);
        return;
      }
      for (Moves moves = branches & table().moves(tip.node); moves != 0;) jump_straight(tip, take_direction(moves));
    }
  }

  void jump_straight(const Tip& from, Direction direction) {
    const Cell way = kCompass[direction];
    int steps = jumps_.steps_to_stop(from.cell, direction);
    const Cell to_goal = goal_ - from.cell;
    if (to_goal.x * way.y == to_goal.y * way.x) {
      const int steps_to_goal = to_goal.x * way.x + to_goal.y * way.y;
      if (steps_to_goal > 0) steps = std::min(steps, steps_to_goal);
    }
    const Node end = from.node + static_cast<Node>(steps) * table().offset(direction);
    if (!table().is_open(end)) return;
    // The cells passed over are regular, so all but the first step cost the same.
    const double cost = from.cost + table().step_cost(from.node, direction) + (steps - 1) * table().cost(end);
    arrive({from.origin, end, from.cell + Cell{steps * way.x, steps * way.y}, cost}, direction);
  }

  /// What to try next depends on the way in. Any arrival within the bound of the best may be the one that the
  /// cheapest path needs, so its moves are kept too, even at a closed node.
  void arrive(const Tip& tip, Direction arrival) {
    const Moves successors = tip.cell == goal_ ? kAllMoves : jumps_.successors(tip.node, arrival);
    if (successors == 0) return;
    Label& known = search_.label(tip.node);
    if (tip.cost > worth_keeping_ * known.cost_so_far) return;
    if (!known.is_closed() && tip.cost < known.cost_so_far) {
      const Moves earlier = known.cost_so_far > worth_keeping_ * tip.cost ? 0 : known.pending;
      search_.open(tip.node, tip.origin, tip.cost, estimate_(tip.cell), successors | earlier);
      return;
    }
    const Moves untried = successors & ~Moves{known.tried};
    if (untried != 0 && known.pending == 0) search_.enqueue(tip.node, known.cost_so_far, estimate_(tip.cell));
    known.pending |= static_cast<std::uint8_t>(untried);
  }

  Path fill_in(const std::vector<Node>& jump_points) const {
    Cell here = table().cell(jump_points.front());
    Path path{centre_of(here)};
    for (const Node node : jump_points) {
      for (const Cell next = table().cell(node); here != next; path.push_back(centre_of(here))) {
        const Cell rest = next - here;
        here = here + kCompass[direction_of(table().has_diagonals() || rest.y == 0 ? rest : Cell{0, rest.y})];
      }
    }
    return path;
  }

  std::vector<Cell> list_expanded() override { return cells_of(search_.labels().closed_nodes()); }

  JumpMap jumps_{table()};
  BestFirst search_{table().node_count()};
  /// The bound, with room for rounding: keeping too much only costs time.
  double worth_keeping_ = std::clamp(options().weight, 1.0, 1e100) * (1 + 1e-9);
  Cell goal_;
  Estimate estimate_;
};

}  // namespace

std::unique_ptr<Solver> make_jps(const MoveTable& table, const SearchOptions& options) {
  return std::make_unique<Jps>(table, options);
}

}  // namespace pathproof
