#pragma once

#include "report/page_point.h"
#include "spaces/graph/graph.h"

namespace pathproof::graph {

inline constexpr double kPageUnits = 100;
/// A picture with more nodes in view has no names, and shows nodes that overlap as they are.
inline constexpr std::size_t kMostNodesNamed = 80;

/// Where the nodes are in one picture, whose y runs down.
struct Scene {
  /// From the origin. It is always kPageUnits wide.
  PageBox frame;
  /// One for each node of the graph. A point may be outside the frame, and a node that is left out has none.
  std::vector<std::optional<PagePoint>> points;
  /// The nodes inside the frame.
  std::vector<Node> in_view;
  /// Stands for every place of the focus that is no node.
  std::optional<PagePoint> stray;
  /// What the reader must be told about how it was drawn.
  std::vector<std::string> notes;

  /// Sizes shrink as the picture fills up.
  double node_radius() const;
  double sign_radius() const;
};

/// Whether a picture with no focus shows all of the graph that has a place in it, and not an excerpt.
bool can_be_drawn_whole(const Graph& graph);
Scene scene_of(const Graph& graph, std::span<const Place> focus);

}  // namespace pathproof::graph
