#pragma once

#include <optional>
#include <vector>

#include "report/page_point.h"
#include "search/node.h"

namespace pathproof::graph {

/// Finds a point for each node that has none, so that distances in the picture follow the numbers of links between
/// nodes. The others stay put, unless they are all in one place. Time and memory grow with the square of the nodes.
std::vector<PagePoint> laid_out(const std::vector<std::optional<PagePoint>>& given,
                                const std::vector<std::pair<Node, Node>>& links);

/// Moves points until they are about `gap` apart or more. Returns whether any moved by a visible amount.
bool spread_apart(std::vector<PagePoint>& points, double gap);

}  // namespace pathproof::graph
