#pragma once

#include <vector>

#include "gate/models/faulty_search.h"

namespace pathproof::inline gate {

/// One of the port's answers, for models to reproduce.
struct ModelSample {
  SearchProblem problem;
  double outcome = 0;
  bool passed = false;

  /// None for an observation that no model could give.
  static std::optional<ModelSample> of(const Observation& seen, const KnownMistakes& known);
  /// In how many of its first so many variants a model gives this outcome.
  int matches(const SearchModel& model, int variants = kVariants) const;
};

struct FittedModel {
  SearchModel model;
  /// The logarithm of the chance that it gives all the samples' outcomes, less a penalty for each mistake. A model
  /// that gives many outcomes, so as to hit the right one, scores low.
  double score = 0;
  /// Of the failures, the share that some variant reproduces.
  double coverage = 0;
};

struct Fitting {
  /// The best first. Each has one or two mistakes.
  std::vector<FittedModel> models;
  /// With no mistake, and the estimate that comes closest to the true costs.
  SearchModel sound;
};

/// Tries every model with one mistake, and if none accounts for nearly all the failures, the best of those with a
/// second. There must be a failure among the samples.
Fitting fit_models(const std::vector<ModelSample>& samples, const KnownMistakes& known, double bound);

}  // namespace pathproof::gate
