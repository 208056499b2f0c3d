#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/fixture_parts.h"
#include "spaces/graph/formats/foreign_graph.h"

// The values that the JSON formats share. These throw InputError.

namespace pathproof::graph {

/// From an array of two or three numbers.
Position read_position(const JsonValue& array);

/// The node or link itself, and the object in which some libraries keep its attributes.
std::vector<JsonValue> attribute_holders(const JsonValue& object);
/// A node's id of any type, as a name. An array is a Python tuple, and is named as Python prints one.
std::string id_as_name(const JsonValue& id);
/// Offers the members of these objects as attributes, but for `not_attributes`, and reads the one that is the cost.
std::optional<double> read_cost_attribute(ForeignGraph& graph, const std::vector<JsonValue>& objects,
                                          std::initializer_list<std::string_view> not_attributes);

}  // namespace pathproof::graph
