#include "search/reach.h"

#include <algorithm>
#include <cassert>
#include <map>
#include <numeric>

namespace pathproof::inline search {
namespace {

/// Marks, and returns, the nodes that edges in these adjacencies lead to from `first`, through nodes that `may_enter`.
template <class MayEnter>
std::vector<Node> flood_from(Node first, std::initializer_list<const Successors*> adjacencies,
                             std::vector<bool>& marked, MayEnter may_enter) {
  std::vector<Node> nodes{first};
  marked[first] = true;
  for (std::size_t done = 0; done < nodes.size(); ++done) {
    for (const Successors* adjacency : adjacencies) {
      for (const Node next : adjacency->of(nodes[done])) {
        if (marked[next] || !may_enter(next)) continue;
        marked[next] = true;
        nodes.push_back(next);
      }
    }
  }
  return nodes;
}

bool any_node(Node /*node*/) {
  return true;
}

/// The order in which depth-first searches finish with the nodes. A road of a million nodes would overflow the call
/// stack, so the searches keep their own.
std::vector<Node> finishing_order(const Successors& adjacency) {
  std::vector<Node> order;
  std::vector<bool> is_seen(adjacency.nodes());
  std::vector<std::pair<Node, std::uint32_t>> stack;
  const auto visit = [&](Node node) {
    if (!is_seen[node]) stack.emplace_back(node, 0);
    is_seen[node] = true;
  };
  for (Node root = 0; root < adjacency.nodes(); ++root) {
    for (visit(root); !stack.empty();) {
      auto& [node, arcs_taken] = stack.back();
      if (arcs_taken < adjacency.of(node).size()) {
        visit(adjacency.of(node)[arcs_taken++]);
      } else {
        order.push_back(node);
        stack.pop_back();
      }
    }
  }
  return order;
}

/// Of components that are equally large, the first that an edge leaves, so that a lone node is not the main area of a
/// graph without cycles.
Node node_of_main_area(const std::vector<double>& sizes, const std::vector<NodePair>& edges,
                       const std::vector<Node>& components) {
  std::vector<std::pair<double, bool>> ranks(sizes.size());
  for (Node node = 0; node < sizes.size(); ++node) ranks[components[node]].first += sizes[node];
  for (const auto& [from, to] : edges) {
    if (from != to) ranks[components[from]].second = true;
  }
  return *std::ranges::max_element(components, {}, [&](Node component) { return ranks[component]; });
}

/// Kosaraju's algorithm.
std::vector<Node> strong_components(const Successors& forwards, const Successors& reversed) {
  const std::vector<Node> order = finishing_order(forwards);
  std::vector<Node> components(order.size());
  std::vector<bool> is_placed(order.size());
  for (auto root = order.rbegin(); root != order.rend(); ++root) {
    if (is_placed[*root]) continue;
    for (const Node node : flood_from(*root, {&reversed}, is_placed, any_node)) components[node] = *root;
  }
  return components;
}

}  // namespace

Successors::Successors(std::size_t nodes, const std::vector<NodePair>& edges, bool is_reversed)
    : first_(nodes + 1), ends_(edges.size()) {
  for (const auto& [from, to] : edges) ++first_[is_reversed ? to : from];
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  for (auto edge = edges.rbegin(); edge != edges.rend(); ++edge)
    ends_[--first_[is_reversed ? edge->second : edge->first]] = is_reversed ? edge->first : edge->second;
}

Reach::Reach(const std::vector<double>& sizes, const std::vector<NodePair>& edges)
    : forwards(sizes.size(), edges, false),
      reversed(sizes.size(), edges, true),
      components(strong_components(forwards, reversed)),
      is_reached_from_main(sizes.size()),
      leads_to_main(sizes.size()) {
  assert(!sizes.empty());
  const Node main = node_of_main_area(sizes, edges, components);
  flood_from(main, {&forwards}, is_reached_from_main, any_node);
  flood_from(main, {&reversed}, leads_to_main, any_node);
}

std::vector<bool> Reach::have_paths(const std::vector<NodePair>& ends) const {
  std::vector<bool> answers(ends.size());
  std::map<Node, std::vector<std::size_t>> undecided;
  for (std::size_t i = 0; i < ends.size(); ++i) {
    const auto [start, goal] = ends[i];
    answers[i] = components[start] == components[goal] || (leads_to_main[start] && is_reached_from_main[goal]);
    const bool is_ruled_out =
        (is_reached_from_main[start] && !is_reached_from_main[goal]) || (leads_to_main[goal] && !leads_to_main[start]);
    if (!answers[i] && !is_ruled_out) undecided[components[start]].push_back(i);
  }
  std::vector<bool> is_reached(components.size());
  for (const auto& [start, indices] : undecided) {
    const std::vector<Node> reached =
        flood_from(start, {&forwards}, is_reached, [&](Node node) { return !is_in_main(node); });
    for (const std::size_t i : indices) answers[i] = is_reached[ends[i].second];
    for (const Node node : reached) is_reached[node] = false;
  }
  return answers;
}

std::vector<std::vector<Node>> Reach::groups_outside_main() const {
  std::vector<std::vector<Node>> groups;
  std::vector<bool> is_grouped(components.size());
  for (Node first = 0; first < components.size(); ++first) {
    if (is_grouped[first] || is_in_main(first)) continue;
    groups.push_back(flood_from(first, {&forwards, &reversed}, is_grouped, [&](Node node) {
      return is_reached_from_main[node] == is_reached_from_main[first] && leads_to_main[node] == leads_to_main[first];
    }));
  }
  return groups;
}

}  // namespace pathproof::search
