#pragma once

#include "spaces/mesh/formats/godot/binary_values.h"

namespace pathproof::mesh {

/// A binary scene keeps its nodes in one dictionary of tables, which `bundle` is the text of. This writes them as a
/// text scene's [node] sections. Throws BadValue.
void write_packed_nodes(std::string bundle, BoundedText& text);

}  // namespace pathproof::mesh
