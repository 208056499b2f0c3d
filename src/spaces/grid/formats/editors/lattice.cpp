#include "spaces/grid/formats/editors/lattice.h"

#include <algorithm>
#include <cmath>

#include "base/input_error.h"
#include "spaces/grid/geometry.h"
#include "spaces/grid/grid.h"

namespace pathproof::grid {
namespace {

/// From axial coordinates to columns and rows, for shifted rows. Each line of centres moves as a whole, so a side that
/// crosses several is bent at each.
Outline with_rows_shifted(const Outline& outline, Hex hex) {
  const auto shifted = [&](Point point) {
    const int row = whole_cells(point.y - 0.5);
    const double drift = std::lerp(axial_drift(hex, {0, row}).x, axial_drift(hex, {0, row + 1}).x, point.y - 0.5 - row);
    return Point{point.x + drift, point.y};
  };
  const std::vector<Point>& points = outline.points;
  Outline result{{}, outline.is_closed};
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point from = points[i];
    const Point to = i + 1 < points.size() || outline.is_closed ? points[(i + 1) % points.size()] : from;
    result.points.push_back(shifted(from));
    const int first = first_centre_from(std::min(from.y, to.y));
    const int count = first_centre_from(std::max(from.y, to.y)) - first;
    if (count + std::ssize(result.points) > std::ssize(points) + 16 * kMaxSide)
      throw BadValue("a shape is far larger than any map", "make it smaller, or remove it");
    for (int crossed = 0; crossed < count; ++crossed) {
      const double y = first + 0.5 + (from.y < to.y ? crossed : count - 1 - crossed);
      result.points.push_back(shifted({std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y)), y}));
    }
  }
  return result;
}

}  // namespace

Affine Affine::turned(double angle) {
  const Point x_axis{std::cos(angle), std::sin(angle)};
  return {x_axis, to_the_right(x_axis)};
}

Outline Affine::operator()(Outline outline) const {
  for (Point& point : outline.points) point = (*this)(point);
  return outline;
}

Affine Affine::inverse() const {
  const double area = cross(x_axis, y_axis);
  if (!std::isnormal(area)) throw BadValue("the cells have no area", "give them a size and a scale other than 0");
  Affine result{Point{y_axis.y, -x_axis.y} * (1 / area), Point{-y_axis.x, x_axis.x} * (1 / area)};
  result.origin = result.of_offset(origin) * -1;
  return result;
}

Cell LatticeWindow::cell_holding(Point point) const {
  const Cell below{whole_cells(point.x), whole_cells(point.y)};
  if (hex == Hex::none) return below - origin;
  // The axes are 60 degrees apart.
  const auto squared_distance = [&](Cell axial) {
    const Point line = point - Point{0.5, 0.5} - Point(axial);
    return line.x * line.x + line.x * line.y + line.y * line.y;
  };
  Cell nearest = below;
  for (const Cell step : kAxialSteps) {
    if (squared_distance(below + step) < squared_distance(nearest)) nearest = below + step;
  }
  return from_axial(hex, nearest) - origin;
}

Cell LatticeWindow::middle_of(const Outline& outline) const {
  const auto [left, right] = std::ranges::minmax(outline.points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(outline.points, {}, &Point::y);
  return cell_holding({(left.x + right.x) / 2, (top.y + bottom.y) / 2});
}

Outline LatticeWindow::on_grid(Outline outline) const {
  if (shifts_columns(hex)) {
    outline = with_rows_shifted(outline.transposed(), hex_layout(false, hex == Hex::odd_q)).transposed();
  } else if (hex != Hex::none) {
    outline = with_rows_shifted(outline, hex);
  }
  for (Point& point : outline.points) point = point - Point(origin);
  return outline;
}

Outline without_rounding(Outline outline) {
  const auto rounded = [](double value) { return std::round(value * 0x1p20) / 0x1p20; };
  for (Point& point : outline.points) point = {rounded(point.x), rounded(point.y)};
  return outline;
}

void set_hexes(const LatticeWindow& window, std::string_view editor, MapFile& file) {
  Rules& rules = file.scenario.rules;
  rules.hex = layout_from(window.hex, window.origin);
  rules.diagonal = false;
  if (rules.hex != window.hex)
    file.note("the map is cropped at an odd {}, so what is {} in {} is {} here",
              shifts_columns(rules.hex) ? "column" : "row", kHexNames[window.hex], editor, kHexNames[rules.hex]);
}

}  // namespace pathproof::grid
