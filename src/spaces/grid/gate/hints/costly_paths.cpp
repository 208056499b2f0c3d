#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "spaces/grid/cases/reshape.h"
#include "spaces/grid/gate/hints/faulty_search.h"
#include "spaces/grid/gate/hints/finders.h"

namespace pathproof::grid {
namespace {

constexpr std::size_t kLargestCompared = 2500;
constexpr std::size_t kSampleSize = 48;

struct Sample {
  const Observation* seen = nullptr;
  MoveTable table;
};

/// Failures, and as many passes from the same maps, which a wrong model would fail.
std::vector<Sample> choose_samples(const Evidence& evidence) {
  const Observations failures = sample_of(of_size(evidence.failures, 1, kLargestCompared), kSampleSize);
  Observations passes = evidence.passes;
  std::erase_if(passes, [&](const Observation* seen) {
    return !seen->judgement.cost || seen->start == seen->goal ||
           std::ranges::find(failures, seen->scenario, &Observation::scenario) == failures.end();
  });
  std::vector<Sample> samples;
  for (const Observations& group : {failures, sample_of(passes, 2 * kSampleSize)}) {
    for (const Observation* seen : group) {
      if (grid_of(*seen).is_open(start_of(*seen)) && grid_of(*seen).is_open(goal_of(*seen)))
        samples.push_back({seen, MoveTable(grid_of(*seen), rules_of(*seen))});
    }
  }
  return samples;
}

struct Fit {
  int failures = 0;
  int matched = 0;
  /// Passes that the model fails however it breaks ties.
  int refuted = 0;
  /// Of the variants that fail where the port did, the share with the very same cost.
  double exactness = 0;

  double score() const { return failures == 0 ? 0 : (matched + 0.1 * exactness) / (1.1 * failures + refuted); }
};

Fit fit_of(const FaultySearch& model, const std::vector<Sample>& samples) {
  Fit fit;
  for (const auto& [seen, table] : samples) {
    const double cost = seen->judgement.cost.value_or(0);
    int same = 0;
    for (int variant = 0; variant < FaultySearch::kVariants && (same == 0 || !seen->passed()); ++variant) {
      same += std::abs(model.cost(table, start_of(*seen), goal_of(*seen), variant) - cost) <= 1e-9 * cost ? 1 : 0;
    }
    if (seen->passed()) {
      fit.refuted += same == 0 ? 1 : 0;
      continue;
    }
    ++fit.failures;
    fit.matched += same > 0 ? 1 : 0;
    fit.exactness += static_cast<double>(same) / FaultySearch::kVariants;
  }
  return fit;
}

/// Returns how well the best of the faulty heuristics fits.
double compare_with_models(Evidence& evidence) {
  double best_heuristic = 0;
  const std::vector<Sample> samples = choose_samples(evidence);
  for (const FaultySearch& model : faulty_searches(cases_of(evidence).rules)) {
    const Fit fit = fit_of(model, samples);
    if (model.cause == kHeuristicCause) best_heuristic = std::max(best_heuristic, fit.score());
    if (fit.score() < 0.4 || fit.matched < 3) continue;
    evidence.add(model.cause, 0.35 + 0.58 * fit.score(),
                 fmt::format("{} of {} failures tried cost just the same under an A* that {}", fit.matched,
                             fit.failures, model.words));
  }
  return samples.empty() ? 1 : best_heuristic;
}

/// Whether the path is as cheap as can be up to the cell before the goal.
bool only_last_step_is_wrong(const Observation& seen) {
  GridOracle oracle(grid_of(seen), rules_of(seen));
  Path path = oracle.spelled_out(seen.answer, seen.start, seen.goal, PathStyle::cells).path;
  if (path.size() < 2) return false;
  path.pop_back();
  const Cell last = cell_at(path.back());
  const double optimum = oracle.ask(start_of(seen), last, false).cost.value_or(0);
  return walk_path(oracle.ground(), start_of(seen), last, path, PathStyle::waypoints).cost <= optimum * (1 + 1e-6);
}

void look_at_last_steps(Evidence& evidence) {
  Observations long_ones = of_size(evidence.failures, 1, kLargestCompared);
  std::erase_if(long_ones, [](const Observation* seen) { return seen->answer.path.size() < 8; });
  long_ones = sample_of(long_ones, 100);
  if (long_ones.size() < 8 || count_where(long_ones, only_last_step_is_wrong) < long_ones.size()) return;
  evidence.add(
      kEarlyStopCause, 0.92,
      fmt::format("each of {} long failing paths is optimal up to the cell before the goal", long_ones.size()));
}

bool is_rare(const Evidence& evidence) {
  return evidence.failures.size() * 20 < evidence.passes.size();
}

/// Makes every tile 64 times costlier, and adds one cheap tile out of reach. The best route stays the same, but a
/// heuristic shrinks to almost nothing beside the costs, whether or not it is scaled by the cheapest tile.
void silence_the_heuristic(Evidence& evidence, bool looks_like_a_heuristic) {
  const CaseOptions& cases = cases_of(evidence);
  // Turns, added lengths and blocked ends do not grow with the tiles, so the best route would change.
  if (cases.terrain == Terrain::none || cases.rules.charges_turns() || cases.rules.adds_to_diagonals() ||
      cases.rules.allow_blocked != AllowBlocked::none)
    return;
  int tried = 0;
  int now_passing = 0;
  for (const Observation* seen : sample_of(evidence.failures, 24)) {
    const Cell size{grid_of(*seen).width() + 2, grid_of(*seen).height() + 2};
    GridScenario scenario = padded(from_model(seen->alone()), {}, size);
    const std::optional<Observation> control =
        seen->places() > 8 * kLargestCompared ? std::nullopt : evidence.experiments.run(to_model(scenario));
    if (!control || control->passed()) continue;
    scenario.grid = recosted(scenario.grid, [](double cost) { return 64 * cost; });
    scenario.grid.set_cost(size - Cell{1, 1}, 1);
    const std::optional<Observation> again = evidence.experiments.run(to_model(scenario));
    if (!again || (!again->passed() && again->kind() != evidence.kind())) continue;
    ++tried;
    now_passing += again->passed() ? 1 : 0;
  }
  if (tried < 2) return;
  const std::string what =
      fmt::format("with costs scaled so that no heuristic matters, {} of {} failures pass", now_passing, tried);
  if (now_passing == tried) evidence.add(kHeuristicCause, looks_like_a_heuristic ? 0.68 : 0.5, what);
  if (2 * now_passing < tried && is_rare(evidence)) {
    evidence.add(
        kQueueCause, 0.54,
        fmt::format("{} of {} failures remain with costs scaled so that no heuristic matters, and failures are rare",
                    tried - now_passing, tried));
  }
}

void look_at_claims(Evidence& evidence) {
  const std::size_t mispriced = count_where(evidence.failures, [](const Observation& seen) {
    const double cost = seen.judgement.cost.value_or(0);
    return std::abs(seen.answer.claimed_cost.value_or(cost) - cost) > 1e-4 * cost;
  });
  if (mispriced * 10 >= evidence.failures.size() * 7) {
    evidence.add(
        kCostCause, 0.86,
        fmt::format("{} of {} costly paths also claim a cost that is not theirs", mispriced, evidence.failures.size()));
  }
  const auto has_terrain = [](const Observation& seen) {
    return std::ranges::any_of(grid_of(seen).costs(), [](double cost) { return cost != 1 && cost != kWall; });
  };
  if (evidence.failures.size() >= 50 && evidence.example.failure.places() <= 9 && evidence.all_failures(has_terrain)) {
    evidence.add(kCostCause, 0.64,
                 evidence.the_failures() + " are on maps with terrain, and a few cells of it are enough");
  }
}

}  // namespace

void compare_with_faulty_searches(Evidence& evidence) {
  if (evidence.kind().out_and_back) return;
  look_at_claims(evidence);
  if (is_any_angle(evidence.options().standard.style)) return silence_the_heuristic(evidence, true);
  look_at_last_steps(evidence);
  const bool looks_like_a_heuristic = compare_with_models(evidence) >= 0.3;
  silence_the_heuristic(evidence, looks_like_a_heuristic);
  // A turn that is priced wrongly fails as rarely as a broken queue.
  if (looks_like_a_heuristic || !is_rare(evidence) || cases_of(evidence).rules.charges_turns()) return;
  evidence.add(
      kQueueCause, 0.53,
      fmt::format("only {} of {} queries fail, and no overestimating heuristic that was tried fails on the same ones",
                  evidence.failures.size(), evidence.failures.size() + evidence.passes.size()));
}

}  // namespace pathproof::grid
