#include <fmt/format.h>

#include "base/text.h"
#include "input/fixture_parts.h"
#include "spaces/graph/formats/json/json_values.h"
#include "spaces/graph/formats/readers.h"

// pathproof's own JSON.

namespace pathproof::graph {
namespace {

Node read_fixture_end(const JsonValue& value, const GraphBuilder& builder) {
  value.require(value.is_string() || value.is_number(), "a node's name or number");
  return value.parse_here(
      [&] { return value.is_string() ? builder.named(value.string()) : builder.numbered(value.number()); });
}

void read_fixture_nodes(const JsonValue& list, GraphBuilder& builder) {
  const std::vector<std::string_view> keys{"name", "at"};
  for (const JsonValue& node : list.items()) {
    node.require(node.is_object(), R"(a node such as {"name": "gate", "at": [0, 0]})");
    allow_only(node, keys);
    const std::optional<JsonValue> name = node.find("name");
    const std::optional<JsonValue> at = node.find_filled("at");
    const std::optional<Position> position = at ? std::optional(read_position(*at)) : std::nullopt;
    name.value_or(node).parse_here([&] { builder.add_node(name ? name->string() : "", position); });
  }
}

double length_of_edge(const Graph& graph, Node from, Node to) {
  for (const Node end : {from, to}) {
    if (graph.positions[end]) continue;
    const bool has_name = end < graph.names.size() && !graph.names[end].empty();
    throw BadValue(fmt::format("this edge has no cost, and node {} has no position to measure it from",
                               has_name ? in_quotes(graph.names[end]) : std::to_string(end)),
                   R"(give the edge a "cost", or the node an "at")");
  }
  return distance(*graph.positions[from], *graph.positions[to]);
}

void read_fixture_edges(const JsonValue& list, GraphBuilder& builder) {
  const std::vector<std::string_view> keys{"from", "to", "cost", "both_ways"};
  for (const JsonValue& object : list.items()) {
    object.require(object.is_object(), R"(an edge such as {"from": 0, "to": 1, "cost": 2.5})");
    allow_only(object, keys);
    Edge edge{read_fixture_end(object.at("from"), builder), read_fixture_end(object.at("to"), builder)};
    const std::optional<JsonValue> cost = object.find("cost");
    edge.cost = cost ? cost->parse_here([&] { return checked_cost(cost->number()); })
                     : object.parse_here([&] { return length_of_edge(builder.graph(), edge.from, edge.to); });
    const std::optional<JsonValue> both_ways = object.find("both_ways");
    object.parse_here([&] { builder.add_edge(edge, both_ways && read_switch(*both_ways)); });
  }
}

GraphScenario read_fixture_object(const JsonValue& root) {
  require_format_one(root);
  allow_only(root, {"format", "nodes", "edges", "start", "goal", "goals", "expect", "queries", "before"});
  GraphBuilder builder;
  const JsonValue nodes = root.at("nodes");
  read_fixture_nodes(nodes, builder);
  if (const auto edges = root.find("edges")) read_fixture_edges(*edges, builder);
  GraphScenario scenario;
  scenario.queries = read_queries(root, [&](const JsonValue& end) { return place_of(read_fixture_end(end, builder)); });
  scenario.graph = nodes.parse_here([&] { return std::move(builder).finish(); });
  return scenario;
}

}  // namespace

GraphFile read_fixture(const Source& source, const JsonValue& root, const ReadOptions& options) {
  GraphFile file{read_fixture_object(root)};
  if (const std::optional<JsonValue> before = root.find("before")) {
    file.scenario.wants_fresh_process = true;
    for (const JsonValue& earlier : before->items()) {
      if (const auto nested = earlier.find("before"))
        throw nested->key_error({"an earlier graph cannot have its own", "list them all in the outer \"before\""});
      file.scenario.before.push_back(read_fixture_object(earlier));
    }
  }
  if (!options.cost_property.empty() && !options.cost_property_is_default)
    file.warnings.push_back(source.name() + ": --cost-property does not apply, since pathproof's JSON gives costs");
  if (options.two_way && !options.two_way_is_default) {
    file.warnings.push_back(fmt::format("{}: {} does not apply, since pathproof's JSON gives directions", source.name(),
                                        *options.two_way ? "--two-way" : "--one-way"));
  }
  return file;
}

}  // namespace pathproof::graph
