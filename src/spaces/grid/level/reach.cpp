// Which ground can be reached from the main area, and which can reach it.
#include <fmt/format.h>

#include "spaces/grid/level/lint_context.h"

namespace pathproof::grid {
namespace {

/// Marks, and returns, the nodes that moves in these tables lead to from `first`, through nodes that `may_enter`.
template <class MayEnter>
std::vector<Node> spread(std::initializer_list<const MoveTable*> tables, Node first, std::vector<bool>& marked,
                         MayEnter may_enter) {
  std::vector<Node> nodes{first};
  marked[first] = true;
  for (std::size_t done = 0; done < nodes.size(); ++done) {
    for (const MoveTable* table : tables) {
      for_each_successor(*table, nodes[done], [&](Node next) {
        if (marked[next] || !may_enter(next)) return;
        marked[next] = true;
        nodes.push_back(next);
      });
    }
  }
  return nodes;
}

bool anywhere(Node /*node*/) {
  return true;
}

/// The open nodes, in the order in which depth-first searches finish with them.
std::vector<Node> finishing_order(const MoveTable& table) {
  std::vector<Node> order;
  std::vector<bool> seen(table.node_count());
  std::vector<std::pair<Node, bool>> stack;
  for (Node root = 0; root < table.node_count(); ++root) {
    if (table.is_open(root)) stack.emplace_back(root, false);
    while (!stack.empty()) {
      const auto [node, is_finished] = stack.back();
      stack.pop_back();
      if (is_finished) order.push_back(node);
      if (seen[node]) continue;
      seen[node] = true;
      stack.emplace_back(node, true);
      for_each_successor(table, node, [&](Node next) {
        if (!seen[next]) stack.emplace_back(next, false);
      });
    }
  }
  return order;
}

/// A node of the largest area within which every cell can reach every other, by Kosaraju's algorithm.
std::optional<Node> find_main_area(const LintContext& context) {
  const std::vector<Node> order = finishing_order(context.table);
  std::vector<bool> placed(context.table.node_count());
  std::optional<Node> best;
  std::size_t best_size = 0;
  for (auto node = order.rbegin(); node != order.rend(); ++node) {
    const std::size_t size = placed[*node] ? 0 : spread({&context.reversed}, *node, placed, anywhere).size();
    if (size > 0 && size >= best_size) std::tie(best, best_size) = std::pair(*node, size);
  }
  return best;
}

class ReachFinder {
 public:
  ReachFinder(LintContext& context, Node main) : context_(context), table_(context.table), main_(main) {
    spread({&table_}, main, can_enter_, anywhere);
    spread({&context.reversed}, main, can_leave_, anywhere);
  }

  void run() {
    std::vector<bool> grouped(table_.node_count());
    for (Node node = 0; node < table_.node_count(); ++node) {
      if (!table_.is_open(node) || grouped[node] || (can_enter_[node] && can_leave_[node])) continue;
      const auto is_alike = [&](Node other) {
        return can_enter_[other] == can_enter_[node] && can_leave_[other] == can_leave_[node];
      };
      report(spread({&table_, &context_.reversed}, node, grouped, is_alike));
    }
    report_main_area_as_trap();
  }

 private:
  /// The largest area may itself be the pit, below the ground where the game is played.
  void report_main_area_as_trap() {
    const auto stands = [&](Cell cell) {
      return context_.scenario.grid.contains(cell) && table_.is_open(table_.node(cell));
    };
    for (const Query& query : context_.scenario.queries) {
      if (query.map_version > 0 || !wants_a_path(query) || !stands(cell_at(query.start))) continue;
      const Node start = table_.node(cell_at(query.start));
      Path goals(query.all_goals().begin(), query.all_goals().end());
      std::erase_if(goals, [&](Place goal) { return !stands(cell_at(goal)); });
      const auto is_reached_from_main = [&](Place goal) -> bool { return can_enter_[table_.node(cell_at(goal))]; };
      if (!can_leave_[start] || can_enter_[start] || goals.empty() || std::ranges::any_of(goals, is_reached_from_main))
        continue;
      std::vector<bool> in_main(table_.node_count());
      std::vector<Node> nodes = spread({&table_}, main_, in_main, [&](Node node) { return can_leave_[node]; });
      in_main.flip();
      const Cell from = move_gate_first(nodes, context_.reversed, in_main);
      return context_.add(
          kTrap, table_.cells(nodes),
          fmt::format("{} can be entered, as here from {}, but there is no way on to the goal of query {}",
                      count_cells(nodes.size()), to_string(from), query.number));
    }
  }

  void report(std::vector<Node> nodes) {
    const std::string size = count_cells(nodes.size());
    if (can_enter_[nodes[0]]) {
      const Cell from = move_gate_first(nodes, context_.reversed, can_leave_);
      context_.add(kTrap, table_.cells(nodes),
                   fmt::format("{} can be entered, as here from {}, but there is no way back to the main area", size,
                               to_string(from)));
    } else if (can_leave_[nodes[0]]) {
      const Cell to = move_gate_first(nodes, table_, can_enter_);
      context_.add(
          kOneWay, table_.cells(nodes),
          fmt::format("{} can be left, as here for {}, but not entered from the main area", size, to_string(to)));
    } else {
      context_.add_about(nodes.size(), kIsland, table_.cells(nodes), size + " cut off from the main area");
    }
  }

  /// Puts first a node that has a move in `moves` to one that is `outside`, and returns where that move leads.
  Cell move_gate_first(std::vector<Node>& nodes, const MoveTable& moves, const std::vector<bool>& outside) const {
    for (Node& node : nodes) {
      std::optional<Node> other;
      for_each_successor(moves, node, [&](Node next) { other = !other && outside[next] ? next : other; });
      if (!other) continue;
      std::swap(node, nodes.front());
      return table_.cell(*other);
    }
    return table_.cell(nodes.front());
  }

  LintContext& context_;
  const MoveTable& table_;
  Node main_;
  std::vector<bool> can_enter_ = std::vector<bool>(table_.node_count());
  std::vector<bool> can_leave_ = can_enter_;
};

}  // namespace

void find_cut_off_ground(LintContext& context) {
  if (const std::optional<Node> main = find_main_area(context)) ReachFinder(context, *main).run();
}

}  // namespace pathproof::grid
