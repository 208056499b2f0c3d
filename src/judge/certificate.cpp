#include "judge/certificate.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace pathproof {
namespace {

constexpr double kInfinite = std::numeric_limits<double>::infinity();

/// What rounding can do to `base + step`. The larger share is of the step alone, so it cannot pile up along a path.
double rounding(double base, double step) {
  return 1e-11 * step + 2 * std::numeric_limits<double>::epsilon() * std::abs(base);
}

enum class Measured { from_source, to_source };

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

}  // namespace

std::optional<std::string> check_certificate(const Ground& ground, Cell start, Cell goal, double cost,
                                             CellView<double> distance) {
  if (distance[start] != 0) return fmt::format("the start's distance is {}, not 0", distance[start]);
  const double proven = distance[goal];
  if (!(proven >= cost * (1 - 1e-9))) return fmt::format("the goal's distance is {:.9g}, not {:.9g}", proven, cost);
  const Grid& grid = ground.grid();
  for (Cell cell; cell.y < grid.height(); ++cell.y) {
    for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
      if (distance[cell] >= proven || grid.cost(cell) == kWall) continue;
      if (!(distance[cell] >= 0)) return fmt::format("the distance of {} is {}", to_string(cell), distance[cell]);
      if (const auto shortcut = shortcut_at<Measured::from_source>(ground, distance, proven, cell)) {
        return fmt::format("the distance of {} is {:.9g}, but the step from {} reaches it for {:.9g}",
                           to_string(shortcut->far), distance[shortcut->far], to_string(cell), shortcut->cost);
      }
    }
  }
  return std::nullopt;
}

std::optional<FieldFlaw> check_field(const Ground& ground, Cell goal, const FlowField& field) {
  if (field.distance[goal] != 0) return flaw_at(FieldFlaw::Kind::wrong_cost, goal, "is not 0 at the goal");
  const Grid& grid = ground.grid();
  std::vector<Cell> level;
  for (Cell cell; cell.y < grid.height(); ++cell.y) {
    for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
      if (field.distance[cell] == kInfinite) continue;
      if (grid.cost(cell) == kWall) return flaw_at(FieldFlaw::Kind::illegal, cell, "has a route from inside a wall");
      if (cell != goal) {
        if (auto flaw = check_arrow(ground, field, cell)) return flaw;
        if (field.distance[cell + kCompass[field.arrow[cell]]] >= field.distance[cell]) level.push_back(cell);
      }
      if (const auto shortcut = shortcut_at<Measured::to_source>(ground, field.distance, kInfinite, cell)) {
        return flaw_of(*shortcut, field);
      }
    }
  }
  return check_loops(grid, goal, field, level);
}

}  // namespace pathproof
