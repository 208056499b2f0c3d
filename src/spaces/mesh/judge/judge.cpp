#include "spaces/mesh/judge/judge.h"

#include <fmt/format.h>

#include "judge/costs.h"

#include "spaces/mesh/judge/tautness.h"

namespace pathproof::mesh {
namespace {

/// Of a whole path. Its length includes the costs of its links.
Tautness tautness_of(const Ground& ground, const Walk& walk) {
  Tautness whole{.length = walk.cost_of_links};
  for (const Stage& stage : walk.stages) {
    Tautness part = check_tautness(ground, stage);
    if (part.failure) return part;
    whole.length += part.length;
  }
  return whole;
}

/// For a goal that cannot be reached. Each engine has its own idea of the nearest place, so any will do.
Judgement judge_partial(const Ground& ground, Place start, const Path& path) {
  const Walk walk = walk_path(ground, start, std::nullopt, path);
  return walk.failure.value_or(Judgement{Verdict::no_path, walk.cost});
}

/// `stray` is the most by which moving each point within the precision could change the path's length.
Judgement judge_length(const Walk& walk, const Tautness& tautness, std::optional<double> claimed, double stray,
                       double optimum, Standard standard) {
  // A path may be under the optimum by the corners that the precision lets it cut. Any more shows a wrong reference.
  standard.style = walk.cost >= optimum - stray ? PathStyle::continuous : PathStyle::cells;
  // Rounded bends must not make a shortest path fail a bound.
  const double length = tautness.failure ? walk.cost : std::min(walk.cost, tautness.length);
  Judgement judgement = judge_cost(length, std::nullopt, optimum, standard);
  judgement.cost = walk.cost;
  if (!passes(judgement.verdict) || !claimed) return judgement;
  const double likeliest = std::clamp(*claimed, walk.cost, walk.highest_cost);
  if (std::abs(*claimed - likeliest) <= stray + likeliest * standard.claim_tolerance) return judgement;
  return check_claim(walk.cost, claimed, standard).value_or(judgement);
}

}  // namespace

Status status_of_ends(const Ground& ground, Place start, Place goal) {
  if (ground.locator().polygons_at(start).empty()) return Status::start_outside;
  return ground.locator().polygons_at(goal).empty() ? Status::goal_outside : Status::found;
}

Judgement judge_answer(const Ground& ground, Place start, Place goal, const Answer& answer,
                       std::optional<double> optimum, const Standard& standard) {
  const Status ends = status_of_ends(ground, start, goal);
  if (answer.status != Status::found) return judge_refusal(answer.status, ends, optimum);
  if (ends == Status::start_outside) {
    return {Verdict::illegal, std::nullopt,
            fmt::format("gave a path, but the start {} is off the mesh", ground.name_of(start)), start, kWrongStart};
  }
  if (!optimum && standard.allows_partial) return judge_partial(ground, start, answer.path);
  const Walk walk = walk_path(ground, start, goal, answer.path);
  if (walk.failure) return *walk.failure;
  if (!optimum) return judge_cost(walk.cost, std::nullopt, optimum, standard);

  const Tautness tautness = tautness_of(ground, walk);
  const double stray = 2 * ground.precision() * static_cast<double>(answer.path.size() + 2);
  Judgement judgement = judge_length(walk, tautness, answer.claimed_cost, stray, *optimum, standard);
  if (tautness.failure && !ground.mesh().rules.allows_slack && judgement.verdict != Verdict::reference_error) {
    judgement = *tautness.failure;
    judgement.cost = walk.cost;
  }
  if (*optimum > 0 || walk.cost == 0) judgement.shortest = {*optimum, *optimum > 0 ? walk.cost / *optimum : 1};
  return judgement;
}

}  // namespace pathproof::mesh
