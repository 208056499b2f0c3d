#include "spaces/graph/formats/json/json_values.h"

#include <algorithm>

#include "input/values.h"

namespace pathproof::graph {

Position read_position(const JsonValue& array) {
  array.require(array.is_array(), "a position such as [3, 4]");
  const std::vector<JsonValue> numbers = array.items();
  if (numbers.size() != 2 && numbers.size() != 3)
    throw array.error({"a position has two or three numbers", "write [x, y] or [x, y, z]"});
  const auto coordinate = [&](std::size_t axis) {
    return numbers[axis].parse_here([&] { return checked_coordinate(numbers[axis].number()); });
  };
  return {coordinate(0), coordinate(1), numbers.size() == 3 ? coordinate(2) : 0};
}

std::vector<JsonValue> attribute_holders(const JsonValue& object) {
  std::vector<JsonValue> holders{object};
  for (const std::string_view key : {"attributes", "data", "properties"}) {
    if (const auto inner = object.find(key); inner && inner->is_object()) holders.push_back(*inner);
  }
  return holders;
}

std::string id_as_name(const JsonValue& id) {
  if (id.is_array()) {
    std::string name;
    for (const JsonValue& part : id.items()) name += (name.empty() ? "" : ", ") + id_as_name(part);
    return '(' + name + ')';
  }
  std::string name = id.scalar_text();
  // Python and JavaScript both take 1.0 and 1 for the same key.
  if (id.is_number() && name.ends_with(".0")) name.resize(name.size() - 2);
  if (name.empty()) throw id.error({"a node's id is empty", "give it an id"});
  return name;
}

std::optional<double> read_cost_attribute(ForeignGraph& graph, const std::vector<JsonValue>& objects,
                                          std::initializer_list<std::string_view> not_attributes) {
  std::optional<JsonValue> cost;
  for (const JsonValue& object : objects) {
    for (const auto& [key, value] : object.members()) {
      if (std::ranges::find(not_attributes, key) != not_attributes.end()) continue;
      graph.offer(key);
      if (graph.is_best_cost(key, cost.has_value())) cost = value;
    }
  }
  if (!cost) return std::nullopt;
  // A graph that has been through CSV has its numbers in quotes.
  return cost->parse_here(
      [&] { return cost->is_string() ? parse_cost(cost->string()) : checked_cost(cost->number()); });
}

}  // namespace pathproof::graph
