#pragma once

#include <array>
#include <map>
#include <string_view>

#include "spaces/mesh/plan.h"

namespace pathproof::mesh {

/// The side of a Draft's squares.
inline constexpr double kSquare = 4;

/// Builds a mesh from points. Equal points become one vertex.
class Draft {
 public:
  /// In either winding.
  Draft& add(const Path& outline);
  Draft& add_flat(const std::vector<Flat>& outline, double height = 0);
  /// `height` is that of its corner with the lowest x and z, and `rise` what it gains across the square along each.
  Draft& add_square(int column, int row, double height = 0, Flat rise = {});
  /// A square for each '.', with the first row at z = 0.
  Draft& add_squares(const std::vector<std::string_view>& rows, double height = 0);
  /// Two triangles that share the diagonal from the first corner, or else from the second.
  Draft& add_halves(const std::array<Place, 4>& corners, bool is_from_first);

  const Mesh& mesh() const { return mesh_; }

 private:
  Mesh mesh_;
  std::map<Place, Index> numbers_;
};

/// As Draft::add_square takes them.
std::array<Place, 4> corners_of_square(int column, int row, double height = 0, Flat rise = {});

/// A ramp of so many squares that winds up round a well of that width.
Mesh square_spiral(int squares, int well);
/// A deck of that length over row 2 of the squares, from column 0. Beyond its end, a ramp and a road lead down and back
/// to row 0, where the caller may lay a floor.
Draft bridge_without_floor(int length);

}  // namespace pathproof::mesh
