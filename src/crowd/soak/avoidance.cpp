#include "crowd/soak/avoidance.h"

namespace pathproof {
namespace {

/// How far ahead, in cells at top speed, a walker cares about others.
constexpr double kHorizonCells = 1.5;
constexpr std::size_t kMostNeighbours = 8;
constexpr double kPersonalSpace = 0.02;
/// ORCA alone lets walkers that meet head on come to a polite halt. They first try to pass on the right, and then the
/// one with the higher number backs off.
constexpr double kSidestepAfter = 0.1;
constexpr double kRetreatAfter = 0.25;
constexpr double kRetreatSeconds = 0.2;

constexpr double kLeadPerSecond = 4;

/// From 1, when the first has the full right of way, to -1.
double lead_of(const Walker& first, const Walker& second) {
  const auto claim = [](const Walker& walker) { return walker.wish == Point{} ? -0.1 : walker.urgency; };
  return std::clamp(kLeadPerSecond * (claim(first) - claim(second)), -1.0, 1.0);
}

}  // namespace

Avoidance::Avoidance(const Collider& collider, double top_speed, double step_seconds)
    : collider_(collider),
      top_speed_(top_speed),
      step_seconds_(step_seconds),
      neighbours_(2 * collider.radius() + 2 * kHorizonCells) {}

void Avoidance::step(std::span<Walker> walkers) {
  entries_.clear();
  for (std::uint32_t i = 0; i < walkers.size(); ++i) {
    if (walkers[i].is_on_the_ground) entries_.push_back({walkers[i].pos, i});
  }
  neighbours_.assign(entries_);
  velocities_.resize(walkers.size());
  for (const Neighbours::Entry& entry : entries_) {
    find_nearest(walkers, entry.index);
    velocities_[entry.index] = safe_velocity(walkers, entry.index, adjusted_wish(walkers, entry.index));
  }
  for (const Neighbours::Entry& entry : entries_) {
    Walker& walker = walkers[entry.index];
    walker.pos = collider_.move(entry.pos, velocities_[entry.index] * step_seconds_);
    walker.velocity = (walker.pos - entry.pos) * (1 / step_seconds_);
    const bool is_blocked = dot(walker.velocity, walker.wish) < 0.35 * dot(walker.wish, walker.wish);
    const double pace = walker.wish == Point{} ? 1 : dot(walker.velocity, walker.wish) / dot(walker.wish, walker.wish);
    walker.urgency = std::max(walker.urgency + (0.6 - std::clamp(pace, -1.0, 1.0)) * step_seconds_, 0.0);
    walker.blocked_seconds = is_blocked ? walker.blocked_seconds + step_seconds_ : 0;
    walker.retreat_seconds = std::max(walker.retreat_seconds - step_seconds_, 0.0);
  }
}

void Avoidance::find_nearest(std::span<const Walker> walkers, std::uint32_t index) {
  nearest_.clear();
  neighbours_.for_each_near(walkers[index].pos, [&](std::uint32_t other, double squared) {
    if (other != index) nearest_.emplace_back(squared, other);
  });
  std::sort(nearest_.begin(), nearest_.end());
  nearest_.resize(std::min(nearest_.size(), kMostNeighbours));
}

Point Avoidance::adjusted_wish(std::span<Walker> walkers, std::uint32_t index) const {
  Walker& walker = walkers[index];
  const double close = 2 * collider_.radius() + 0.5;
  bool is_hemmed_in = false;
  for (const auto& [squared, other_index] : nearest_) {
    if (squared > close * close) break;
    const Walker& other = walkers[other_index];
    const Point away = unit(walker.pos - other.pos);
    is_hemmed_in = is_hemmed_in || dot(walker.wish, away) < 0;
    const bool is_retreating = other.retreat_seconds > 0;
    const Point push = unit(is_retreating ? other.retreat : other.wish);
    const bool outranks = std::pair(other.urgency, index) > std::pair(walker.urgency, other_index) || is_retreating || walker.wish == Point{};
    const bool is_held_up = other.blocked_seconds >= kRetreatAfter || walker.retreat_seconds > 0;
    if (!outranks || !is_held_up || dot(push, away) < 0.3 || dot(walker.wish, away) > 0) continue;
    walker.retreat = unit(away + to_the_right(push) * (cross(push, away) >= 0 ? 0.7 : -0.7)) * top_speed_;
    walker.retreat_seconds = is_retreating ? other.retreat_seconds : kRetreatSeconds;
    break;
  }
  if (walker.retreat_seconds > 0) return walker.retreat;
  if (!is_hemmed_in || walker.blocked_seconds < kSidestepAfter) return walker.wish;
  return unit(walker.wish + to_the_right(walker.wish) * 0.6) * norm(walker.wish);
}

Point Avoidance::safe_velocity(std::span<const Walker> walkers, std::uint32_t index, Point wish) {
  if (nearest_.empty()) return wish;
  const Walker& walker = walkers[index];
  const double wall_horizon = 2 * step_seconds_;
  planes_.clear();
  collider_.for_each_wall(walker.pos, top_speed_ * wall_horizon, [&](Point away) {
    planes_.push_back({unit(away), std::min(collider_.radius() - norm(away), 0.0) / wall_horizon});
  });
  const std::size_t walls = planes_.size();
  for (const auto& [squared, other_index] : nearest_) {
    const Walker& other = walkers[other_index];
    // Two that land on one spot need a way to part.
    const Point offset = squared > 0 ? other.pos - walker.pos : Point{other_index < index ? 1e-3 : -1e-3, 0};
    const double reach = 2 * collider_.radius() + kPersonalSpace;
    // One with the right of way is expected to go where it wishes, so that a gap opens for it.
    const double lead = squared < 0.9 * reach * reach ? 0 : lead_of(walker, other);
    const Point own = walker.velocity + (walker.wish - walker.velocity) * std::max(lead, 0.0);
    const Point theirs = other.velocity + (other.wish - other.velocity) * std::max(-lead, 0.0);
    const Encounter encounter{offset, own - theirs, reach, (1 - lead) / 2};
    planes_.push_back(share_of_avoiding(encounter, own, kHorizonCells / top_speed_, step_seconds_));
  }
  return best_velocity(planes_, walls, wish, top_speed_);
}

}  // namespace pathproof
