#pragma once

#include <cstdint>
#include <vector>

#include "spaces/mesh/locator.h"

namespace pathproof::mesh {

/// Queries that have a path, between points inside the polygons of a conforming mesh, from the nearest pair to the
/// farthest. They depend only on the arguments, and not on how a search breaks ties, so that a baseline of them lasts.
std::vector<Query> random_queries(const Mesh& mesh, const Locator& locator, std::size_t count, std::uint64_t seed);

}  // namespace pathproof::mesh
