#pragma once

#include "spaces/mesh/cases/case_options.h"

// What the gate promises of each mesh that it gives a port, shrunk ones too. Engines differ on all that is ruled out
// here, so a failure that needed it would be a false alarm.

namespace pathproof::mesh {

/// Every coordinate is a multiple of this, which single precision and two decimals both hold exactly.
inline constexpr double kGrain = 0.25;
/// In plan, things that do not touch are at least this far apart.
inline constexpr double kClearance = 0.125;
/// The least height between storeys.
inline constexpr double kHeadroom = 3;
/// Under a coarser --precision, a path could stray across much of a narrow corridor.
inline constexpr double kCoarsestPrecision = 0.1;
/// Detour takes no more.
inline constexpr std::size_t kMostSidesOfACase = 6;

/// The nearest multiple of `step`, and never -0.
double rounded_to(double step, double number);
bool is_round(Place point);

/// Convex, anticlockwise, planar, no steeper than 45 degrees, and with no more sides, or collinear vertices, than
/// promised.
bool is_plain_polygon(const Mesh& mesh, const Polygon& polygon, const CaseOptions& options);
bool has_collinear_vertices(const Mesh& mesh, const Polygon& polygon);

/// The mesh has only what the flags ask for. It is conforming, its polygons are plain, and those of one storey meet
/// only at whole edges or at vertices.
bool keeps_promises(const Mesh& mesh, const CaseOptions& options);
/// The same, and each end of a query is at a spot that the flags allow.
bool keeps_promises(const MeshScenario& scenario, const CaseOptions& options);

}  // namespace pathproof::mesh
