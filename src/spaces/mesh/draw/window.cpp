#include "spaces/mesh/draw/window.h"

#include <fmt/format.h>

#include <cmath>

namespace pathproof::mesh {

Box window_for(const Mesh& mesh, std::span<const Place> focus, double typical_side) {
  constexpr std::size_t kMostShownWhole = 150;
  const Box whole = box_of(mesh);
  // A point that is far off the mesh would leave the mesh a speck.
  const Box surroundings = whole.grown(longer_side(whole) / 2);
  Box wanted;
  for (const Place place : focus) {
    if (surroundings.meets(Box::around(in_plan(place), 0))) wanted.add(in_plan(place));
  }
  const bool is_cropped = mesh.polygons.size() > kMostShownWhole && wanted.low.x <= wanted.high.x;
  const Box around = is_cropped ? wanted.grown(std::max(longer_side(wanted) / 6, 3 * typical_side)) : whole;
  wanted.add(nearest_in(whole, around.low));
  wanted.add(nearest_in(whole, around.high));
  // A long, thin mesh still needs room for the letters on it.
  const Flat size = wanted.high - wanted.low;
  const double least = longer_side(wanted) > 0 ? longer_side(wanted) / 8 : 1;
  const Flat padding = Flat{std::max(least - size.x, 0.0), std::max(least - size.z, 0.0)} * 0.5;
  return {wanted.low - padding, wanted.high + padding};
}

std::optional<Place> tamed(Place point, const Box& box) {
  if (std::isnan(point.x) || std::isnan(point.z)) return std::nullopt;
  static constexpr double kHuge = 1e100;
  const auto finite = [](double number) { return std::isnan(number) ? 0 : std::clamp(number, -kHuge, kHuge); };
  const Flat offset = Flat{finite(point.x), finite(point.z)} - box.low;
  const double excess = length(offset) / (1e4 * longer_side(box));
  const Flat kept = excess > 1 ? box.low + offset * (1 / excess) : in_plan(point);
  return Place{kept.x, finite(point.y), kept.z};
}

std::string describe_window(const Box& box, bool is_flat, Up up) {
  const int decimals = std::max(0, 2 - static_cast<int>(std::floor(std::log10(longer_side(box)))));
  const auto text = [&](double number) {
    const double unit = std::pow(10.0, decimals);
    return fmt::format("{:.15g}", std::round(number * unit) / unit + 0.0);
  };
  return fmt::format("x {} to {}, {} {} to {} {}", text(box.low.x), text(box.high.x),
                     is_flat || up == Up::z ? 'y' : 'z', text(box.low.z), text(box.high.z),
                     up == Up::y ? "downwards" : "upwards");
}

}  // namespace pathproof::mesh
