#include "spaces/grid/judge/turning.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <fmt/format.h>

#include "spaces/grid/judge/shortcut.h"

namespace pathproof::grid {
namespace {

/// Calls `visit(next, arrival, cost)` for each legal move of an agent that came to an open cell in this way.
template <class Visit>
void for_each_move(const Ground& ground, Cell cell, int arrival, Visit visit) {
  const Headings& headings = ground.headings();
  const auto before = arrival == kNoHeading ? std::nullopt : headings.of_step(cell - kCompass[arrival], cell);
  for (int way = 0; way < ground.directions(); ++way) {
    const Cell next = cell + kCompass[way];
    if (ground.step_fault(cell, next) != StepFault::none) continue;
    visit(next, way, ground.step_cost(cell, next) + headings.turn_cost(before, headings.of_step(cell, next).value()));
  }
  for (const Link& link : ground.grid().links_from(cell)) {
    if (ground.grid().is_open(link.to)) visit(link.to, kNoHeading, link.cost);
  }
}

/// Calls `check(cell, arrival)` for each way to be in an open cell, until it finds a flaw.
template <class Flaw, class Check>
std::optional<Flaw> first_flaw(const Ground& ground, Check check) {
  std::optional<Flaw> flaw;
  for_each_cell(ground.grid(), [&](Cell cell) {
    if (!ground.grid().is_open(cell)) return;
    for (int arrival = 0; arrival < ground.directions() && !flaw; ++arrival) flaw = check(cell, arrival);
    if (!flaw) flaw = check(cell, kNoHeading);
  });
  return flaw;
}

bool is_legal_arrival(const Ground& ground, Cell cell, int arrival) {
  if (arrival == kNoHeading) return true;
  const Cell from = cell - kCompass[arrival];
  return ground.grid().is_open(from) && ground.step_fault(from, cell) == StepFault::none;
}

}  // namespace

std::optional<std::string> check_turning_certificate(const Ground& ground, Cell start, Cell goal, double cost,
                                                     const ArrivalCosts& from_start) {
  if (from_start(start, kNoHeading) != 0)
    return fmt::format("the start's distance is {}, not 0", from_start(start, kNoHeading));
  double cap = kNoLimit;
  for (int arrival = 0; arrival <= kNoHeading; ++arrival) cap = std::min(cap, from_start(goal, arrival));
  if (cap < cost * (1 - 1e-9)) return fmt::format("the goal's distance is {:.9g}, not {:.9g}", cap, cost);

  return first_flaw<std::string>(ground, [&](Cell cell, int arrival) {
    std::optional<std::string> flaw;
    const double near = from_start(cell, arrival);
    if (near >= cap) return flaw;
    if (!(near >= 0)) return std::optional(fmt::format("the distance of {} is {}", to_string(cell), near));
    for_each_move(ground, cell, arrival, [&](Cell next, int way, double move) {
      const double far = from_start(next, way);
      if (std::min(far, cap) <= near + move + rounding(near, move)) return;
      flaw = fmt::format("a distance of {} is {:.9g}, but the move from {} gives {:.9g}", to_string(next), far,
                         to_string(cell), near + move);
    });
    return flaw;
  });
}

/// Every move costs something, so only the true costs are 0 at the goals and elsewhere equal to their best move.
std::optional<Judgement> check_turning_field(const Ground& ground, std::span<const Cell> goals,
                                             const ArrivalCosts& to_goal) {
  return first_flaw<Judgement>(ground, [&](Cell cell, int arrival) -> std::optional<Judgement> {
    if (!is_legal_arrival(ground, cell, arrival)) return std::nullopt;
    double best = std::ranges::count(goals, cell) > 0 ? 0 : kNoLimit;
    double slack = 0;
    for_each_move(ground, cell, arrival, [&](Cell next, int way, double move) {
      const double rest = to_goal(next, way);
      if (rest + move < best) std::tie(best, slack) = std::pair(rest + move, rounding(rest, move));
    });
    const double stated = to_goal(cell, arrival);
    if (stated == best || std::abs(stated - best) <= slack) return std::nullopt;
    return Judgement{.verdict = stated > best ? Verdict::suboptimal : Verdict::wrong_cost,
                     .reason = fmt::format("the field at {} says {:.9g}, but its best move costs {:.9g}",
                                           to_string(cell), stated, best),
                     .mark = cell};
  });
}

std::optional<double> cost_by_way_of(const Ground& ground, Cell from, Cell next, const ArrivalCosts& to_goal) {
  std::optional<double> least;
  for_each_move(ground, from, kNoHeading, [&](Cell end, int way, double move) {
    if (end == next) least = std::min(least.value_or(kNoLimit), move + to_goal(end, way));
  });
  return least;
}

}  // namespace pathproof::grid
