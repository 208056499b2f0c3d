#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/names.h"
#include "model/query.h"
#include "model/space.h"

namespace pathproof::mesh {

/// A Place on a mesh has y up. "In plan" means seen from above, with only x and z.
inline constexpr Space kSpace{.name = "mesh",
                              .map_noun = "mesh",
                              .places_noun = "polygons",
                              .numbers_per_place = 3,
                              .has_whole_ends = false,
                              .has_states = false,
                              .expects_optimum = false};

inline constexpr std::size_t kMaxVertices = 1U << 24;
inline constexpr std::size_t kMaxPolygons = 1U << 22;
/// Of one polygon, and of all together.
inline constexpr std::size_t kMaxSides = 1024;
inline constexpr std::size_t kMaxSidesInAll = 1U << 24;
inline constexpr std::size_t kMaxLinks = 1U << 17;
inline constexpr double kMaxCoordinate = 1e9;
inline constexpr double kMaxLinkCost = 1e12;

/// Of a vertex, a polygon or a link, from 0.
using Index = std::uint32_t;
inline constexpr Index kNone = ~Index{0};

/// Its vertices in order. Side i runs from vertex i to the next.
using Polygon = std::vector<Index>;

/// An off-mesh link: a jump, a ladder or a teleporter. It runs one way, so a two-way link is two of these.
struct Link {
  Place from;
  Place to;
  double cost = 0;

  friend bool operator==(const Link&, const Link&) = default;
};

/// How paths on a mesh are judged.
struct Rules {
  /// How far a path may stray. Without it, scale_of() chooses.
  std::optional<double> precision;
  bool allows_slack = false;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// Which of a file's three numbers is the height.
enum class Up { y, z };
inline constexpr Names<Up, 2> kUpNames{{"y", "z"}};

/// Turns a file's point into one with y up, and back.
constexpr Place with_up(Up up, Place point) {
  return up == Up::y ? point : Place{point.x, point.z, point.y};
}

/// Readers enforce the limits above, and that each polygon has three or more vertices, which all exist. Anything else
/// may be wrong with a mesh as it is read. A *conforming* mesh, which conform() makes, is what can be searched.
struct Mesh {
  std::vector<Place> vertices;
  std::vector<Polygon> polygons;
  std::vector<Link> links;
  Rules rules;
  /// Of its file. The points here have y up in any case, and this only says how to show them.
  Up up = Up::y;

  /// Whether every vertex has the height 0, so that two numbers name a point.
  bool is_flat() const;

  friend bool operator==(const Mesh&, const Mesh&) = default;
};

/// A point as its user would type it, as in "(3.5, 0.5)". It has two numbers if `is_flat`.
std::string name_of_point(Place point, bool is_flat, Up up);

/// A Scenario as the mesh's readers and generators build it, with its parts open to change.
struct MeshScenario {
  Mesh mesh;
  std::vector<Query> queries;
  std::vector<MeshScenario> before;
  bool wants_fresh_process = false;
};

}  // namespace pathproof::mesh
