#pragma once

#include "gate/models/search_model.h"
#include "gate/models/search_problem.h"

namespace pathproof::inline gate {

/// Ports break ties and order neighbours in ways that are no mistakes, but that change which wrong answer they give. A
/// model is therefore run in several such variants.
inline constexpr int kVariants = 8;

/// The outcome of the model's answer, as SearchProblem defines it. Infinite where it finds no path.
double run_model(const SearchModel& model, const SearchProblem& problem, int variant);

}  // namespace pathproof::gate
