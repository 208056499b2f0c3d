// Cells that every route between two parts of the level must pass: the cut vertices of its moves, taken both ways.
#include <fmt/format.h>

#include <map>
#include <utility>

#include "spaces/grid/level/lint_context.h"

namespace pathproof::grid {
namespace {

/// Less than this behind a cell is a niche, not a part of the level.
constexpr std::uint32_t kSmallestPart = 4;

/// Hopcroft and Tarjan's depth-first search, with a stack of its own, since a corridor can be a million cells long.
class CutFinder {
 public:
  explicit CutFinder(const LintContext& context) : context_(context), visits_(context.table.node_count()) {}

  /// For each cut cell, the size of the smaller side.
  std::map<Node, std::uint32_t> run() {
    std::map<Node, std::uint32_t> cuts;
    for (Node root = 0; root < visits_.size(); ++root) {
      if (!context_.table.is_open(root) || visits_[root].order != 0) continue;
      search_from(root);
      for (const auto& [node, behind] : std::exchange(branches_, {})) {
        const std::uint32_t smaller = std::min(behind, visits_[root].size - behind - 1);
        if (smaller >= kSmallestPart) cuts[node] = std::max(cuts[node], smaller);
      }
    }
    return cuts;
  }

 private:
  struct Visit {
    std::uint32_t order = 0;
    /// The earliest order that its subtree has a move to, and the size of that subtree.
    std::uint32_t earliest = 0;
    std::uint32_t size = 1;
  };
  struct Frame {
    Node node = 0;
    Node parent = 0;
    bool is_entered = false;
  };

  void search_from(Node root) {
    std::vector<Frame> stack{{root, root}};
    while (!stack.empty()) {
      const Frame frame = stack.back();
      stack.pop_back();
      if (frame.is_entered && frame.node != root) leave(frame);
      if (visits_[frame.node].order != 0) continue;
      Visit& visit = visits_[frame.node] = {++clock_, clock_};
      stack.push_back({frame.node, frame.parent, true});
      for (const MoveTable* table : {&context_.table, &context_.reversed}) {
        if (table == &context_.reversed && table->is_two_way()) break;
        for_each_successor(*table, frame.node, [&](Node next) {
          if (visits_[next].order == 0) {
            stack.push_back({next, frame.node});
          } else {
            visit.earliest = std::min(visit.earliest, visits_[next].order);
          }
        });
      }
    }
  }

  void leave(const Frame& frame) {
    const Visit& child = visits_[frame.node];
    Visit& parent = visits_[frame.parent];
    parent.earliest = std::min(parent.earliest, child.earliest);
    parent.size += child.size;
    if (child.earliest >= parent.order) branches_.emplace_back(frame.parent, child.size);
  }

  const LintContext& context_;
  std::vector<Visit> visits_;
  std::uint32_t clock_ = 0;
  /// A cell, and how many cells hang on it alone.
  std::vector<std::pair<Node, std::uint32_t>> branches_;
};

}  // namespace

void find_chokepoints(LintContext& context) {
  const MoveTable& table = context.table;
  const std::map<Node, std::uint32_t> cuts = CutFinder(context).run();
  std::vector<bool> marked(table.node_count());
  // A link is one cell wide by its nature.
  for (const auto& cut : cuts) marked[cut.first] = !table.is_link_end(cut.first);
  const auto behind = [&](Cell cell) { return cuts.at(table.node(cell)); };
  for (std::vector<Cell>& cells : touching_groups(table, std::move(marked))) {
    std::iter_swap(cells.begin(), std::ranges::max_element(cells, {}, behind));
    context.add_about(
        behind(cells.front()), kChokepoint, cells,
        fmt::format("the only way between {} and the rest is one cell wide", count_cells(behind(cells.front()))));
  }
}

}  // namespace pathproof::grid
