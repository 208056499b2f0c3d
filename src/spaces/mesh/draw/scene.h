#pragma once

#include <optional>

#include "base/non_copyable.h"
#include "spaces/mesh/clip.h"
#include "spaces/mesh/draw/trail.h"

namespace pathproof::mesh {

/// A mesh of up to this many polygons can be worked through by hand, so it is listed, and drawn with its numbers.
inline constexpr std::size_t kMostPolygonsListed = 16;

/// One panel's share of the mesh: a storey, or several if there are too many.
struct Floor {
  std::vector<Index> polygons;
  std::vector<Segment> walls;
  std::vector<Segment> inner_edges;
  /// Where the ground goes on to another storey.
  std::vector<Segment> thresholds;
  /// As in "heights 0 to 3". Empty where the mesh has one storey.
  std::string label;
};

/// What a picture of a mesh shows, in SVG or in the terminal. The mesh need not be conforming.
class Scene : public NonCopyable {
 public:
  /// `focus` is a start, its goals, and then paths and other places. It has a floor for each storey that they use, or
  /// with no focus for every storey.
  Scene(const Mesh& whole, std::span<const Place> focus, std::size_t most_floors);

  /// Only the polygons in and near the window. A small mesh is whole, and keeps its numbers.
  const Mesh& mesh() const { return mesh_; }
  bool is_whole() const { return is_whole_; }
  const Box& window() const { return window_; }
  const std::vector<Floor>& floors() const { return floors_; }

  /// Its `storey` and `last_storey` are floors here. It is bounded, whatever the path holds.
  std::vector<Stride> strides_of(std::span<const Place> path) const;
  std::vector<Index> polygons_at(Place place) const;
  /// These are kNone for a storey that is not shown. A point that is off the mesh gets the floor nearest in height.
  Index floor_of(Index polygon) const { return floor_of_storey_[storeys_[polygon]]; }
  Index floor_at(Place place) const;
  /// For a point that may be on a path of the focus, with that path's useless heights.
  Index floor_of_mark(Place place) const;

 private:
  void cut_out(const Mesh& whole, const Box& box);
  std::vector<Stride> follow(std::span<const Place> path) const;
  std::vector<bool> follow_focus(std::span<const Place> focus);
  void make_floors(const std::vector<bool>& is_used, std::size_t most_floors);
  void sort_edges();

  Mesh mesh_;
  bool is_whole_ = true;
  Box window_;
  std::optional<Place> start_;
  std::optional<Locator> locator_;
  std::optional<Ground> ground_;
  /// By polygon.
  std::vector<Index> storeys_;
  std::vector<Index> floor_of_storey_;
  std::vector<Floor> floors_;
  /// The lowest and the highest of each floor.
  std::vector<std::pair<double, double>> heights_;
  std::vector<Stride> focus_strides_;
};

}  // namespace pathproof::mesh
