#include "judge/field_slips.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include <fmt/format.h>

#include "base/names.h"
#include "base/text.h"

namespace pathproof::inline judge {
namespace {

using Layout = FieldSlip::Layout;
constexpr Names<Layout, 6> kLayoutWords{{"", "flipping y in its arrows", "turning its arrows round",
                                         "flipping y in the order of its rows", "flipping y",
                                         "reading it column after column"}};

template <class Item>
void reorder(std::vector<Item>& items, Layout layout, std::size_t width) {
  const std::vector<Item> given = items;
  const std::size_t height = items.size() / width;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (layout == Layout::by_columns) items[i] = given[i % width * height + i / width];
    if (layout == Layout::rows_flipped || layout == Layout::all_flipped)
      items[i] = given[(height - 1 - i / width) * width + i % width];
  }
}

/// Its largest distance, if that could be the largest number of a type, or a programmer's stand-in for infinity.
std::optional<double> likely_no_route(const FieldAnswer& field) {
  double largest = 0;
  for (const double distance : field.distances) largest = distance == kNoRoute ? largest : std::max(largest, distance);
  return largest >= 99 && largest == std::floor(largest) ? std::optional(largest) : std::nullopt;
}

/// By the farthest place, where rounding matters least.
double likely_scale(const FieldAnswer& field, std::span<const double> optimum) {
  double farthest = 0;
  double scale = 1;
  for (std::size_t i = 0; i < field.distances.size(); ++i) {
    if (optimum[i] == kNoRoute || optimum[i] <= farthest || field.distances[i] == kNoRoute) continue;
    farthest = optimum[i];
    scale = field.distances[i] / optimum[i];
  }
  return scale;
}

}  // namespace

FieldAnswer FieldSlip::undone(FieldAnswer field, std::size_t width) const {
  for (double& distance : field.distances) distance = distance == no_route ? kNoRoute : distance / scale;
  if (layout == Layout::as_given) return field;
  reorder(field.distances, layout, width);
  reorder(field.arrows, layout, width);
  for (std::optional<Place>& arrow : field.arrows) {
    if (!arrow || layout == Layout::rows_flipped || layout == Layout::by_columns) continue;
    arrow = {layout == Layout::arrows_reversed ? -arrow->x : arrow->x, -arrow->y};
  }
  return field;
}

std::string FieldSlip::words() const {
  std::vector<std::string> parts;
  if (layout != Layout::as_given) parts.emplace_back(kLayoutWords[layout]);
  if (no_route)
    parts.push_back(fmt::format("reading {:.0f}{} as no route", *no_route,
                                *no_route == std::numeric_limits<std::int32_t>::max() ? " (INT_MAX)" : ""));
  if (scale != 1) parts.push_back(fmt::format("scaling its distances, which are {:.5g} times the true ones", scale));
  return "after " + listed({parts.begin(), parts.end()});
}

std::optional<FieldSlip> find_field_slip(const FieldAnswer& field, std::span<const double> optimum, std::size_t width,
                                         const std::function<bool(const FieldSlip&)>& fits) {
  std::vector<FieldSlip> slips;
  for (std::size_t i = 0; i < (width == 0 ? 1 : kLayoutWords.words.size()); ++i) {
    slips.push_back({static_cast<Layout>(i)});
    if (const std::optional<double> no_route = likely_no_route(field))
      slips.push_back({static_cast<Layout>(i), no_route});
  }
  for (FieldSlip slip : std::vector(slips)) {
    slip.scale = likely_scale(slip.undone(field, width), optimum);
    if (slip.scale > 0 && std::abs(slip.scale - 1) > 1e-3) slips.push_back(slip);
  }
  // The first changes nothing.
  const auto found = std::find_if(slips.begin() + 1, slips.end(), fits);
  return found == slips.end() ? std::nullopt : std::optional(*found);
}

}  // namespace pathproof::judge
