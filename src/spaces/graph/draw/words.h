#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "report/text/widths.h"
#include "spaces/graph/graph.h"

// Names and numbers, cut to the room that a picture has for them.

namespace pathproof::graph {

/// Safe to print, and short enough for a sentence. A place that is no node is given as its number.
std::string short_name(const Graph& graph, Place place, std::size_t columns = 32);
/// Three decimals, or three digits for a cost that would round to nothing.
std::string cost_words(double cost);
/// Four digits, or all those of its whole part if that is of an everyday size.
std::string brief_number(double number);

}  // namespace pathproof::graph
