#pragma once

#include <optional>
#include <span>
#include <string>

#include "model/answer.h"
#include "spaces/grid/judge/ground.h"

namespace pathproof::grid {

// The certificate and the field check under a turn cost, where what is left to pay depends on how a cell was reached.

/// As check_certificate. `from_start` holds the cost of each arrival.
std::optional<std::string> check_turning_certificate(const Ground& ground, Cell start, Cell goal, double cost,
                                                     const ArrivalCosts& from_start);

/// Proves that `to_goal` is the optimum after every legal arrival. Returns the failure, if there is one.
std::optional<Judgement> check_turning_field(const Ground& ground, std::span<const Cell> goals,
                                             const ArrivalCosts& to_goal);

/// The least that is left to pay for an agent with no heading that first moves to `next`. None if it cannot.
std::optional<double> cost_by_way_of(const Ground& ground, Cell from, Cell next, const ArrivalCosts& to_goal);

}  // namespace pathproof::grid
