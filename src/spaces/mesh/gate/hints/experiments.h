#pragma once

#include "gate/hints/evidence.h"
#include "spaces/mesh/cases/case_options.h"

// Small questions to a live port, each of which only one kind of fault gets wrong. Where a question cannot be asked,
// nothing is shown, and the answer is false or none.

namespace pathproof::mesh {

/// The polygon that holds an end; of several, the first.
Index polygon_of(const Map& map, Place end);

/// Whether the port fails the straight trip between an end and the middle of its polygon, though it passes that on the
/// polygon alone. Such a trip needs no search and no funnel.
bool is_misled_by_other_polygons(ExperimentRunner& experiments, const SharedMap& map, Place end);
bool is_misled_in_some_trap(ExperimentRunner& experiments, const CaseOptions& options);
/// Whether it walks from a floor to the one above it with no stairs, but not to one beside it.
bool ignores_storeys(ExperimentRunner& experiments, const Rules& rules);
/// Whether it walks between two triangles that share only a vertex, but not once they are apart.
bool passes_through_vertices(ExperimentRunner& experiments, const Rules& rules);
/// Whether it fails some trip inside a lone square.
bool fails_inside_a_square(ExperimentRunner& experiments, const Rules& rules);

/// Of the traps and some seeded meshes. None if one fails.
std::optional<std::size_t> queries_passed_under(ExperimentRunner& experiments, const CaseOptions& options);

/// The same trip on just a chain of polygons from the start to the goal, with no links. None if there is no such chain.
std::optional<Scenario> on_one_corridor(const Observation& seen);
/// Whether the centre of some other polygon is at least as near to the end as that of its own.
bool is_nearer_another_centre(const Map& map, Place end);
bool has_another_storey(const Map& map, Place end);

}  // namespace pathproof::mesh
