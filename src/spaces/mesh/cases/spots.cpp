#include "spaces/mesh/cases/spots.h"

#include <array>

#include "spaces/mesh/cases/promises.h"

namespace pathproof::mesh {
namespace {

/// Between round points, a distance under this is only rounding.
constexpr double kTouching = 1e-9;

}  // namespace

Spot Spots::kind_of(Place point) const {
  if (!is_round(point)) return Spot::unfit;
  Spot kind = Spot::unfit;
  int walls = 0;
  for (const Index polygon : locator_.tree().meeting(Box::around(in_plan(point), kClearance))) {
    const Place nearest = nearest_in_plan(mesh_, mesh_.polygons[polygon], in_plan(point));
    if (distance_in_plan(nearest, point) >= kClearance || std::abs(nearest.y - point.y) > kHeadroom / 2) continue;
    if (distance_in_space(nearest, point) > kTouching) return Spot::unfit;
    if (kind == Spot::unfit) kind = Spot::inside;
    for (Side side{polygon}; side.number < mesh_.polygons[polygon].size(); ++side.number) {
      const double distance = distance_to_segment(in_plan(point), in_plan(mesh_.vertices[start_of(mesh_, side)]),
                                                  in_plan(mesh_.vertices[end_of(mesh_, side)]));
      if (distance >= kClearance) continue;
      if (distance > kTouching) return Spot::unfit;
      kind = Spot::on_an_edge;
      if (!neighbours_.across(polygon, side.number).exists()) ++walls;
    }
  }
  // More than two walls meet only at a pinch.
  return walls > 2 ? Spot::unfit : kind;
}

bool Spots::allow(const Link& link) const {
  return kind_of(link.from) == Spot::inside && kind_of(link.to) == Spot::inside &&
         distance_in_plan(link.from, link.to) >= 1;
}

std::optional<Place> Spots::inside(Index polygon, Flat wish) const {
  constexpr std::array kNudges{0.0, kGrain, -kGrain, 2 * kGrain, -2 * kGrain};
  const Flat centre = in_plan(centre_of(mesh_, mesh_.polygons[polygon]));
  for (const double share : {0.0, 0.125, 0.25, 0.5, 1.0}) {
    const Flat aim = wish + (centre - wish) * share;
    for (const double along_x : kNudges) {
      for (const double along_z : kNudges) {
        const Flat at{rounded_to(kGrain, aim.x + along_x), rounded_to(kGrain, aim.z + along_z)};
        const Place surface = nearest_in_plan(mesh_, mesh_.polygons[polygon], at);
        const Place spot{at.x, rounded_to(kGrain, surface.y), at.z};
        if (distance_in_space(spot, surface) <= kTouching && kind_of(spot) == Spot::inside) return spot;
      }
    }
  }
  return std::nullopt;
}

std::optional<Place> Spots::middle_of(Index polygon) const {
  return inside(polygon, in_plan(centre_of(mesh_, mesh_.polygons[polygon])));
}

std::optional<Place> Spots::inside(Place wish) const {
  if (kind_of(wish) == Spot::inside) return wish;
  const Place nearest = locator_.snapped(wish);
  const std::vector<Index> polygons = locator_.polygons_at(nearest);
  return polygons.empty() ? std::nullopt : inside(polygons.front(), in_plan(nearest));
}

std::vector<Place> Spots::on_edges_of(Index polygon) const {
  std::vector<Place> spots;
  for (Side side{polygon}; side.number < mesh_.polygons[polygon].size(); ++side.number) {
    for (const double share : {0.0, 0.5}) {
      const Place point = between(mesh_.vertices[start_of(mesh_, side)], mesh_.vertices[end_of(mesh_, side)], share);
      if (kind_of(point) == Spot::on_an_edge) spots.push_back(point);
    }
  }
  return spots;
}

}  // namespace pathproof::mesh
