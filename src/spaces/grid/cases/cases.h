#pragma once

#include <string_view>
#include <vector>

#include "spaces/grid/cases/families.h"
#include "spaces/grid/scenario.h"

namespace pathproof::grid {

/// Everything that decides which maps and queries are made.
struct CaseOptions {
  Rules rules;
  Terrain terrain = Terrain::whole;
  /// Also asks for paths from and to walls.
  bool edge_cases = false;
  bool heights = false;
  bool links = false;
  bool edits = false;
  bool thin_walls = false;
  int max_side = kMaxSide;
  std::uint64_t seed = 1;
};

inline constexpr int kLargestAgent = 8;

/// The group of a seeded map that nearly repeats the one before it. The others are named after their family.
inline constexpr std::string_view kTwinsGroup = "twins";

/// One map with its queries, in the order that they are asked.
struct GridCase {
  std::string_view group;
  GridScenario scenario;
};

/// Maps made for each known kind of fault, in all eight orientations.
std::vector<GridScenario> trap_cases(const CaseOptions& options);

/// Two routes whose order depends on the length of a diagonal, which show that length even where no cost is claimed.
std::vector<GridScenario> diagonal_races(const Rules& rules, double length);

/// Every wall pattern up to 3x3 with every query, on 3x4 and 4x3 between corners, and every small mix of three costs,
/// and of thin walls.
std::vector<GridScenario> exhaustive_cases(const CaseOptions& options);

/// The same for the same seed and index, whatever was made before.
GridCase seeded_case(const CaseOptions& options, std::size_t index, std::optional<Family> family = {},
                     std::optional<Cell> size = {});

/// What the gate asks before its seeded maps, fitted to the agent's size and the longest side.
std::vector<GridCase> traps_and_exhaustive_cases(const CaseOptions& options);

/// Queries that have a path, from the shortest to the longest. They depend only on the arguments, and not on the order
/// in which a search breaks ties, so that a baseline of them lasts. Empty when the agent can stand nowhere.
std::vector<Query> random_queries(const Grid& grid, const Rules& rules, std::size_t count, std::uint64_t seed);

}  // namespace pathproof::grid
