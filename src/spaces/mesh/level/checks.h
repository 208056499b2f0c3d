#pragma once

#include "spaces/mesh/level/level.h"

// The lint's checks. Each adds to a list of findings.

namespace pathproof::mesh {

inline constexpr FindingKind kConcave{"concave", 'C', Severity::error};
inline constexpr FindingKind kFlipped{"flipped", 'F', Severity::error};
inline constexpr FindingKind kCrowdedEdge{"crowded_edge", 'E', Severity::error};
inline constexpr FindingKind kOverlap{"overlap", 'O', Severity::error};
inline constexpr FindingKind kTJunction{"t_junction", 'J', Severity::error};
inline constexpr FindingKind kDeadLink{"dead_link", 'L', Severity::error};
inline constexpr FindingKind kCutOffQuery{"cut_off_query", 'Q', Severity::error};
inline constexpr FindingKind kTrap{"trap", 'T', Severity::error};
inline constexpr FindingKind kBodySize{"body_size", 'B', Severity::error};
inline constexpr FindingKind kSeam{"seam", 'S', Severity::warning};
inline constexpr FindingKind kIsland{"island", 'I', Severity::warning};
inline constexpr FindingKind kOneWay{"one_way", 'W', Severity::warning};
inline constexpr FindingKind kZeroArea{"zero_area", 'Z', Severity::warning};
inline constexpr FindingKind kRepeated{"repeated", 'R', Severity::warning};
inline constexpr FindingKind kWinding{"winding", 'N', Severity::warning};

void find_overlaps(const Level& level, std::vector<Finding>& findings);
/// Seams and T-junctions. Returns a hint if one --weld closes several seams, and else nothing.
std::string find_cracks(const Level& level, std::vector<Finding>& findings);
/// Islands, traps, ground that can only be left, and queries with no path.
void find_cut_off_ground(const Level& level, const std::vector<Query>& queries, std::vector<Finding>& findings);
/// Needs a mesh with no flaws.
void find_narrow_gaps(const Level& level, double body_radius, std::vector<Finding>& findings);

}  // namespace pathproof::mesh
