#include "gate/models/fitting.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "base/interrupt.h"

namespace pathproof::inline gate {
namespace {

constexpr std::array kWeights{1.01, 1.02, 1.03, 1.05, 1.1, 1.2, 1.3, 1.5, 2.0, 3.0, 5.0, 10.0};
/// Every candidate is tried on so many failures, in so many variants. The best of each set of causes go on to all.
constexpr std::size_t kScreeningFailures = 14;
constexpr int kScreeningVariants = 3;
constexpr std::size_t kFinalists = 8;
/// A second mistake must explain about three more failures to be worth having.
constexpr double kPenaltyForAMistake = 15;

class Fitter {
 public:
  Fitter(const std::vector<ModelSample>& samples, const KnownMistakes& known, double bound)
      : samples_(samples),
        known_(known),
        task_(samples.front().problem.query().task()),
        headings_(samples.front().problem.graph().headings()) {
    for (const ModelSample& sample : samples) {
      if (!sample.passed) failures_.push_back(&sample);
    }
    if (is_answered_by_a_path(task_)) sort_estimates(bound);
    if (sound_.empty()) sound_.emplace_back();
  }

  Fitting run() {
    std::vector<SearchModel> singles = too_high_;
    for (const SearchModel& base : sound_) add_each_mistake(base, singles);
    score(singles);
    if (!fitted_.empty() && fitted_.front().coverage < 0.93) score(pairs());
    return {fitted_, sound_.back()};
  }

 private:
  /// Into those that are a mistake on some sample's map and those that are not, without repeats.
  void sort_estimates(double bound) {
    std::vector<std::vector<double>> costs_to_go;
    costs_to_go.reserve(samples_.size());
    for (const ModelSample& sample : samples_)
      costs_to_go.push_back(sample.problem.graph().costs_to(sample.problem.goals()));
    std::set<double> sums;
    std::map<double, SearchModel> sound_by_sum;
    for (std::size_t which = 0; which < known_.estimates.size(); ++which) {
      const auto [sum, worst_ratio] = measure(which, costs_to_go);
      std::vector<double> weights{1};
      if (known_.estimates[which].is_often_weighted) {
        weights.push_back(bound);
        for (const double weight : kWeights) weights.push_back(weight);
      }
      for (const double weight : weights) {
        const double most = bound * (1 + 1e-6);
        const SearchModel model{which, weight, weight * worst_ratio > most, worst_ratio > most && weight < 1.04};
        if (!sums.insert(weight * sum).second) continue;
        if (model.overestimates) too_high_.push_back(model);
        if (!model.overestimates && (weight == 1 || weight == bound)) sound_by_sum[weight * sum] = model;
      }
    }
    for (const auto& [sum, model] : sound_by_sum) sound_.push_back(model);
  }

  /// Over all places of all samples: the sum of an estimate, and its largest ratio to the true cost.
  std::pair<double, double> measure(std::size_t which, const std::vector<std::vector<double>>& costs_to_go) const {
    double sum = 0;
    double worst_ratio = 0;
    for (std::size_t i = 0; i < samples_.size(); ++i) {
      const std::vector<double>& estimates = samples_[i].problem.estimates(which, SearchProblem::Aim::nearest_goal);
      for (std::size_t place = 0; place < estimates.size(); ++place) {
        sum += estimates[place];
        if (costs_to_go[i][place] != kNoRoute)
          worst_ratio = std::max(worst_ratio, std::abs(estimates[place]) / std::max(costs_to_go[i][place], 1e-9));
      }
    }
    return {sum, worst_ratio};
  }

  void add_each_mistake(const SearchModel& base, std::vector<SearchModel>& models) const {
    for (const SearchModel& model : with_each_slip(base, task_, headings_)) models.push_back(model);
    for (std::size_t pricing = 0; pricing < known_.pricings.size() && !base.pricing; ++pricing)
      models.emplace_back(base).pricing = pricing;
  }

  std::vector<SearchModel> pairs() const {
    std::vector<SearchModel> models;
    std::map<std::vector<Cause>, int> taken;
    for (const FittedModel& single : fitted_) {
      if (++taken[single.model.causes()] > 2) continue;
      add_each_mistake(single.model, models);
      for (const SearchModel& wrong : single.model.overestimates ? std::vector<SearchModel>() : too_high_) {
        SearchModel& pair = models.emplace_back(single.model);
        std::tie(pair.estimate, pair.weight, pair.overestimates) =
            std::tie(wrong.estimate, wrong.weight, wrong.overestimates);
        pair.weight_only_breaks_ties = wrong.weight_only_breaks_ties;
      }
    }
    return models;
  }

  static double log_chance(int matches, int variants) { return std::log((matches + 0.05) / (variants + 0.05)); }

  double screening_score(const SearchModel& model) const {
    const std::size_t count = std::min(failures_.size(), kScreeningFailures);
    double score = 0;
    std::size_t hits = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const int matches = failures_[i * failures_.size() / count]->matches(model, kScreeningVariants);
      score += log_chance(matches, kScreeningVariants);
      hits += matches > 0 ? 1 : 0;
      // Most candidates reproduce nothing.
      if (hits == 0 && i == count / 2) return -kNoRoute;
    }
    return score;
  }

  FittedModel full_score(const SearchModel& model) const {
    FittedModel fitted{model, -kPenaltyForAMistake * static_cast<double>(model.mistakes())};
    for (const ModelSample& sample : samples_) {
      const int matches = sample.matches(model);
      fitted.score += log_chance(matches, kVariants);
      if (!sample.passed && matches > 0) fitted.coverage += 1.0 / static_cast<double>(failures_.size());
    }
    return fitted;
  }

  void score(const std::vector<SearchModel>& candidates) {
    std::vector<FittedModel> screened;
    for (SearchModel model : candidates) {
      throw_if_interrupted();
      model.reopens = false;
      screened.push_back({model, screening_score(model)});
      // Whether it reopens seldom matters to a search with no estimate.
      model.reopens = true;
      if (model.estimate != 0 || model.slips.any()) screened.push_back({model, screening_score(model)});
    }
    std::ranges::stable_sort(screened, std::greater(), &FittedModel::score);
    std::map<std::vector<Cause>, std::size_t> taken;
    for (const FittedModel& one : screened) {
      if (one.score != -kNoRoute && ++taken[one.model.causes()] <= kFinalists) fitted_.push_back(full_score(one.model));
    }
    std::ranges::stable_sort(fitted_, std::greater(), &FittedModel::score);
  }

  const std::vector<ModelSample>& samples_;
  const KnownMistakes& known_;
  Task task_;
  std::size_t headings_;
  std::vector<const ModelSample*> failures_;
  /// The weakest estimate first.
  std::vector<SearchModel> sound_;
  std::vector<SearchModel> too_high_;
  std::vector<FittedModel> fitted_;
};

}  // namespace

std::optional<ModelSample> ModelSample::of(const Observation& seen, const KnownMistakes& known) {
  std::optional<SearchProblem> problem = SearchProblem::of(seen.map, seen.query, known);
  const std::optional<double> outcome = problem ? problem->outcome_of(seen) : std::nullopt;
  return outcome ? std::optional(ModelSample{*std::move(problem), *outcome, seen.passed()}) : std::nullopt;
}

int ModelSample::matches(const SearchModel& model, int variants) const {
  int count = 0;
  for (int variant = 0; variant < variants; ++variant)
    count += problem.is_same(run_model(model, problem, variant), outcome) ? 1 : 0;
  return count;
}

Fitting fit_models(const std::vector<ModelSample>& samples, const KnownMistakes& known, double bound) {
  return Fitter(samples, known, bound).run();
}

}  // namespace pathproof::gate
