#include "spaces/mesh/cases/draft.h"

namespace pathproof::mesh {
namespace {

/// Of each square of a ramp.
constexpr double kRampRise = 2;

}  // namespace

Draft& Draft::add(const Path& outline) {
  Polygon& polygon = mesh_.polygons.emplace_back();
  for (const Place point : outline) {
    const auto [entry, is_new] = numbers_.try_emplace(point, static_cast<Index>(mesh_.vertices.size()));
    if (is_new) mesh_.vertices.push_back(point);
    polygon.push_back(entry->second);
  }
  if (signed_area(mesh_, polygon) < 0) std::ranges::reverse(polygon);
  return *this;
}

Draft& Draft::add_flat(const std::vector<Flat>& outline, double height) {
  Path points;
  points.reserve(outline.size());
  for (const Flat point : outline) points.push_back({point.x, height, point.z});
  return add(points);
}

Draft& Draft::add_square(int column, int row, double height, Flat rise) {
  const std::array<Place, 4> corners = corners_of_square(column, row, height, rise);
  return add({corners.begin(), corners.end()});
}

Draft& Draft::add_squares(const std::vector<std::string_view>& rows, double height) {
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      if (rows[row][column] == '.') add_square(column, row, height);
    }
  }
  return *this;
}

Draft& Draft::add_halves(const std::array<Place, 4>& corners, bool is_from_first) {
  const auto [a, b, c, d] = corners;
  return is_from_first ? add({a, b, c}).add({a, c, d}) : add({a, b, d}).add({b, c, d});
}

std::array<Place, 4> corners_of_square(int column, int row, double height, Flat rise) {
  const auto corner = [&](double x, double z) {
    return Place{(column + x) * kSquare, height + dot(rise, {x, z}), (row + z) * kSquare};
  };
  return {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
}

Mesh square_spiral(int squares, int well) {
  Draft draft;
  Flat at;
  Flat heading{1, 0};
  double height = 0;
  for (int square = 0; square < squares; ++square) {
    // It turns on level landings, and climbs between them.
    const bool is_landing = square % (well + 1) == 0;
    if (is_landing && square > 0) heading = {-heading.z, heading.x};
    const double rise = is_landing ? 0 : kRampRise;
    const bool runs_back = heading.x + heading.z < 0;
    draft.add_square(static_cast<int>(at.x), static_cast<int>(at.z), runs_back ? height + rise : height,
                     heading * rise);
    height += rise;
    at = at + heading;
  }
  return draft.mesh();
}

Draft bridge_without_floor(int length) {
  Draft draft;
  for (int column = 0; column <= length; ++column) draft.add_square(column, 2, 2 * kRampRise);
  draft.add_square(length + 1, 2, 2 * kRampRise, {-kRampRise, 0}).add_square(length + 2, 2, kRampRise, {-kRampRise, 0});
  draft.add_square(length + 3, 2).add_square(length + 3, 1);
  for (int column = length + 3; column >= length; --column) draft.add_square(column, 0);
  return draft;
}

}  // namespace pathproof::mesh
