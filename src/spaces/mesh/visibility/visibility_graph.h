#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "spaces/mesh/locator.h"
#include "spaces/mesh/neighbours.h"

namespace pathproof::mesh {

/// The time grows with the square of the vertices, so --certify stops here.
inline constexpr std::size_t kMostCertifiedVertices = 2000;

/// A second, plain reading of the shortest path, which checks the reference. A shortest path bends only at vertices of
/// walls and at ends of links, so it is a path in the graph that joins any two of those that see each other.
/// Not thread-safe.
class VisibilityGraph {
 public:
  /// Both must outlive it.
  VisibilityGraph(const Mesh& mesh, const Locator& locator);

  /// None if there is no path, or an end is off the mesh.
  std::optional<double> shortest(Place start, Place goal);

 private:
  /// A pinch is a waypoint for each of its sides.
  struct Waypoint {
    Flat point;
    /// In rising order.
    std::vector<Index> polygons;
  };
  enum class Sight : std::uint8_t { unknown, clear, blocked };

  void add_wall_vertices();
  /// A link leads from an even one to the next.
  bool is_link_end(std::size_t waypoint) const;
  bool sees(std::size_t from, std::size_t to);
  bool has_line(const Waypoint& from, const Waypoint& to);

  const Mesh& mesh_;
  const Locator& locator_;
  Neighbours neighbours_;
  /// The start, the goal, both ends of each link, and the vertices of walls.
  std::vector<Waypoint> waypoints_;
  /// What has been found out so far. A row is made when it is first needed.
  std::vector<std::vector<Sight>> sights_;
  /// For each polygon, the last call of has_line() that came to it.
  std::vector<std::uint64_t> met_in_;
  std::uint64_t lines_ = 0;
  std::vector<Index> waiting_;
};

}  // namespace pathproof::mesh
