#pragma once

#include <optional>
#include <vector>

#include "spaces/mesh/cases/case_options.h"

// The gate's meshes and queries. All of them keep the promises of promises.h.

namespace pathproof::mesh {

/// Small meshes that each bring out a known fault, turned and mirrored.
std::vector<MeshScenario> trap_cases(const CaseOptions& options);

/// Every way to fill two by two squares with a square, two triangles or nothing, with a trip between each two polygons.
std::vector<MeshScenario> exhaustive_cases(const CaseOptions& options);

/// The last two need heights.
enum class Family { triangulations, polygons, tiles, corridors, bridges, spirals };
inline constexpr Names<Family, 6> kFamilyNames{
    {"triangulations", "polygons", "tiles", "corridors", "bridges", "spirals"}};

constexpr bool has_storeys(Family family) {
  return family >= Family::bridges;
}

/// A seeded mesh of this many polygons has few enough vertices to be certified.
inline constexpr std::size_t kMostSeededPolygons = 330;

struct SeededCase {
  Family family = Family::triangulations;
  MeshScenario scenario;
};

/// The same for the same arguments. Without `family` they take turns, and without `polygons` most are small.
SeededCase seeded_case(const CaseOptions& options, std::size_t index, std::optional<Family> family = std::nullopt,
                       std::optional<std::size_t> polygons = std::nullopt);

}  // namespace pathproof::mesh
