#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "report/page_point.h"

// SVG elements, and the data of their paths.

namespace pathproof::inline report {

/// A line between two points.
struct Curve {
  PagePoint from;
  PagePoint to;
  /// How far its middle is to the right of the straight line.
  double bend = 0;

  /// From 0 to 1.
  PagePoint at(double share) const;
  PagePoint direction_at(double share) const;
  /// For a path that has come as far as `from`.
  std::string onward() const;
  std::string whole() const;
  /// A triangle whose tip is `clearance` short of the end, or less on a short line.
  std::string arrowhead(double size, double clearance) const;
};

std::string move_to(PagePoint point);
std::string line_to(PagePoint point);
/// These are empty for empty data.
std::string stroked(const std::string& data, std::string_view colour, double width, std::string_view more = "");
std::string filled(const std::string& data, std::string_view colour);
/// Leaves out dots that others would cover, so that their number is bounded by the size of the picture.
std::string dots(std::span<const PagePoint> points, double radius, std::string_view colour);

/// A number for the square of this side that holds the point, which must be near the picture.
std::uint32_t square_of(PagePoint point, double side);

}  // namespace pathproof::report
