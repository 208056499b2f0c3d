#pragma once

#include "base/names.h"
#include "results/field_findings.h"
#include "search/budget.h"
#include "spaces/graph/graph.h"

namespace pathproof::graph {

/// A distance and an arrow for each node. A field that was read from a file may lack either list.
struct Field {
  /// The arrows of an outward field point back, against the edges.
  enum class Kind { to_goal, outward };

  Kind kind = Kind::to_goal;
  std::vector<Node> sources;
  double max_distance = kUnreached;
  /// kUnreached where there is no route.
  std::vector<double> distances;
  /// The next node, which is never the node itself. In a file's field it need not be one of the graph's.
  std::vector<std::optional<Node>> arrows;
};
inline constexpr Names<Field::Kind, 2> kFieldKindNames{{"to_goal", "outward"}};

/// Games mark a missing arrow by -1, by the largest number they have, or by the node's own number.
std::optional<Node> next_node(Node node, double arrow);

/// The two lists as a planner gives them, and back.
FieldAnswer answer_of(const Field& field);
Field with_answer(Field field, const FieldAnswer& answer);

/// Fills in the distances and the arrows, and has the judge prove them. Throws InputError if it cannot.
Field compute_field(const Graph& graph, Field field);

/// Follows the arrows of a field to goals from every node. One that has only distances is given arrows first.
FieldVerdict verify_field(const Graph& graph, Field& field, double bound, double tolerance);

/// The arrows that an agent would follow if it took its best edge by these distances. Where several are as good, it is
/// given one that leads to a goal, so that right distances never loop round edges that cost nothing.
std::vector<std::optional<Node>> arrows_by_distances(const Graph& graph, const Field& field);

}  // namespace pathproof::graph
