#pragma once

#include "spaces/grid/formats/editors/coverage.h"
#include "spaces/grid/formats/map_file.h"
#include "spaces/grid/hex.h"

namespace pathproof::grid {

/// An affine map of the plane: a point goes to `origin` plus so much of each axis.
struct Affine {
  Point x_axis{1, 0};
  Point y_axis{0, 1};
  Point origin;

  /// Clockwise on the screen, in radians.
  static Affine turned(double angle);

  Point of_offset(Point offset) const { return x_axis * offset.x + y_axis * offset.y; }
  Point operator()(Point point) const { return origin + of_offset(point); }
  Outline operator()(Outline outline) const;
  /// First the other, then this.
  Affine after(const Affine& other) const {
    return {of_offset(other.x_axis), of_offset(other.y_axis), (*this)(other.origin)};
  }
  /// Throws BadValue if it flattens the plane.
  Affine inverse() const;
};

/// However an editor draws its cells, their centres form a lattice that an Affine makes square. In *lattice
/// coordinates*, cell (0,0) reaches from 0 to 1 on both axes, and hexes go by their axial coordinates. This takes them
/// to the cells of a grid.
struct LatticeWindow {
  Hex hex = Hex::none;
  /// The editor's column and row that become (0,0).
  Cell origin;

  Cell cell_holding(Point point) const;
  /// The cell under the middle of an outline.
  Cell middle_of(const Outline& outline) const;
  Point centre_of(Cell cell) const { return Point(to_axial(hex, cell + origin)) + Point{0.5, 0.5}; }
  /// An outline that covers the same centres in the grid's columns and rows. Throws BadValue for one that is far
  /// longer than any map.
  Outline on_grid(Outline outline) const;
};

/// A quarter turn is not exact, which must not move an edge across a cell's centre.
Outline without_rounding(Outline outline);

/// Gives a file the rule for the hexes of this window, whatever its folder's defaults are.
void set_hexes(const LatticeWindow& window, std::string_view editor, MapFile& file);

}  // namespace pathproof::grid
