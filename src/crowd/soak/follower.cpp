#include "crowd/soak/follower.h"

namespace pathproof {
namespace {

constexpr std::size_t kPointsAhead = 3;
constexpr double kBrakingDistance = 1;
constexpr double kLaneGap = 0.2;
constexpr double kAtLink = 0.45;

}  // namespace

void Follower::take(Route route, Point pos) {
  route_ = std::move(route);
  next_link_ = nearest_ = 0;
  // It may have walked on while it waited.
  const Path& points = *route_.points;
  while (nearest_ < end_of_leg() && norm(points[nearest_ + 1] - pos) < norm(points[nearest_] - pos)) ++nearest_;
  target_ = nearest_;
}

std::size_t Follower::end_of_leg() const {
  return next_link_ < route_.link_starts.size() ? route_.link_starts[next_link_] : route_.points->size() - 1;
}

void Follower::look_ahead(Point pos, const Collider& collider) {
  choose_target(pos, collider);
  const Path& points = *route_.points;
  aim_ = points[target_];
  if (target_ == end_of_leg() || target_ == 0) return;
  // Shortest routes share their corners. Keeping to the right gives each direction a lane of its own.
  const Point in_lane = aim_ + to_the_right(unit(aim_ - pos)) * (collider.radius() + kLaneGap);
  const Point in_narrow_lane = aim_ + to_the_right(unit(aim_ - pos)) * std::max(0.49 - collider.radius(), 0.0);
  if (collider.has_room(pos, in_lane)) {
    aim_ = in_lane;
  } else if (collider.has_room(pos, in_narrow_lane)) {
    aim_ = in_narrow_lane;
  }
}

void Follower::choose_target(Point pos, const Collider& collider) {
  const Path& points = *route_.points;
  const auto distance = [&](std::size_t i) { return norm(points[i] - pos); };
  while (nearest_ < target_ && distance(nearest_ + 1) <= distance(nearest_)) ++nearest_;
  const std::size_t first =
      nearest_ - (nearest_ > 0 && (next_link_ == 0 || nearest_ > route_.link_starts[next_link_ - 1] + 1) ? 1 : 0);
  // With no room to any point, it pushes on towards the next, and its collider slides or jams.
  const std::size_t next = std::min(nearest_ + 1, end_of_leg());
  for (target_ = std::min(nearest_ + kPointsAhead, end_of_leg());; --target_) {
    const bool is_here = target_ < next && distance(target_) < kAtLink;
    if (!is_here && collider.has_room(pos, points[target_])) return;
    if (is_here || target_ == first) break;
  }
  target_ = next;
}

Point Follower::wish(Point pos, double top_speed) const {
  const Point way = aim_ - pos;
  return unit(way) * (top_speed * (target_ == end_of_leg() ? std::min(norm(way) / kBrakingDistance, 1.0) : 1));
}

std::optional<Point> Follower::link_end(Point pos) const {
  const Path& points = *route_.points;
  const std::size_t end = end_of_leg();
  if (end + 1 == points.size() || target_ != end || norm(points[end] - pos) > kAtLink) return std::nullopt;
  return points[end + 1];
}

void Follower::cross_link() {
  nearest_ = target_ = end_of_leg() + 1;
  ++next_link_;
}

double Follower::progress(Point pos) const {
  const std::size_t next = std::min(nearest_ + 1, end_of_leg());
  return static_cast<double>(next) - norm((*route_.points)[next] - pos);
}

bool Follower::passes(const Rect& area) const {
  const std::span<const Point> rest = std::span(*route_.points).subspan(nearest_);
  return std::any_of(rest.begin(), rest.end(), [&](Point point) { return area.contains(cell_under(point)); });
}

}  // namespace pathproof
