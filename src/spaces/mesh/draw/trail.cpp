#include "spaces/mesh/draw/trail.h"

#include <cmath>

namespace pathproof::mesh {
namespace {

/// A path that crosses more polygons than this is placed by its heights from there on.
constexpr std::size_t kMostCrossings = 500'000;

class Tracker {
 public:
  Tracker(const Ground& ground, const std::vector<Index>& storeys, Place start, const Path& path)
      : ground_(ground),
        storeys_(storeys),
        has_heights_(std::ranges::any_of(path, [&](Place point) { return point.y != path.front().y; })),
        height_(start.y) {
    const bool is_at_start = distance_in_plan(start, path.front()) <= ground.precision();
    land_at(is_at_start ? start : with_best_height(path.front()));
  }

  void step(Place from, Place to) {
    Ground::Sweep sweep;
    if (crossed_ < kMostCrossings) sweep = ground_.sweep(polygons_, in_plan(from), in_plan(to), ground_.precision());
    crossed_ += sweep.crossings.size();
    const Index first_storey = storey_;
    if (const Link* link = link_taken(from, to, sweep.arrival)) {
      land_at(link->to);
      strides.push_back({from, to, first_storey, storey_, true});
      return;
    }
    double done = 0;
    for (std::size_t i = 0; i < sweep.crossings.size(); ++i) {
      // Where a line only touches a polygon, it stays on the storey that it was on.
      const auto [polygon, share] = sweep.crossings[i];
      if (storeys_[polygon] == storey_ || !runs_through(sweep, i, from, to)) continue;
      if (share > done) strides.push_back({between(from, to, done), between(from, to, share), storey_, storey_});
      done = share;
      storey_ = storeys_[polygon];
    }
    strides.push_back({between(from, to, done), to, storey_, storey_});
    if (!sweep.crossings.empty()) height_ = nearest_on(sweep.crossings.back().polygon, to).y;
    polygons_ = std::move(sweep.arrival);
    if (polygons_.empty()) land_at(with_best_height(to));
  }

  std::vector<Stride> strides;

 private:
  Place with_best_height(Place point) const { return {point.x, has_heights_ ? point.y : height_, point.z}; }
  Place nearest_on(Index polygon, Place point) const {
    return nearest_in_plan(ground_.mesh(), ground_.mesh().polygons[polygon], in_plan(point));
  }

  void land_at(Place point) {
    polygons_ = ground_.locator().polygons_at(point);
    if (polygons_.empty()) return;
    storey_ = storeys_[polygons_.front()];
    height_ = nearest_on(polygons_.front(), point).y;
  }

  /// Whether the line is still on the polygon of a crossing halfway to the next crossing that is some way on.
  bool runs_through(const Ground::Sweep& sweep, std::size_t index, Place from, Place to) const {
    const double margin = 4 * ground_.precision() / std::max(distance_in_plan(from, to), ground_.precision());
    const auto [polygon, share] = sweep.crossings[index];
    const auto next = std::ranges::upper_bound(sweep.crossings, share + margin, {}, &Ground::Crossing::share);
    const double last = sweep.arrival.empty() ? sweep.farthest : 1;
    const double end = next == sweep.crossings.end() ? last : next->share;
    const Place middle = between(from, to, (share + end) / 2);
    return end - share > margin && distance_in_plan(nearest_on(polygon, middle), middle) <= ground_.precision();
  }

  /// A link with these ends, unless a walk gets to the same place, or to one that suits the path's heights better.
  const Link* link_taken(Place from, Place to, const PolygonSet& arrival) const {
    const auto is_among = [&](Place end, const PolygonSet& polygons) {
      const PolygonSet there = ground_.locator().polygons_at(end);
      return std::ranges::find_first_of(there, polygons) != there.end();
    };
    for (const Index number : ground_.links_from(in_plan(from))) {
      const Link& link = ground_.mesh().links[number];
      if (distance_in_plan(link.to, to) > ground_.precision() || !is_among(link.from, polygons_)) continue;
      if (!is_among(link.to, arrival) && !(has_heights_ && is_among(to, arrival))) return &link;
    }
    return nullptr;
  }

  const Ground& ground_;
  const std::vector<Index>& storeys_;
  bool has_heights_;
  /// Where the path has come to. The height is the ground's.
  PolygonSet polygons_;
  Index storey_ = 0;
  double height_;
  std::size_t crossed_ = 0;
};

}  // namespace

std::vector<Stride> trail_of(const Ground& ground, const std::vector<Index>& storeys, Place start, const Path& path) {
  if (path.empty()) return {};
  Tracker tracker(ground, storeys, start, path);
  for (std::size_t i = 1; i < path.size(); ++i) tracker.step(path[i - 1], path[i]);
  return std::move(tracker.strides);
}

}  // namespace pathproof::mesh
