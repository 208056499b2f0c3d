#pragma once

#include "model/built_in.h"
#include "model/scenario.h"
#include "port/server.h"
#include "spaces/mesh/locator.h"

// The mesh as the rest of pathproof sees it.

namespace pathproof::mesh {

/// The mesh must be conforming, with at least one polygon.
SharedMap make_map(Mesh mesh);
/// These need a map that make_map made.
const Mesh& as_mesh(const Map& map);
const Locator& locator_of(const Map& map);

Scenario to_model(MeshScenario scenario);
MeshScenario from_model(const Scenario& scenario);

/// `navmesh` and `funnel`.
std::vector<SolverSpec> built_in_solvers();

/// The "mesh" message, as `serve` reads it.
SharedMap read_map_request(const nlohmann::json& message);

}  // namespace pathproof::mesh
