#pragma once

#include "input/source.h"
#include "spaces/graph/fields/field.h"

namespace pathproof::graph {

/// Reads a game's field to goals, in JSON or CSV. Its sources are the goals that the file names, if it names any.
/// Throws InputError.
Field read_field_file(const Source& source, const Graph& graph, std::vector<std::string>& warnings);

}  // namespace pathproof::graph
