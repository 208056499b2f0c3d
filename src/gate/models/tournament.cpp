#include "gate/models/tournament.h"
#include "gate/hits.h"

#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "base/text.h"
#include "gate/models/fitting.h"

namespace pathproof::inline gate {
namespace {

constexpr std::size_t kFittedFailures = 40;
constexpr std::size_t kFittedPasses = 40;
/// Tiny maps tell few faults apart, and large ones are slow.
constexpr std::size_t kSmallestFitted = 10;
constexpr std::size_t kLargestFitted = 400;

/// Of each sort of fresh query.
constexpr std::size_t kWanted = 24;
constexpr std::size_t kMostFreshQueries = 2500;
/// No run reaches the seeded maps from here on.
constexpr std::size_t kFirstFreshCase = 1'500'000'000;

/// Of so many fresh queries, on how many a prediction came true.
struct Rival {
  SearchModel model;
  /// Of the queries on which it and the leader have no outcome in common, those that went to each.
  Hits leader;
  std::size_t own_wins = 0;

  bool is_beaten() const { return leader.hits >= 6 && leader.hits >= 5 * own_wins; }
  bool is_routed() const { return leader.hits >= 12 && leader.hits >= 10 * own_wins; }
};

class Prediction {
 public:
  Prediction(const SearchModel& model, const SearchProblem& problem) : problem_(&problem) {
    for (int variant = 0; variant < kVariants; ++variant) outcomes_.push_back(run_model(model, problem, variant));
  }

  std::ptrdiff_t count(double outcome) const {
    return std::ranges::count_if(outcomes_, [&](double own) { return problem_->is_same(own, outcome); });
  }
  /// Stops at the first variant in common, which is usually the first.
  bool overlaps(const SearchModel& other) const {
    for (int variant = 0; variant < kVariants; ++variant) {
      if (count(run_model(other, *problem_, variant)) > 0) return true;
    }
    return false;
  }

 private:
  const SearchProblem* problem_;
  std::vector<double> outcomes_;
};

class Tournament {
 public:
  explicit Tournament(const Evidence& evidence)
      : evidence_(evidence),
        known_(
            std::make_shared<KnownMistakes>(with_common_mistakes(evidence.options().with_states().known_mistakes()))) {}

  Contest run() {
    samples_ = choose_samples();
    if (std::ranges::count(samples_, false, &ModelSample::passed) < 3) return {};
    const std::size_t fitted = samples_.size();
    Contest contest = play_round();
    // The first pass may hold no map that tells two models apart, but the round's own queries do.
    const bool knows_more = evidence_.experiments.is_live() && samples_.size() > fitted;
    if (!knows_more || (!contest.explanations.empty() && failures_.reach(0.9))) return contest;
    const Contest second = play_round();
    return second.explanations.empty() && !contest.explanations.empty() ? contest : second;
  }

 private:
  Contest play_round() {
    const Fitting fitting = fit_models(samples_, *known_, evidence_.options().standard.bound.value_or(1));
    if (fitting.models.empty() || fitting.models.front().coverage < 0.3) return {};
    leader_ = fitting.models.front().model;
    sound_ = fitting.sound;
    failures_ = passes_ = {};
    rivals_.clear();
    choose_rivals(fitting);
    evidence_.experiments.is_live() ? ask_fresh_queries() : take_unused_answers();
    return decide();
  }

  /// Passes from the maps of the failures, which a wrong model is likeliest to fail.
  std::vector<ModelSample> choose_samples() {
    Observations failures = of_size(evidence_.failures, kSmallestFitted, kLargestFitted);
    if (failures.size() < kFittedFailures / 2) failures = of_size(evidence_.failures, 1, kLargestExplained);
    // Half at most, where there is no port to ask and the others must test the winner.
    failures = sample_of(
        failures, evidence_.experiments.is_live() ? kFittedFailures : std::min(kFittedFailures, failures.size() / 2));
    for (const Observation* seen : failures) largest_ = std::max(largest_, seen->places());
    Observations passes = evidence_.passes;
    std::erase_if(passes, [&](const Observation* seen) {
      return !(seen->judgement.cost > 0) || std::ranges::count(failures, seen->scenario, &Observation::scenario) == 0;
    });
    std::vector<ModelSample> samples;
    for (const Observations& group : {failures, sample_of(passes, kFittedPasses)}) {
      for (const Observation* seen : group) {
        if (std::optional<ModelSample> sample = ModelSample::of(*seen, *known_)) samples.push_back(*std::move(sample));
        fitted_.push_back(seen);
      }
    }
    return samples;
  }

  /// For each cause of the leader: itself without that cause, and the best other models that lack it.
  void choose_rivals(const Fitting& fitting) {
    constexpr std::size_t kRivalsForACause = 3;
    for (const Cause cause : leader_.causes()) {
      if (leader_.causes().size() > 1) rivals_.push_back({leader_.without(cause, sound_)});
      std::vector<std::vector<Cause>> taken;
      for (const FittedModel& other : fitting.models) {
        const std::vector<Cause> causes = other.model.causes();
        if (taken.size() == kRivalsForACause || std::ranges::count(causes, cause) > 0 ||
            std::ranges::count(taken, causes) > 0)
          continue;
        taken.push_back(causes);
        rivals_.push_back({other.model});
      }
    }
  }

  bool has_enough() const {
    return failures_.tried >= kWanted && passes_.tried >= kWanted &&
           std::ranges::all_of(rivals_, [](const Rival& rival) { return rival.leader.tried >= kWanted; });
  }

  /// Gets the port's answer from `ask`, but only if the query can still teach something.
  template <class Ask>
  void consider(const SharedMap& map, const Query& query, Ask ask) {
    const std::optional<SearchProblem> problem = SearchProblem::of(map, query, *known_);
    const double optimum = problem ? run_model({}, *problem, 0) : kNoRoute;
    if (!problem || optimum == kNoRoute || optimum == 0) return;
    const Prediction own(leader_, *problem);
    // Where its ties decide, the leader predicts little.
    Hits* const sort = own.count(optimum) == kVariants ? &passes_ : own.count(optimum) <= 1 ? &failures_ : nullptr;
    std::vector<std::pair<Rival*, Prediction>> duels;
    for (Rival& rival : rivals_) {
      if (rival.leader.tried < kWanted && !own.overlaps(rival.model))
        duels.emplace_back(&rival, Prediction(rival.model, *problem));
    }
    if (duels.empty() && (sort == nullptr || sort->tried >= kWanted)) return;
    const std::optional<Observation> seen = ask();
    const std::optional<double> outcome = seen ? problem->outcome_of(*seen) : std::nullopt;
    if (!outcome) return;
    if (sort != nullptr) sort->add(own.count(*outcome) > 0 && seen->passed() == (sort == &passes_));
    for (const auto& [rival, other] : duels) {
      rival->leader.add(own.count(*outcome) > 0);
      rival->own_wins += other.count(*outcome) > 0 ? 1 : 0;
    }
    if (sort != &passes_ || !seen->passed()) samples_.push_back({*problem, *outcome, seen->passed()});
  }

  void ask_fresh_queries() {
    ExperimentRunner& experiments = evidence_.experiments;
    std::size_t considered = 0;
    for (std::size_t index = 0;
         index < kMostFreshQueries && considered < kMostFreshQueries && !has_enough() && experiments.is_open();
         ++index) {
      const Scenario fresh = evidence_.options().case_at(next_fresh_case_++).scenario;
      if (fresh.map->places() > largest_) continue;
      for (const Query& asked : fresh.queries) {
        const Query query = asked.bare();
        consider(fresh.map, query, [&] { return experiments.run({fresh.map, {query}}); });
        ++considered;
      }
    }
  }

  /// Recorded answers are all there is. Failures and passes go in the order asked, so that neither is favoured.
  void take_unused_answers() {
    Observations unused = evidence_.failures;
    unused.insert(unused.end(), evidence_.passes.begin(), evidence_.passes.end());
    std::ranges::sort(unused);
    for (const Observation* seen : sample_of(of_size(unused, kSmallestFitted, kLargestExplained), kMostFreshQueries)) {
      if (!has_enough() && std::ranges::count(fitted_, seen) == 0)
        consider(seen->map, seen->query, [&] { return std::optional(*seen); });
    }
  }

  std::string record() const {
    return fmt::format("on fresh maps, that predicted the exact {} in {} of {} failures and {} of {} passes",
                       evidence_.example.failure.query.is_for_a_path() ? "cost" : "answer", failures_.hits,
                       failures_.tried, passes_.hits, passes_.tried);
  }

  Explanation explanation_of(Cause cause) const {
    Hits duels;
    for (const Rival& rival : rivals_) {
      if (std::ranges::count(rival.model.causes(), cause) == 0)
        duels = {duels.tried + rival.leader.tried, duels.hits + rival.leader.hits};
    }
    const Hint hint{
        cause,
        fmt::format("it answers like a search that {}; {}{}", leader_.words(cause, *known_), record(),
                    duels.tried == 0 ? ""
                                     : fmt::format(", and {} of {} answers on which models of other causes differ",
                                                   duels.hits, duels.tried))};
    return {[hint, known = known_, model = leader_, mended = leader_.without(cause, sound_)](const Observation& seen) {
      const std::optional<ModelSample> sample =
          seen.places() > kLargestExplained ? std::nullopt : ModelSample::of(seen, *known);
      return sample && sample->matches(model) > 0 && sample->matches(mended) == 0 ? std::optional(hint) : std::nullopt;
    }};
  }

  Contest decide() const {
    const std::vector<Cause> causes = leader_.causes();
    Contest contest{.closest = failures_.reach(0.3) ? causes : std::vector<Cause>()};
    // Two mistakes can mimic more, so they must do better.
    const double share = leader_.mistakes() > 1 ? 0.85 : 0.75;
    // A model that is only near the port's fault still names its cause, if no other cause comes close.
    const bool is_far_ahead = leader_.mistakes() == 1 && !rivals_.empty() &&
                              std::ranges::all_of(rivals_, [](const Rival& rival) { return rival.is_routed(); });
    if (failures_.tried < 8 || !failures_.reach(is_far_ahead ? 0.5 : share) || !passes_.reach(share)) return contest;
    std::vector<Cause> level = causes;
    for (const Cause cause : causes) {
      bool has_won = true;
      for (const Rival& rival : rivals_) {
        if (std::ranges::count(rival.model.causes(), cause) > 0 || rival.is_beaten()) continue;
        has_won = false;
        std::ranges::copy_if(rival.model.causes(), std::back_inserter(level),
                             [&](Cause other) { return std::ranges::count(level, other) == 0; });
      }
      if (has_won) contest.explanations.push_back(explanation_of(cause));
    }
    if (contest.explanations.empty() && level.size() > 1)
      contest.draw = {level, fmt::format("a search that {} fits: {}. But no map told it from a model of another cause",
                                         leader_.words(causes.front(), *known_), record())};
    return contest;
  }

  const Evidence& evidence_;
  /// The explanations outlive the tournament, and share it.
  std::shared_ptr<const KnownMistakes> known_;
  Observations fitted_;
  std::vector<ModelSample> samples_;
  std::size_t next_fresh_case_ = kFirstFreshCase;
  /// Of the fresh maps. A fault that shows only on larger ones raises it.
  std::size_t largest_ = kLargestFitted;
  SearchModel leader_;
  SearchModel sound_;
  std::vector<Rival> rivals_;
  /// The fresh queries that the leader expected the port to fail, and to pass.
  Hits failures_;
  Hits passes_;
};

}  // namespace

Contest hold_contest(const Evidence& evidence) {
  const FailureKind kind = evidence.kind();
  const bool is_costly =
      kind.verdict == Verdict::suboptimal && !kind.out_and_back && !is_any_angle(evidence.options().standard.style);
  if (evidence.example.failure.query.is_for_a_path() ? !is_costly : is_breakdown(kind.verdict)) return {};
  return Tournament(evidence).run();
}

}  // namespace pathproof::gate
