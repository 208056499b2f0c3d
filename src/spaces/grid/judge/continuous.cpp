#include "spaces/grid/judge/continuous.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/arithmetic.h"
#include "spaces/grid/combinations.h"
#include "spaces/grid/geometry.h"

namespace pathproof::grid {
namespace {

/// A line through a wall's corner may miss it by this much, since its ends are rounded.
constexpr double kGraze = 1e-9;

int nearest(double coordinate) {
  return static_cast<int>(std::floor(coordinate + 0.5));
}

/// Whether a line has a point in a box.
bool meets(Point from, Point to, Point low, Point high) {
  double enters = 0;
  double leaves = 1;
  for (double Point::*const axis : {&Point::x, &Point::y}) {
    const double span = to.*axis - from.*axis;
    if (span == 0) {
      if (from.*axis < low.*axis || from.*axis > high.*axis) return false;
      continue;
    }
    const double at_low = (low.*axis - from.*axis) / span;
    const double at_high = (high.*axis - from.*axis) / span;
    enters = std::max(enters, std::min(at_low, at_high));
    leaves = std::min(leaves, std::max(at_low, at_high));
  }
  return enters <= leaves;
}

/// Visits the cells that a line touches or all but touches, in its order, until one gives a fault.
template <class Check>
std::optional<BadStep> first_fault_along(Point from, Point to, Check check) {
  const Point way{to.x < from.x ? -1.0 : 1.0, to.y < from.y ? -1.0 : 1.0};
  const Cell step = cell_at(way);
  const Point margin = way * (4 * kGraze);
  const auto height_at = [&](double x, double on_a_vertical) {
    return from.x == to.x ? on_a_vertical
                          : std::lerp(from.y, to.y, std::clamp((x - from.x) / (to.x - from.x), 0.0, 1.0));
  };
  for (int x = nearest(from.x - margin.x); x != nearest(to.x + margin.x) + step.x; x += step.x) {
    const int first = nearest(height_at(x - way.x / 2 - margin.x, from.y) - margin.y);
    const int last = nearest(height_at(x + way.x / 2 + margin.x, to.y) + margin.y);
    for (int y = first; (last - y) * step.y >= 0; y += step.y) {
      if (std::optional<BadStep> bad = check(Cell{x, y})) return bad;
    }
  }
  return std::nullopt;
}

/// Everything off the map is wall too.
class Tracer {
 public:
  Tracer(const Ground& ground, bool allows_squeezing)
      : ground_(ground), grid_(ground.grid()), allows_squeezing_(allows_squeezing) {}

  /// The reason in the result lacks the step's number and ends.
  std::optional<BadStep> go(Point from, Point to) {
    constexpr double kReach = 0.5 + kGraze;
    if (!(to.x >= -kReach && to.y >= -kReach && to.x <= grid_.width() - 1 + kReach &&
          to.y <= grid_.height() - 1 + kReach))
      return BadStep{PathFault::off_map, on_map(from), "goes off the map"};
    from_ = from;
    to_ = to;
    resting_before_ = std::exchange(resting_, std::nullopt);
    return first_fault_along(from, to,
                             [&](Cell cell) { return grid_.is_open(cell) ? std::nullopt : check_wall(cell); });
  }

 private:
  /// A point where two walls meet, and the side of them from which the path came to it.
  struct Pinch {
    Point point;
    int side = 0;
  };

  Cell on_map(Point point) const { return grid_.area().nearest(cell_under(point)); }

  std::string name_of(Cell wall) const {
    if (!grid_.contains(wall)) return "the edge of the map";
    return ground_.map().is_open(wall) ? to_string(wall) + ", where the agent does not fit,"
                                       : "the wall at " + to_string(wall);
  }

  BadStep fault(PathFault kind, Cell wall, std::string reason) const {
    if (reason.ends_with(',')) reason.pop_back();
    return {grid_.contains(wall) ? kind : PathFault::off_map, on_map(centre_of(wall)), std::move(reason)};
  }

  std::optional<BadStep> check_wall(Cell wall) {
    const Point centre = centre_of(wall);
    const Point inner{0.5 - kGraze, 0.5 - kGraze};
    if (meets(from_, to_, centre - inner, centre + inner))
      return fault(PathFault::wall, wall, "enters " + name_of(wall));
    for (const Cell way : std::span(kCompass).first(4)) {
      const Point seam = centre + centre_of(way) * 0.5;
      const Point half = way.x == 0 ? Point{inner.x, 2 * kGraze} : Point{2 * kGraze, inner.y};
      if (grid_.is_open(wall + way) || !meets(from_, to_, seam - half, seam + half)) continue;
      // A line that only crosses the seam goes on into the other wall, which is then the fault.
      const Point other = centre_of(wall + way);
      if (meets(from_, to_, other - inner, other + inner)) continue;
      return fault(PathFault::wall, wall, fmt::format("runs between {} and {}", name_of(wall), name_of(wall + way)));
    }
    for (const Cell way : std::span(kCompass).last(4)) {
      if (grid_.is_open(wall + way) || !grid_.is_open(wall + Cell{way.x, 0}) || !grid_.is_open(wall + Cell{0, way.y}))
        continue;
      if (allows_squeezing_ || !passes_through(centre + centre_of(way) * 0.5, way.x * way.y)) continue;
      return fault(PathFault::cut_corner, wall,
                   fmt::format("squeezes through where {} meets {}", name_of(wall), name_of(wall + way)));
    }
    return std::nullopt;
  }

  /// Whether the line crosses the diagonal of this slope that joins two walls, perhaps after a rest on it.
  bool passes_through(Point pinch, int slope) {
    const auto offset = [&](Point point) { return (point.y - pinch.y) - slope * (point.x - pinch.x); };
    const auto side_of = [&](Point point) {
      return std::abs(offset(point)) <= 2 * kGraze ? 0 : offset(point) > 0 ? 1 : -1;
    };
    const bool rested_here = resting_before_ && resting_before_->point == pinch;
    const int before = rested_here ? resting_before_->side : side_of(from_);
    if (side_of(to_) == 0 && std::abs(to_.x - pinch.x) < 0.25) resting_ = Pinch{pinch, before};
    if (before * side_of(to_) >= 0) return false;
    return rested_here ||
           std::abs(std::lerp(from_.x, to_.x, offset(from_) / (offset(from_) - offset(to_))) - pinch.x) < 0.5;
  }

  const Ground& ground_;
  const Grid& grid_;
  bool allows_squeezing_;
  Point from_;
  Point to_;
  std::optional<Pinch> resting_before_;
  std::optional<Pinch> resting_;
};

/// Of a legal path. Where it ends on the edge of a cell, the open one from which it came.
Cell last_cell_of(const Path& path, const Grid& grid) {
  const auto distance_to_end = [&](Point point) { return norm(point - path.back()); };
  const auto before =
      std::find_if(path.rbegin(), path.rend(), [&](Point point) { return distance_to_end(point) > 1e-4; });
  if (before == path.rend()) return cell_at(path.front());
  const Point inside = path.back() + unit(*before - path.back()) * 1e-5;
  Cell last = cell_under(inside);
  for_each_cell(cells_round(inside, 4 * kGraze), [&](Cell cell) { last = grid.is_open(last) ? last : cell; });
  return last;
}

}  // namespace

std::optional<std::string> why_not_continuous(const Ground& ground) {
  if (std::optional<std::string> reason = why_no_lines(ground.rules())) return reason;
  const Grid& grid = ground.grid();
  const auto is_open = [](double cost) { return cost != kWall; };
  const auto first = std::ranges::find_if(grid.costs(), is_open);
  if (std::any_of(first, grid.costs().end(), [&](double cost) { return is_open(cost) && cost != *first; }))
    return "the map has terrain costs";
  if (ground.rules().allow_blocked != AllowBlocked::none && first != grid.costs().end() && *first != 1)
    return "a blocked end costs 1, and the other ground does not";
  if (grid.has_thin_walls()) return "the map has thin walls";
  const std::vector<double>& heights = grid.elevations();
  if (std::ranges::adjacent_find(heights, std::not_equal_to()) != heights.end()) return "the map has heights";
  if (!grid.links().empty()) return "the map has links";
  if (ground.rules().corners == Corners::allow) return "corners=allow lets a path squeeze between walls";
  return std::nullopt;
}

std::optional<std::string> why_not_continuous(const GridScenario& scenario) {
  Grid grid = scenario.grid;
  for (const std::vector<std::size_t>& group : between_edits(scenario.queries)) {
    grid.apply(scenario.queries[group.front()].edits);
    if (std::optional<std::string> reason = why_not_continuous(Ground(grid, scenario.rules))) return reason;
  }
  return std::nullopt;
}

std::optional<BadStep> check_line(const Ground& ground, Point from, Point to, bool allows_squeezing) {
  return Tracer(ground, allows_squeezing).go(from, to);
}

bool is_at(Point point, Cell cell) {
  return std::abs(point.x - cell.x) <= kGraze && std::abs(point.y - cell.y) <= kGraze;
}

Walk walk_continuous(const Ground& ground, Cell goal, const Path& path) {
  const double rate = ground.grid().cost(cell_at(path.front()));
  Tracer tracer(ground, false);
  CompensatedSum length;
  const auto cost = [&] { return rate * length.total(); };
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (std::optional<BadStep> bad = tracer.go(path[i - 1], path[i]))
      return {cost(), at_step(path, i, *std::move(bad))};
    length.add(hypotenuse(path[i].x - path[i - 1].x, path[i].y - path[i - 1].y));
  }
  if (is_at(path.back(), goal)) return {cost(), std::nullopt};
  return {cost(), wrong_end(path.back(), last_cell_of(path, ground.grid()), goal)};
}

}  // namespace pathproof::grid
