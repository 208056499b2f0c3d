#include "spaces/graph/draw/words.h"

#include <fmt/format.h>

#include "report/text/table.h"

namespace pathproof::graph {

std::string short_name(const Graph& graph, Place place, std::size_t columns) {
  const std::optional<Node> node = graph.node_at(place);
  return shortened(node ? graph.name_of(*node) : fmt::format("{}", place.x), columns);
}

std::string cost_words(double cost) {
  return cost > 0 && cost < 0.01 ? fmt::format("{:.3g}", cost) : format_cost(cost);
}

std::string brief_number(double number) {
  return number >= 1e3 && number < 1e7 ? fmt::format("{:.0f}", number) : fmt::format("{:.4g}", number);
}

}  // namespace pathproof::graph
