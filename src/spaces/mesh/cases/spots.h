#pragma once

#include <optional>

#include "spaces/mesh/locator.h"
#include "spaces/mesh/neighbours.h"

namespace pathproof::mesh {

/// What a point would be as the end of a query, from the worst to the best.
enum class Spot {
  unfit,       ///< Not round, off the surface, on a pinch, or close to an edge without being on it.
  on_an_edge,  ///< Or on a vertex.
  inside,
};

/// Finds places for ends on a mesh that keeps the gate's promises. The mesh must outlive it.
class Spots {
 public:
  explicit Spots(const Mesh& mesh) : mesh_(mesh), locator_(mesh), neighbours_(mesh) {}

  const Locator& locator() const { return locator_; }

  Spot kind_of(Place point) const;
  /// Both its ends are inside polygons, and well apart in plan.
  bool allow(const Link& link) const;

  /// A spot inside the polygon, at the wish or near it. A sliver may have none.
  std::optional<Place> inside(Index polygon, Flat wish) const;
  std::optional<Place> middle_of(Index polygon) const;
  /// The same in the polygon that is nearest to the wish.
  std::optional<Place> inside(Place wish) const;
  /// The vertices of a polygon and the middles of its sides, but for those that are unfit.
  std::vector<Place> on_edges_of(Index polygon) const;

 private:
  const Mesh& mesh_;
  Locator locator_;
  Neighbours neighbours_;
};

}  // namespace pathproof::mesh
