#include "judge/certificate.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "judge/tile.h"

namespace pathproof {
namespace {

constexpr double kInfinite = std::numeric_limits<double>::infinity();

/// What rounding can do to `base + step`. The larger share is of the step alone, so it cannot pile up along a path.
double rounding(double base, double step) {
  return 1e-11 * step + 2 * std::numeric_limits<double>::epsilon() * std::abs(base);
}

struct Shortcut {
  Cell near;
  Cell far;
  double cost = 0;
};

/// A neighbour whose distance, capped at `cap`, is more than that of `near` plus the legal step between them.
template <Measured Way>
std::optional<Shortcut> shortcut_at(const Ground& ground, CellView<double> distance, double cap, Cell near) {
  const double base = distance[near];
  for (int direction = 0; direction < ground.directions(); ++direction) {
    const Cell far = near + kCompass[direction];
    if (!ground.grid().is_open(far)) continue;
    const Cell from = Way == Measured::from_source ? near : far;
    const Cell to = Way == Measured::from_source ? far : near;
    const double step = ground.step_cost(from, to);
    if (std::min(distance[far], cap) <= base + step + rounding(base, step)) continue;
    if (ground.step_fault(from, to) == StepFault::none) return Shortcut{near, far, base + step};
  }
  return std::nullopt;
}

FieldFlaw flaw_at(FieldFlaw::Kind kind, Cell cell, const std::string& what) {
  return {kind, cell, fmt::format("the field at {} {}", to_string(cell), what)};
}

FieldFlaw flaw_of(const Shortcut& shortcut, const FlowField& field) {
  const double stated = field.distance[shortcut.far];
  const std::string better = fmt::format("the way through {} costs {:.9g}", to_string(shortcut.near), shortcut.cost);
  if (stated == kInfinite) return flaw_at(FieldFlaw::Kind::missed_path, shortcut.far, "has no route, but " + better);
  return flaw_at(FieldFlaw::Kind::suboptimal, shortcut.far, fmt::format("costs {:.9g}, but {}", stated, better));
}

std::optional<FieldFlaw> check_arrow(const Ground& ground, const FlowField& field, Cell cell) {
  if (field.arrow[cell] >= ground.directions()) return flaw_at(FieldFlaw::Kind::illegal, cell, "has no legal arrow");
  const Cell next = cell + kCompass[field.arrow[cell]];
  if (ground.step_fault(cell, next) != StepFault::none) {
    return flaw_at(FieldFlaw::Kind::illegal, cell, "points at " + to_string(next) + ", which is no legal step");
  }
  const double rest = field.distance[next];
  const double step = ground.step_cost(cell, next);
  if (std::isfinite(rest) && std::abs(field.distance[cell] - (rest + step)) <= rounding(rest, step)) return {};
  return flaw_at(FieldFlaw::Kind::wrong_cost, cell,
                 fmt::format("says {:.9g}, but its arrow costs {:.9g}", field.distance[cell], rest + step));
}

/// Arrows that lower the distance cannot loop, so every loop holds one of `level`: cells whose step was lost in
/// rounding.
std::optional<FieldFlaw> check_loops(const Grid& grid, Cell goal, const FlowField& field,
                                     const std::vector<Cell>& level) {
  if (level.empty()) return std::nullopt;
  std::vector<std::size_t> first_walk(grid.costs().size(), 0);
  for (std::size_t walk = 1; walk <= level.size(); ++walk) {
    Cell cell = level[walk - 1];
    for (; cell != goal && first_walk[grid.index(cell)] == 0; cell = cell + kCompass[field.arrow[cell]]) {
      first_walk[grid.index(cell)] = walk;
    }
    if (first_walk[grid.index(cell)] == walk) return flaw_at(FieldFlaw::Kind::illegal, cell, "runs in a loop");
  }
  return std::nullopt;
}

std::optional<std::string> check_steps_from(const Rect& area, const Ground& ground, CellView<double> distance,
                                            double cap) {
  for (Cell cell = area.origin; area.contains(cell); cell = {area.origin.x, cell.y + 1}) {
    for (; area.contains(cell); ++cell.x) {
      if (distance[cell] >= cap || ground.grid().cost(cell) == kWall) continue;
      if (!(distance[cell] >= 0)) return fmt::format("the distance of {} is {}", to_string(cell), distance[cell]);
      if (const auto shortcut = shortcut_at<Measured::from_source>(ground, distance, cap, cell)) {
        return fmt::format("the distance of {} is {:.9g}, but the step from {} reaches it for {:.9g}",
                           to_string(shortcut->far), distance[shortcut->far], to_string(cell), shortcut->cost);
      }
    }
  }
  return std::nullopt;
}

/// Adds to `level` the cells whose arrows do not lower the distance.
std::optional<FieldFlaw> check_field_in(const Rect& area, const Ground& ground, Cell goal, const FlowField& field,
                                        std::vector<Cell>& level) {
  for (Cell cell = area.origin; area.contains(cell); cell = {area.origin.x, cell.y + 1}) {
    for (; area.contains(cell); ++cell.x) {
      if (field.distance[cell] == kInfinite) continue;
      if (ground.grid().cost(cell) == kWall)
        return flaw_at(FieldFlaw::Kind::illegal, cell, "has a route from inside a wall");
      if (cell != goal) {
        if (auto flaw = check_arrow(ground, field, cell)) return flaw;
        if (field.distance[cell + kCompass[field.arrow[cell]]] >= field.distance[cell]) level.push_back(cell);
      }
      if (const auto shortcut = shortcut_at<Measured::to_source>(ground, field.distance, kInfinite, cell)) {
        return flaw_of(*shortcut, field);
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> check_lower_bounds(const Ground& ground, Cell start, double cap, CellView<double> distance) {
  if (distance[start] != 0) return fmt::format("the start's distance is {}, not 0", distance[start]);
  // A path that costs less than the cap stays among distances under it, so only the tiles that those join matter.
  const int columns = ground.grid().width() / Tile::kSide + 1;
  std::vector<bool> queued(static_cast<std::size_t>(columns) * (ground.grid().height() / Tile::kSide + 1));
  std::vector<Cell> waiting{{start.x / Tile::kSide, start.y / Tile::kSide}};
  queued[waiting[0].y * columns + waiting[0].x] = true;
  Tile tile(ground, distance, cap);
  for (std::size_t done = 0; done < waiting.size(); ++done) {
    const Cell place = waiting[done];
    if (!tile.load({place.x * Tile::kSide, place.y * Tile::kSide})) continue;
    if (tile.may_hold_shortcut(Measured::from_source)) {
      if (auto flaw = check_steps_from(tile.area(), ground, distance, cap)) return flaw;
    }
    for (const Cell way : kCompass) {
      const Cell next = place + way;
      if (!tile.is_live_towards(way) || queued[next.y * columns + next.x]) continue;
      queued[next.y * columns + next.x] = true;
      waiting.push_back(next);
    }
  }
  return std::nullopt;
}

std::optional<std::string> check_goal_distance(Cell goal, double cost, CellView<double> distance) {
  if (distance[goal] >= cost * (1 - 1e-9)) return std::nullopt;
  return fmt::format("the goal's distance is {:.9g}, not {:.9g}", distance[goal], cost);
}

std::optional<std::string> check_certificate(const Ground& ground, Cell start, Cell goal, double cost,
                                             CellView<double> distance) {
  if (auto flaw = check_goal_distance(goal, cost, distance)) return flaw;
  return check_lower_bounds(ground, start, distance[goal], distance);
}

std::optional<FieldFlaw> check_field(const Ground& ground, Cell goal, const FlowField& field) {
  if (field.distance[goal] != 0) return flaw_at(FieldFlaw::Kind::wrong_cost, goal, "is not 0 at the goal");
  const Grid& grid = ground.grid();
  std::vector<Cell> level;
  Tile tile(ground, field.distance, kInfinite);
  Tile::Targets scratch;
  for (Cell origin; origin.y < grid.height(); origin.y += Tile::kSide) {
    for (origin.x = 0; origin.x < grid.width(); origin.x += Tile::kSide) {
      if (!tile.load(origin)) continue;
      if (!tile.may_hold_bad_arrow(field.arrow, scratch) && !tile.may_hold_shortcut(Measured::to_source)) continue;
      if (auto flaw = check_field_in(tile.area(), ground, goal, field, level)) return flaw;
    }
  }
  return check_loops(grid, goal, field, level);
}

}  // namespace pathproof
