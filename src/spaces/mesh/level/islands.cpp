#include <fmt/format.h>

#include "search/reach.h"
#include "spaces/mesh/disjoint_sets.h"
#include "spaces/mesh/level/checks.h"

namespace pathproof::mesh {
namespace {

/// The mesh as a graph: each node is ground that can be walked over, and the edges are links.
class Islands {
 public:
  explicit Islands(const Level& level) : level_(level), island_of_(level.mesh.polygons.size()) {
    // Unlike Neighbours, this joins polygons at a crowded edge, which is a finding already.
    DisjointSets sets(island_of_.size());
    for_each_edge(level.mesh, [&](std::span<const Side> sides) {
      for (const Side side : sides) sets.join(sides.front().polygon, side.polygon);
    });
    for (Index polygon = 0; polygon < island_of_.size(); ++polygon) {
      const Index first = sets.find(polygon);
      island_of_[polygon] = first == polygon ? static_cast<Node>(areas.size()) : island_of_[first];
      if (first == polygon) {
        areas.emplace_back();
        numbers.emplace_back();
      }
      areas[island_of_[polygon]] += std::abs(signed_area(level.mesh, level.mesh.polygons[polygon]));
      numbers[island_of_[polygon]].push_back(level.number_of(polygon));
    }
    for (const Link& link : level.mesh.links) add_pairs(link.from, link.to, links);
  }

  /// A point where islands touch is on each of them.
  void add_pairs(Place from, Place to, std::vector<NodePair>& pairs) const {
    const std::vector<Node> ends = at(to);
    for (const Node start : at(from)) {
      for (const Node end : ends) pairs.emplace_back(start, end);
    }
  }

  std::vector<double> areas;
  /// Of each island's polygons, as in the file.
  std::vector<std::vector<Index>> numbers;
  std::vector<NodePair> links;

 private:
  std::vector<Node> at(Place point) const {
    std::vector<Node> islands;
    for (const Index polygon : level_.locator.polygons_at(point)) {
      if (std::ranges::count(islands, island_of_[polygon]) == 0) islands.push_back(island_of_[polygon]);
    }
    return islands;
  }

  const Level& level_;
  std::vector<Node> island_of_;
};

Finding cut_off_query(const Level& level, const Query& query) {
  const auto is_off = [&](Place end) { return level.locator.polygons_at(end).empty(); };
  std::string_view why = query.goals.empty() ? "no route leads there" : "no route leads there, or to its other goals";
  if (std::ranges::all_of(query.all_goals(), is_off)) why = "its goal is off the mesh";
  if (is_off(query.start)) why = "its start is off the mesh";
  const Place blamed = is_off(query.start) ? query.start : query.goal;
  std::vector<Index> numbers = level.locator.polygons_at(blamed);
  for (Index& polygon : numbers) polygon = level.number_of(polygon);
  return level.finding(kCutOffQuery, blamed, numbers,
                       fmt::format("query {}, {} to {}, has no path: {}", query.number, level.name_of(query.start),
                                   level.name_of(query.goal), why));
}

void find_cut_off_queries(const Level& level, const Islands& islands, const Reach& reach,
                          const std::vector<Query>& queries, std::vector<Finding>& findings) {
  std::vector<NodePair> ends;
  std::vector<std::size_t> askers;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    for (const Place goal : queries[i].all_goals()) islands.add_pairs(queries[i].start, goal, ends);
    askers.resize(ends.size(), i);
  }
  const std::vector<bool> have_paths = reach.have_paths(ends);
  std::vector<bool> is_answered(queries.size());
  for (std::size_t i = 0; i < ends.size(); ++i) is_answered[askers[i]] = is_answered[askers[i]] || have_paths[i];
  for (std::size_t i = 0; i < queries.size(); ++i) {
    if (!is_answered[i] && queries[i].is_for_a_path() && expects_a_path(queries[i]))
      findings.push_back(cut_off_query(level, queries[i]));
  }
  // The largest area may itself be the pit, below the ground where the game is played.
  std::vector<bool> is_safe(queries.size());
  for (std::size_t i = 0; i < ends.size(); ++i) {
    const auto [start, goal] = ends[i];
    if (!reach.leads_to_main[start] || reach.is_reached_from_main[goal]) is_safe[askers[i]] = true;
  }
  for (std::size_t i = 0; i < queries.size(); ++i) {
    if (!is_answered[i] || is_safe[i] || !queries[i].is_for_a_path()) continue;
    return findings.push_back(level.finding(
        kTrap, queries[i].start, {},
        fmt::format("a link leads from here to the main area, from which there is no way on to the goal of query {}",
                    queries[i].number)));
  }
}

}  // namespace

void find_cut_off_ground(const Level& level, const std::vector<Query>& queries, std::vector<Finding>& findings) {
  const Islands islands(level);
  const Reach reach(islands.areas, islands.links);
  find_cut_off_queries(level, islands, reach, queries, findings);
  for (const std::vector<Node>& group : reach.groups_outside_main()) {
    std::vector<Index> numbers;
    double area = 0;
    for (const Node island : group) {
      numbers.insert(numbers.end(), islands.numbers[island].begin(), islands.numbers[island].end());
      area += islands.areas[island];
    }
    const auto add = [&](const FindingKind& kind, std::string_view words) {
      findings.push_back(level.finding(kind, centre_of(level.as_read, level.as_read.polygons[numbers.front()]), numbers,
                                       fmt::format("{}, of area {:.4g}, {}", name_polygons(numbers), area, words)));
    };
    if (reach.is_reached_from_main[group.front()]) {
      add(kTrap, "can be entered by a link, but there is no way back to the main area");
    } else if (reach.leads_to_main[group.front()]) {
      add(kOneWay, "can be left by a link, but not entered from the main area");
    } else {
      add(kIsland, "cut off from the main area");
    }
  }
}

}  // namespace pathproof::mesh
