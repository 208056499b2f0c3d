#pragma once

#include <optional>

#include "model/answer.h"
#include "model/standard.h"
#include "spaces/mesh/judge/ground.h"

namespace pathproof::mesh {

/// The fault of a query's start or goal, or `found` if they have none.
Status status_of_ends(const Ground& ground, Place start, Place goal);

/// As Oracle::judge.
Judgement judge_answer(const Ground& ground, Place start, Place goal, const Answer& answer,
                       std::optional<double> optimum, const Standard& standard);

}  // namespace pathproof::mesh
