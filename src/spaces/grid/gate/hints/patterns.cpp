#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "spaces/grid/gate/hints/finders.h"

namespace pathproof::grid {
namespace {

void find_end_patterns(Evidence& evidence) {
  only_where(evidence, kEndpointCause, 0.94, "with the start or the goal in a wall", [](const Observation& seen) {
    return !grid_of(seen).is_open(start_of(seen)) || !grid_of(seen).is_open(goal_of(seen));
  });
  only_where(evidence, kEndpointCause, 0.85, "when the goal is beside the start or on it", [](const Observation& seen) {
    return Rect{start_of(seen), 1, 1}.widened(1).contains(goal_of(seen));
  });
}

bool jumps_between_edges(const Observation& seen) {
  Point last = seen.start;
  return std::ranges::any_of(seen.answer.path, [&](Point point) {
    const Point from = std::exchange(last, point);
    const double across = std::abs(point.x - from.x);
    const double down = std::abs(point.y - from.y);
    return (across > 1 && across == grid_of(seen).width() - 1 && down <= 2) ||
           (down > 1 && down == grid_of(seen).height() - 1 && across <= 2);
  });
}

void explain_illegal_path(Evidence& evidence, PathFault fault) {
  const Observation& example = evidence.example.failure;
  switch (fault) {
    case PathFault::wall:
      if (example.judgement.mark && grid_of(example).is_open(cell_at(*example.judgement.mark)))
        return evidence.add(kClearanceCause, 0.88,
                            "the path goes through an open cell where an agent of this size does not fit");
      if (is_any_angle(evidence.options().standard.style))
        return evidence.add_for_all(kOutputCause, 0.75, "a line crosses a wall");
      return;
    case PathFault::too_steep:
      return evidence.add_for_all(kClearanceCause, 0.82, "the first bad step passes a height limit");
    case PathFault::cut_corner: {
      if (find_size_blind_corners(evidence)) return;
      const std::string obstacle = cases_of(evidence).heights ? "a wall or a ledge" : "a wall";
      return evidence.add_for_all(kCornerCause, 0.82, "the first bad step is a diagonal past " + obstacle);
    }
    case PathFault::thin_wall: return;
    case PathFault::off_map: return evidence.add_for_all(kAxesCause, 0.8, "the path leaves the map");
    case PathFault::off_centre: return evidence.add(kOutputCause, 0.7, "its points are not whole cell coordinates");
    default:
      if (fault == PathFault::gap && evidence.all_failures(jumps_between_edges))
        return evidence.add_for_all(kAxesCause, 0.9, "the path jumps from one edge of the map to the other");
      // A fault in writing a path out spoils most of them.
      if (3 * evidence.failures.size() <
          count_where(evidence.passes, [](const Observation& seen) { return seen.answer.path.size() > 3; }))
        return;
      return evidence.add_for_all(kOutputCause, 0.62, "cells are missing from the path or out of place");
  }
}

/// Whether a path goes between two walls, or a wall and the edge, other than at its ends.
bool threads_a_gap(const Path& path, const Observation& seen) {
  const Grid& grid = grid_of(seen);
  return std::ranges::any_of(path, [&](Point point) {
    const Cell cell = cell_at(point);
    const auto pinched = [&](Cell way) { return !grid.is_open(cell + way) && !grid.is_open(cell - way); };
    return cell != start_of(seen) && cell != goal_of(seen) && (pinched({1, 0}) || pinched({0, 1}));
  });
}

void find_unused_gaps(Evidence& evidence) {
  const std::size_t needed =
      count_where(evidence.failures, [](const Observation& seen) { return threads_a_gap(seen.reference.path, seen); });
  const std::size_t used =
      count_where(evidence.passes, [](const Observation& seen) { return threads_a_gap(seen.answer.path, seen); });
  if (needed < 20 || used * 20 > needed) return;
  evidence.add(
      kClearanceCause, 0.91,
      fmt::format("the right path goes through a gap one cell wide in {} failures, and the port's own in {} passes",
                  needed, used));
}

void find_refused_corners(Evidence& evidence) {
  Rules strict = cases_of(evidence).rules.in_force();
  if (std::exchange(strict.corners, Corners::forbid) == Corners::forbid) return;
  const double bound = evidence.options().standard.bound.value_or(1);
  const auto no_worse_than_strict = [&](const Observation& seen) {
    const std::optional<double> optimum = GridOracle(grid_of(seen), strict).ask(seen.start, seen.goal, false).cost;
    return !optimum || (seen.judgement.cost && *seen.judgement.cost <= *optimum * bound * (1 + 1e-6));
  };
  const Observations sample = sample_of(evidence.failures, 150);
  if (sample.size() < 5 || count_where(sample, no_worse_than_strict) < sample.size() ||
      !lacks_a_step(evidence.experiments, evidence.example.failure))
    return;
  evidence.add(kCornerCause, 0.9,
               fmt::format("each of {} failures needs a diagonal step past a wall, which the port does not take",
                           sample.size()));
}

/// A plain search takes a step however it came to the cell. One that prunes neighbours may not.
void find_pruned_turns(Evidence& evidence) {
  const Observation& example = evidence.example.failure;
  const Path& route = example.reference.path;
  if (!evidence.example.confirmed || route.size() < 3 || route.size() > 6 || example.query.is_for_the_nearest()) return;
  const auto has_walls = [](const Observation& seen) {
    return grid_of(seen).open_cells() < std::ssize(grid_of(seen).costs());
  };
  const auto turns = [&](std::size_t i) {
    return cell_at(route[i]) - cell_at(route[i - 1]) != cell_at(route[i + 1]) - cell_at(route[i]);
  };
  const auto finds = [&](Place from, Place to) {
    const std::optional<Observation> seen = ask_trip(evidence.experiments, example.map, from, to);
    return seen && seen->passed();
  };
  // A search that merely gives up or never backtracks misses long routes too, and not just where they turn.
  const std::size_t long_passes =
      count_where(evidence.passes, [](const Observation& seen) { return seen.answer.path.size() > 12; });
  for (std::size_t i = 1; i + 1 < route.size() && long_passes > 0 && evidence.all_failures(has_walls); ++i) {
    if (!turns(i) || !finds(route.front(), route[i]) || !finds(route[i], route.back())) continue;
    return evidence.add(kJumpPointCause, 0.72,
                        fmt::format("it finds the way to {0} and the way on from there, but not the turn at {0}, and "
                                    "it misses no route on open ground: it prunes a neighbour that a wall forces",
                                    to_string(cell_at(route[i]))));
  }
}

void find_missing_moves(Evidence& evidence) {
  const bool missed = evidence.kind().verdict == Verdict::missed_path;
  if (!missed && evidence.kind().verdict != Verdict::suboptimal) return;
  find_refused_corners(evidence);
  find_unused_gaps(evidence);

  if (missed && !cases_of(evidence).rules.has_hexes()) find_pruned_turns(evidence);
}

/// A direction that no path takes, though paths take the others.
void find_unused_direction(Evidence& evidence) {
  if (evidence.options().standard.style != PathStyle::cells || cases_of(evidence).rules.has_hexes()) return;
  std::array<std::size_t, 8> steps{};
  for (const Observation* seen : evidence.passes) {
    const Path& path = seen->answer.path;
    for (std::size_t i = 1; i < path.size(); ++i) {
      if (path[i] != path[i - 1]) ++steps[direction_of(cell_at(path[i]) - cell_at(path[i - 1]))];
    }
  }
  for (Direction direction = 0; direction < (cases_of(evidence).rules.diagonal ? 8 : 4); ++direction) {
    if (steps[direction] > 0 || steps[opposite(direction)] < 200) continue;
    evidence.add(kAxesCause, 0.9,
                 fmt::format("no path takes the step {}, though the opposite one is taken {} times",
                             to_string(kCompass[direction]), steps[opposite(direction)]));
  }
}

}  // namespace

void find_size_patterns(Evidence& evidence) {
  find_limit(evidence, kAxesCause, 0.85, "the map's longer side", 100,
             [](const Observation& seen) { return std::max(grid_of(seen).width(), grid_of(seen).height()); });
  // Most maps are not square, so it takes many failures to show anything.
  if (evidence.failures.size() < 100) return;
  only_where(evidence, kAxesCause, 0.88, "on maps that are not square",
             [](const Observation& seen) { return grid_of(seen).width() != grid_of(seen).height(); });
}

bool find_size_blind_corners(Evidence& evidence) {
  Rules rules = cases_of(evidence).rules;
  const auto cuts_a_corner = [](const Observation& seen) { return seen.judgement.fault == kCutCorner; };
  if (rules.agent_size == 1 || !evidence.all_failures(cuts_a_corner)) return false;
  const int size = std::exchange(rules.agent_size, 1);
  std::size_t asked = 0;
  for (const GridScenario& small : exhaustive_cases({rules, Terrain::none})) {
    for (const Query& query : small.grid.costs().size() == 4 ? small.queries : std::vector<Query>()) {
      const std::optional<Observation> seen = evidence.experiments.run(to_model({small.grid, rules, {query}}));
      if (!seen || !seen->passed()) return false;
      ++asked;
    }
  }
  evidence.add(
      kClearanceCause, 0.99,
      fmt::format("it cuts corners with an agent of size {}, but keeps the rule in all {} queries on 2x2 maps with an "
                  "agent of one cell: the sides of a diagonal step are not tested for the agent's size",
                  size, asked));
  return true;
}

bool find_paths_cut_at_zero(Evidence& evidence) {
  const auto is_cut = [](const Observation& seen) {
    const Path& path = seen.answer.path;
    if (!seen.query.is_for_a_path() || !grid_of(seen).is_open({0, 0})) return false;
    return path.empty() ? seen.query.has_goal({0, 0})
                        : path.front() != seen.start && path.front().x <= 1 && path.front().y <= 1;
  };
  // On a tiny map, most cells lie beside that one.
  const auto is_long = [](const Observation& seen) { return seen.places() >= 12 && !seen.answer.path.empty(); };
  if (count_where(evidence.failures, is_long) < 5 || !evidence.all_failures(is_cut)) return false;
  evidence.add_for_all(kOutputCause, 0.97,
                       "the path lacks all up to cell (0,0), as if a parent of 0 were taken for no parent");
  return true;
}

void find_patterns(Evidence& evidence) {
  find_end_patterns(evidence);

  if (const auto fault = kPathFaultNames.parse(evidence.kind().fault)) explain_illegal_path(evidence, *fault);
  find_missing_moves(evidence);
  find_unused_direction(evidence);
}

}  // namespace pathproof::grid
