#include "spaces/mesh/draw/scene.h"

#include <fmt/format.h>

#include <cmath>

#include "spaces/mesh/draw/storeys.h"
#include "spaces/mesh/draw/window.h"
#include "spaces/mesh/edges.h"

namespace pathproof::mesh {
namespace {

constexpr std::size_t kMostPointsDrawn = 10'000;

/// An edge with ground on one side only, however many polygons lie there and whichever way they are wound.
bool is_wall(const Mesh& mesh, std::span<const Side> sides) {
  const auto hand = [&](Side side) {
    const double area = signed_area(mesh, mesh.polygons[side.polygon]);
    return (static_cast<int>(area > 0) - static_cast<int>(area < 0)) *
           (start_of(mesh, side) < end_of(mesh, side) ? 1 : -1);
  };
  return std::ranges::all_of(sides.subspan(1), [&](Side side) { return hand(side) == hand(sides.front()); });
}

std::string label_for_heights(double lowest, double highest) {
  // Enough digits to tell storeys apart, even high above the origin.
  const auto text = [](double height) { return fmt::format("{:.8g}", std::round(height * 100) / 100 + 0.0); };
  return text(lowest) == text(highest) ? "height " + text(lowest) : "heights " + text(lowest) + " to " + text(highest);
}

/// Nothing stands between the paths of a focus. So the one that begins at `first` is taken to end when it last comes to
/// the goal before the next begins. It may pass over or under the goal on its way.
std::size_t end_of_path(std::span<const Place> focus, std::size_t first, double precision) {
  std::optional<std::size_t> arrival;
  std::size_t end = first + 1;
  for (; end < focus.size() && focus[end] != focus[0]; ++end) {
    if (arrival == end && distance_in_plan(focus[end], focus[0]) <= precision) break;
    if (distance_in_plan(focus[end], focus[1]) <= precision) arrival = end + 1;
  }
  return arrival.value_or(end);
}

}  // namespace

Scene::Scene(const Mesh& whole, std::span<const Place> focus, std::size_t most_floors) {
  const Scale scale = scale_of(whole);
  window_ = window_for(whole, focus, scale.typical_side);
  // The cut must lie beyond the picture's margin, where it cannot be taken for a wall.
  cut_out(whole, window_.grown(longer_side(window_) / 2));
  if (mesh_.polygons.empty()) {
    window_ = window_for(whole, {}, scale.typical_side);
    cut_out(whole, window_);
  }
  mesh_.rules.precision = scale.precision;
  ground_.emplace(mesh_, locator_.emplace(mesh_));
  storeys_ = storeys_of(mesh_, window_, least_headroom(scale));
  if (!focus.empty()) start_ = tamed(focus.front(), window_);
  make_floors(follow_focus(focus), most_floors);
  sort_edges();
}

void Scene::cut_out(const Mesh& whole, const Box& box) {
  mesh_ = {whole.vertices, {}, whole.links, {}, whole.up};
  for (const Polygon& polygon : whole.polygons) {
    if (box.meets(box_of(whole, polygon))) mesh_.polygons.push_back(polygon);
  }
  is_whole_ = mesh_.polygons.size() == whole.polygons.size();
}

std::vector<Stride> Scene::follow(std::span<const Place> path) const {
  Path points;
  const std::size_t spacing = path.size() / kMostPointsDrawn + 1;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const std::optional<Place> point = tamed(path[i], window_);
    if (point && (i % spacing == 0 || i + 1 == path.size())) points.push_back(*point);
  }
  if (points.empty()) return {};
  return trail_of(ground_.value(), storeys_, start_.value_or(points.front()), points);
}

std::vector<bool> Scene::follow_focus(std::span<const Place> focus) {
  std::vector<bool> is_used(std::ranges::max(storeys_) + 1, focus.empty());
  if (is_used.size() == 1) return {true};
  const auto use = [&](Place place) {
    for (const Index polygon : polygons_at(place)) is_used[storeys_[polygon]] = true;
  };
  const auto is_at_start = [&](Place place) { return distance_in_plan(place, focus.front()) <= ground_->precision(); };
  for (std::size_t first = 0; first < focus.size();) {
    if (first < 2 || !is_at_start(focus[first])) {
      use(focus[first++]);
      continue;
    }
    const std::size_t end = end_of_path(focus, first, ground_->precision());
    std::ranges::copy(follow(focus.subspan(first, end - first)), std::back_inserter(focus_strides_));
    first = end;
  }
  for (const Stride& stride : focus_strides_) is_used[stride.storey] = is_used[stride.last_storey] = true;
  if (std::ranges::count(is_used, true) == 0) is_used.front() = true;
  return is_used;
}

void Scene::make_floors(const std::vector<bool>& is_used, std::size_t most_floors) {
  const auto used = static_cast<std::size_t>(std::ranges::count(is_used, true));
  floors_.resize(std::min(used, most_floors));
  std::size_t rank = 0;
  floor_of_storey_.reserve(is_used.size());
  for (const bool is_shown : is_used)
    floor_of_storey_.push_back(is_shown ? static_cast<Index>(rank++ * floors_.size() / used) : kNone);
  heights_.assign(floors_.size(), {Box::kFar, -Box::kFar});
  for (Index polygon = 0; polygon < storeys_.size(); ++polygon) {
    if (floor_of(polygon) == kNone) continue;
    floors_[floor_of(polygon)].polygons.push_back(polygon);
    auto& [lowest, highest] = heights_[floor_of(polygon)];
    for (const Index vertex : mesh_.polygons[polygon]) {
      lowest = std::min(lowest, mesh_.vertices[vertex].y);
      highest = std::max(highest, mesh_.vertices[vertex].y);
    }
  }
  for (std::size_t i = 0; i < floors_.size() && is_used.size() > 1; ++i) {
    const std::ptrdiff_t storeys = std::ranges::count(floor_of_storey_, i);
    floors_[i].label = label_for_heights(heights_[i].first, heights_[i].second) +
                       (storeys > 1 ? fmt::format(", {} storeys", storeys) : "");
  }
}

void Scene::sort_edges() {
  for_each_edge(mesh_, [&](std::span<const Side> sides) {
    const Segment edge{in_plan(mesh_.vertices[start_of(mesh_, sides.front())]),
                       in_plan(mesh_.vertices[end_of(mesh_, sides.front())])};
    const Index first = floor_of(sides.front().polygon);
    const Index last = floor_of(sides.back().polygon);
    if (first == last) {
      if (first != kNone) (is_wall(mesh_, sides) ? floors_[first].walls : floors_[first].inner_edges).push_back(edge);
      return;
    }
    for (const Index floor : {first, last}) {
      if (floor != kNone) floors_[floor].thresholds.push_back(edge);
    }
  });
}

std::vector<Stride> Scene::strides_of(std::span<const Place> path) const {
  std::vector<Stride> strides = follow(path);
  strides.resize(std::min(strides.size(), 2 * kMostPointsDrawn));
  for (Stride& stride : strides) {
    stride.storey = floor_of_storey_[stride.storey];
    stride.last_storey = floor_of_storey_[stride.last_storey];
  }
  return strides;
}

std::vector<Index> Scene::polygons_at(Place place) const {
  const std::optional<Place> point = tamed(place, window_);
  return point ? locator_.value().polygons_at(*point) : std::vector<Index>();
}

Index Scene::floor_at(Place place) const {
  if (const std::vector<Index> polygons = polygons_at(place); !polygons.empty()) return floor_of(polygons.front());
  const auto distance = [&](std::pair<double, double> heights) {
    return std::max(heights.first - place.y, place.y - heights.second);
  };
  return static_cast<Index>(std::ranges::min_element(heights_, {}, distance) - heights_.begin());
}

Index Scene::floor_of_mark(Place place) const {
  // The reference's path comes first, and a mark is on a later one.
  for (auto stride = focus_strides_.rbegin(); stride != focus_strides_.rend(); ++stride) {
    const double share = nearest_share(in_plan(place), in_plan(stride->from), in_plan(stride->to));
    if (distance_in_space(between(stride->from, stride->to, share), place) <= ground_.value().precision())
      return floor_of_storey_[share < 1 ? stride->storey : stride->last_storey];
  }
  const Index floor = floor_at(place);
  return floor == kNone ? 0 : floor;
}

}  // namespace pathproof::mesh
