#pragma once

#include <optional>
#include <string>
#include <utility>

#include "model/answer.h"
#include "model/expectation.h"
#include "model/standard.h"

namespace pathproof::inline judge {

// The part of a verdict that rests on costs alone, and so is the same in every space.

/// Equal costs that are summed from different steps (five of 1.4, seven of 1) differ by less than this share, so a
/// smaller difference never counts, even at a tolerance of 0.
inline constexpr double kRounding = 2e-12;

/// The largest cost that still counts as `cost`.
double with_tolerance(double cost, const Standard& standard);

/// For an answer with no path. `ends` is the fault of the query's start or goal, or `found` if they have none.
Judgement judge_refusal(Status reported, Status ends, std::optional<double> optimum);
/// Holds a legal path to its bound, and then to the cost that its solver claims.
Judgement judge_cost(double cost, std::optional<double> claimed, std::optional<double> reference_cost,
                     const Standard& standard);
/// A failure, if the solver claims a cost that is not the path's.
std::optional<Judgement> check_claim(double cost, std::optional<double> claimed, const Standard& standard);
/// A failure, if the search was over its budget of expansions or does not show that it was within it.
std::optional<Judgement> check_budget(std::optional<std::uint64_t> expanded, const Standard& standard);

/// Both with three decimals, or as many more as it takes to tell them apart.
std::pair<std::string, std::string> contrast(double first, double second);

/// Says how the reference's outcome differs from what the query expects, if it does.
std::optional<std::string> check_expectation(const Expectation& expect, const ReferenceResult& reference);

/// The reason for `reference_error`, which owns up.
std::string our_bug(const std::string& what);

}  // namespace pathproof::judge
