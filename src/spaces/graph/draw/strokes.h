#pragma once

#include "report/shapes.h"
#include "spaces/graph/draw/scene.h"

namespace pathproof::graph {

/// One line of a picture. It stands for all the edges from one node to another, and for those back if they cost the
/// same.
struct Stroke {
  Node from = 0;
  Node to = 0;
  bool is_one_way = false;
  /// The cheapest first.
  std::vector<double> costs;
  /// For a self-loop, it runs from the node to the far side of the loop.
  Curve curve;

  bool is_loop() const { return from == to; }
};

struct Strokes {
  std::vector<Stroke> list;
  /// There were too many, so that a stroke stands for all that run near it, and has no direction or cost.
  bool are_merged = false;
};

Strokes strokes_of(const Graph& graph, const Scene& scene);

/// The straight line between two points. An end that is far outside the frame is drawn nearer to the other end.
Curve line_between(const Scene& scene, PagePoint from, PagePoint to);

}  // namespace pathproof::graph
