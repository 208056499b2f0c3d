#include "spaces/mesh/mesh.h"

#include <fmt/format.h>

#include <algorithm>

namespace pathproof::mesh {

bool Mesh::is_flat() const {
  return std::ranges::all_of(vertices, [](Place vertex) { return vertex.y == 0; });
}

std::string name_of_point(Place point, bool is_flat, Up up) {
  // Eight digits hide the noise of single precision, and still tell apart points that are far from the origin.
  const auto text = [](double number) { return fmt::format("{:.8g}", number + 0.0); };
  if (is_flat) return fmt::format("({}, {})", text(point.x), text(point.z));
  const Place shown = with_up(up, point);
  return fmt::format("({}, {}, {})", text(shown.x), text(shown.y), text(shown.z));
}

}  // namespace pathproof::mesh
