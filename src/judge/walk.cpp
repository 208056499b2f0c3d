#include "judge/walk.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace pathproof {
namespace {

/// Beyond any map, and small enough for exact arithmetic on lines.
constexpr double kFarAway = 1e9;

std::string describe(Point point) {
  return fmt::format("({},{})", point.x, point.y);
}

int sign(int value) {
  if (value == 0) return 0;
  return value > 0 ? 1 : -1;
}

class Walker {
 public:
  Walker(const Ground& ground, Cell start, PathStyle style, std::vector<Cell>* trail)
      : ground_(ground), style_(style), here_(start), trail_(trail) {
    if (trail_ != nullptr) trail_->push_back(start);
  }

  Cell here() const { return here_; }
  double cost() const { return cost_; }

  /// The reason in the result lacks the step's number and ends.
  std::optional<BadStep> go_to(Point point) {
    if (!(std::abs(point.x) < kFarAway && std::abs(point.y) < kFarAway)) {
      return BadStep{PathFault::off_map, here_, "goes off the map"};
    }
    const Cell target = cell_at(point);
    if (centre_of(target) != point) return BadStep{PathFault::off_centre, here_, "does not end on a cell's centre"};
    if (auto bad = check_shape(target)) return bad;
    return follow_line(target);
  }

 private:
  std::optional<BadStep> check_shape(Cell target) const {
    if (style_ == PathStyle::any_angle) return std::nullopt;
    if (!ground_.grid().contains(target)) return BadStep{PathFault::off_map, here_, "goes off the map"};
    const int across = std::abs(target.x - here_.x);
    const int down = std::abs(target.y - here_.y);
    if (style_ == PathStyle::cells && std::max(across, down) > 1) {
      return BadStep{PathFault::gap, target, "leaves a gap: the cells are not neighbours"};
    }
    if (across == 0 || down == 0) return std::nullopt;
    if (across != down) return BadStep{PathFault::gap, target, "leaves a gap: it is no straight or diagonal run"};
    if (!ground_.rules().diagonal) return BadStep{PathFault::gap, target, "leaves a gap: a diagonal on a 4-way map"};
    return std::nullopt;
  }

  std::optional<BadStep> follow_line(Cell target) {
    const Cell origin = here_;
    const Cell line = target - origin;
    const std::int64_t across = std::abs(line.x);
    const std::int64_t down = std::abs(line.y);
    const double length = std::sqrt(static_cast<double>(across * across + down * down));
    while (here_ != target) {
      // The line meets the next column at (2i + 1) / (2 across) of its length, the next row at (2j + 1) / (2 down).
      const std::int64_t next_column = (2 * std::abs(here_.x - origin.x) + 1) * down;
      const std::int64_t next_row = (2 * std::abs(here_.y - origin.y) + 1) * across;
      const Cell step{next_column <= next_row ? sign(line.x) : 0, next_row <= next_column ? sign(line.y) : 0};
      const Cell next = here_ + step;
      if (auto bad = check_step(next)) return bad;
      const double projected = (1.0 * step.x * line.x + 1.0 * step.y * line.y) / length;
      pay(style_ == PathStyle::any_angle ? projected * ground_.rate(here_, next) : ground_.step_cost(here_, next));
      here_ = next;
      if (trail_ != nullptr) trail_->push_back(next);
    }
    return std::nullopt;
  }

  std::optional<BadStep> check_step(Cell next) const {
    switch (ground_.step_fault(here_, next)) {
      case StepFault::none: break;
      case StepFault::off_map: return BadStep{PathFault::off_map, here_, "goes off the map"};
      case StepFault::wall: return BadStep{PathFault::wall, next, "enters the wall at " + to_string(next)};
      case StepFault::cut_corner: {
        const Cell side{next.x, here_.y};
        const Cell wall = ground_.grid().is_open(side) ? Cell{here_.x, next.y} : side;
        return BadStep{PathFault::cut_corner, next,
                       fmt::format("is a cut corner: it brushes past {} under corners={}", to_string(wall),
                                   kCornersNames[ground_.rules().corners])};
      }
    }
    return std::nullopt;
  }

  /// Kahan's sum, so that rounding does not grow with the length of the path.
  void pay(double amount) {
    const double corrected = amount - excess_;
    const double sum = cost_ + corrected;
    excess_ = (sum - cost_) - corrected;
    cost_ = sum;
  }

  const Ground& ground_;
  PathStyle style_;
  Cell here_;
  std::vector<Cell>* trail_;
  double cost_ = 0;
  double excess_ = 0;
};

std::optional<BadStep> check_start(const Ground& ground, Cell start, const Path& path) {
  if (path.empty()) return BadStep{PathFault::wrong_start, start, "wrong start: the path is empty"};
  if (path.front() != centre_of(start)) {
    return BadStep{PathFault::wrong_start, start,
                   fmt::format("wrong start: the path begins at {}, not {}", describe(path.front()), to_string(start))};
  }
  if (!ground.grid().contains(start)) return BadStep{PathFault::off_map, start, "the path begins off the map"};
  if (!ground.grid().is_open(start)) return BadStep{PathFault::wall, start, "the path begins in a wall"};
  return std::nullopt;
}

}  // namespace

Walk walk_path(const Ground& ground, Cell start, Cell goal, const Path& path, PathStyle style,
               std::vector<Cell>* trail) {
  if (auto bad = check_start(ground, start, path)) return {0, std::move(bad)};
  Walker walker(ground, start, style, trail);
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (auto bad = walker.go_to(path[i])) {
      bad->reason = fmt::format("step {}, from {} to {}, {}", i, describe(path[i - 1]), describe(path[i]), bad->reason);
      return {walker.cost(), std::move(bad)};
    }
  }
  if (walker.here() == goal) return {walker.cost(), std::nullopt};
  return {walker.cost(),
          BadStep{PathFault::wrong_end, walker.here(),
                  fmt::format("wrong end: the path stops at {}, not {}", to_string(walker.here()), to_string(goal))}};
}

}  // namespace pathproof
