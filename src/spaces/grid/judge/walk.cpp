#include "spaces/grid/judge/walk.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <tuple>
#include <utility>

#include "spaces/grid/judge/continuous.h"

namespace pathproof::grid {
namespace {

/// Beyond any map, and small enough for exact arithmetic on lines.
constexpr double kFarAway = 1e9;

std::string describe(Point point) {
  return fmt::format("({},{})", point.x, point.y);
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
    const std::optional<double> link = ground_.link_cost(here_, target);
    if (!link) return cross_ground(target);
    Walker on_foot = *this;
    std::tie(on_foot.cost_, on_foot.excess_, on_foot.trail_) = std::tuple(0.0, 0.0, nullptr);
    if (on_foot.cross_ground(target) || on_foot.cost() > *link) {
      arrive(target, *link);
      heading_.reset();
      return std::nullopt;
    }
    cross_ground(target);
    costliest_turn_ = *link - on_foot.cost();
    return std::nullopt;
  }

  std::optional<BadStep> cross_ground(Cell target) {
    if (target == here_) return std::nullopt;
    if (is_plain_step_to(target)) {
      arrive(target, ground_.step_cost(here_, target));
      return std::nullopt;
    }
    if (auto bad = check_shape(target)) return bad;
    if (ground_.rules().charges_turns()) turn_towards(target);
    return ground_.rules().has_hexes() ? follow_hexes(target) : follow_line(target);
  }

 private:
  /// Nearly every hop is a legal step between squares with no turn to pay for, and needs no line to be followed.
  bool is_plain_step_to(Cell target) const {
    const int across = std::abs(target.x - here_.x);
    const int down = std::abs(target.y - here_.y);
    return prices_steps_alone_ && across <= 1 && down <= 1 && (across != down || ground_.rules().diagonal) &&
           ground_.step_fault(here_, target) == StepFault::none;
  }

  void arrive(Cell cell, double cost) {
    pay(cost);
    here_ = cell;
    if (trail_ != nullptr && trail_->size() <= ground_.grid().costs().size()) trail_->push_back(cell);
  }

  void turn_towards(Cell target) {
    const Headings::Heading next = ground_.headings().of_run(here_, target).value();
    pay(std::min(ground_.headings().turn_cost(std::exchange(heading_, next), next),
                 std::exchange(costliest_turn_, kNoLimit)));
  }

  /// For a hop that is no step, what a link has to do with it.
  std::string about_links(Cell target) const {
    const Grid& grid = ground_.grid();
    if (grid.link_cost(here_, target)) return ", and the link between them ends where the agent cannot stand";
    if (grid.link_cost(target, here_)) return ", and the link between them runs the other way";
    return grid.links().empty() ? "" : ", and no link joins them";
  }
  std::optional<BadStep> check_shape(Cell target) const {
    if (style_ == PathStyle::any_angle) return std::nullopt;
    if (!ground_.grid().contains(target)) return BadStep{PathFault::off_map, here_, "goes off the map"};
    if (ground_.rules().has_hexes()) return check_hex_shape(target);
    const int across = std::abs(target.x - here_.x);
    const int down = std::abs(target.y - here_.y);
    if (style_ == PathStyle::cells && std::max(across, down) > 1) {
      return BadStep{PathFault::gap, target, "leaves a gap: the cells are not neighbours" + about_links(target)};
    }
    if (across == 0 || down == 0) return std::nullopt;
    if (across != down) return BadStep{PathFault::gap, target, "leaves a gap: it is no straight or diagonal run"};
    if (!ground_.rules().diagonal) return BadStep{PathFault::gap, target, "leaves a gap: a diagonal on a 4-way map"};
    return std::nullopt;
  }

  std::optional<BadStep> check_hex_shape(Cell target) const {
    const Headings& headings = ground_.headings();
    if (style_ == PathStyle::cells ? headings.of_step(here_, target) : headings.of_run(here_, target))
      return std::nullopt;
    return BadStep{PathFault::gap, target,
                   fmt::format("leaves a gap: {} under hex {}{}",
                               style_ == PathStyle::cells ? "the cells are not neighbours" : "it is no straight run",
                               kHexNames[ground_.rules().hex], about_links(target))};
  }

  std::optional<BadStep> follow_hexes(Cell target) {
    const Headings::Heading heading = ground_.headings().of_run(here_, target).value();
    while (here_ != target) {
      const Cell next = ground_.headings().ahead(here_, heading);
      if (std::optional<BadStep> bad = check_step(ground_, here_, next)) return bad;
      arrive(next, ground_.step_cost(here_, next));
    }
    return std::nullopt;
  }

  std::optional<BadStep> follow_line(Cell target) {
    const Cell origin = here_;
    const Cell line = target - origin;
    const std::int64_t across = std::abs(line.x);
    const std::int64_t down = std::abs(line.y);
    const double length = std::sqrt(static_cast<double>(across * across + down * down));
    const Cell sign{std::clamp(line.x, -1, 1), std::clamp(line.y, -1, 1)};
    while (here_ != target) {
      // The line meets the next column at (2i + 1) / (2 across) of its length, the next row at (2j + 1) / (2 down).
      const std::int64_t next_column = (2 * std::abs(here_.x - origin.x) + 1) * down;
      const std::int64_t next_row = (2 * std::abs(here_.y - origin.y) + 1) * across;
      const Cell step{next_column <= next_row ? sign.x : 0, next_row <= next_column ? sign.y : 0};
      const Cell next = here_ + step;
      if (ground_.step_fault(here_, next) != StepFault::none) return check_step(ground_, here_, next);
      const double projected = (1.0 * step.x * line.x + 1.0 * step.y * line.y) / length;
      arrive(next,
             style_ == PathStyle::any_angle ? projected * ground_.rate(here_, next) : ground_.step_cost(here_, next));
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
  bool prices_steps_alone_ =
      style_ != PathStyle::any_angle && !ground_.rules().has_hexes() && !ground_.rules().charges_turns();
  Cell here_;
  std::vector<Cell>* trail_;
  double cost_ = 0;
  double excess_ = 0;
  /// Of the last step. Kept only under a turn cost.
  std::optional<Headings::Heading> heading_;
  /// Where the last hop was walked but could have been a link, how much more the link costs. No turn is paid after a
  /// link, so the cheaper reading of the path never pays more than this for the next one.
  double costliest_turn_ = kNoLimit;
};

std::optional<BadStep> check_start(const Ground& ground, Cell start, const Path& path) {
  if (path.empty()) return BadStep{PathFault::wrong_start, start, "wrong start: the path is empty"};
  if (path.front() != centre_of(start)) {
    return BadStep{PathFault::wrong_start, start,
                   fmt::format("wrong start: the path begins at {}, not {}", describe(path.front()), to_string(start))};
  }
  if (!ground.grid().contains(start)) return BadStep{PathFault::off_map, start, "the path begins off the map"};
  if (!ground.map().is_open(start)) return BadStep{PathFault::wall, start, "the path begins in a wall"};
  if (!ground.grid().is_open(start))
    return BadStep{PathFault::wall, start, "the path begins where the agent does not fit"};
  return std::nullopt;
}

}  // namespace

std::optional<BadStep> check_step(const Ground& ground, Cell from, Cell to) {
  const Rules& rules = ground.rules();
  switch (ground.step_fault(from, to)) {
    case StepFault::none: break;
    case StepFault::off_map: return BadStep{PathFault::off_map, from, "goes off the map"};
    case StepFault::no_neighbour:
      return BadStep{PathFault::gap, to,
                     fmt::format("joins cells that are not neighbours under hex {}", kHexNames[rules.hex])};
    case StepFault::thin_wall:
      if (ground.is_diagonal(from, to))
        return BadStep{PathFault::thin_wall, to, "crosses a thin wall, whichever way round it goes"};
      return BadStep{
          PathFault::thin_wall, to,
          fmt::format("crosses the {}thin wall between {} and {}",
                      ground.grid().has_thin_wall(to, from) ? "" : "one-way ", to_string(from), to_string(to))};
    case StepFault::wall:
      if (!ground.map().is_open(to)) return BadStep{PathFault::wall, to, "enters the wall at " + to_string(to)};
      return BadStep{PathFault::wall, to,
                     fmt::format("meets a wall or the map's edge: an agent of size {} does not fit at {}",
                                 rules.agent_size, to_string(to))};
    case StepFault::too_steep: {
      const double rise = ground.grid().elevation(to) - ground.grid().elevation(from);
      return BadStep{PathFault::too_steep, to,
                     fmt::format("is too steep: it {} by {:g} to {}, and {} is {:g}", rise > 0 ? "rises" : "drops",
                                 std::abs(rise), to_string(to), rise > 0 ? "max_step" : "max_drop",
                                 rise > 0 ? rules.max_step : rules.drop_limit())};
    }
    case StepFault::cut_corner: {
      const Cell side = ground.is_clear(from, {to.x, from.y}, to) ? Cell{from.x, to.y} : Cell{to.x, from.y};
      std::string_view why = ground.map().is_open(side) ? ", where the agent does not fit," : "";
      if (ground.grid().is_open(side)) why = ", which is too high or too low,";
      if (ground.is_walled_round(from, side, to)) why = ", where a thin wall is in the way,";
      return BadStep{PathFault::cut_corner, to,
                     fmt::format("is a cut corner: it brushes past {}{} under corners={}", to_string(side), why,
                                 kCornersNames[rules.corners])};
    }
  }
  return std::nullopt;
}

BadStep at_step(const Path& path, std::size_t step, BadStep bad) {
  bad.reason =
      fmt::format("step {}, from {} to {}, {}", step, describe(path[step - 1]), describe(path[step]), bad.reason);
  return bad;
}

BadStep wrong_end(Point end, Cell cell, Cell goal) {
  return {PathFault::wrong_end, cell,
          fmt::format("wrong end: the path stops at {}, not {}", describe(end), to_string(goal))};
}

Walk walk_line(const Ground& ground, Cell from, Cell to) {
  Walker walker(ground, from, PathStyle::any_angle, nullptr);
  std::optional<BadStep> bad_step = walker.cross_ground(to);
  return {walker.cost(), std::move(bad_step)};
}

Walk walk_path(const Ground& ground, Cell start, Cell goal, const Path& path, PathStyle style,
               std::vector<Cell>* trail) {
  if (auto bad = check_start(ground, start, path)) return {0, std::move(bad)};
  if (style == PathStyle::continuous) return walk_continuous(ground, goal, path);
  Walker walker(ground, start, style, trail);
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (auto bad = walker.go_to(path[i])) return {walker.cost(), at_step(path, i, *std::move(bad))};
  }
  if (walker.here() == goal) return {walker.cost(), std::nullopt};
  return {walker.cost(), wrong_end(path.back(), walker.here(), goal)};
}

}  // namespace pathproof::grid
