#include "gate/notes/work.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/input_error.h"
#include "base/text.h"
#include "gate/explain.h"

namespace pathproof::inline gate {
namespace {

/// A weak heuristic, such as the straight line on a 4-way map, still saves more than a sixth on the guided queries.
constexpr double kBlindShare = 0.85;
constexpr std::size_t kFewestGuided = 20;
constexpr std::size_t kEnoughGuided = 500;
constexpr std::size_t kSmallestTelling = 30;

}  // namespace

std::uint64_t WorkMeter::expansions_of_astar(const Observation& seen) {
  if (seen.map != map_) {
    astar_.reset();
    oracle_ = seen.map->make_oracle(PathStyle::cells, false);
    map_ = seen.map;
    astar_ = options_->with_states().astar().prepare(*oracle_, {});
  }
  return astar_->solve_query(seen.query).expanded.value_or(0);
}

void WorkMeter::add(const Observation& seen) {
  const std::optional<double> limit = options_->max_work;
  if (!seen.passed() || !seen.query.is_for_a_path() || !options_->has_states()) return;
  if (limit && !seen.answer.expanded)
    throw InputError(
        "pathproof: error: --max-work needs \"expanded\" in every answer, and one lacks it\n  fix: count the places "
        "that the search takes from its queue, even where there is no path");
  if (!seen.answer.expanded || (!limit && (seen.places() < kSmallestTelling || guided_.queries >= kEnoughGuided)))
    return;
  const std::uint64_t astar = expansions_of_astar(seen);
  const auto add_to = [&](Sums& sums) {
    sums = {sums.queries + 1, sums.port + *seen.answer.expanded, sums.astar + astar,
            sums.reference + seen.reference.expanded};
  };
  add_to(all_);
  if (seen.reference.expanded >= kSmallestTelling && 3 * astar <= seen.reference.expanded && seen.group != kTrapsGroup)
    add_to(guided_);

  if (!limit || static_cast<double>(*seen.answer.expanded) <= *limit * static_cast<double>(astar)) return;
  const auto rank = [](const Observation& one) {
    return std::pair(one.places() < kSmallestTelling || !one.reference.cost, one.places());
  };
  if (example_ && rank(*example_) <= rank(seen)) return;
  example_ = seen;
  example_->scenario = std::make_shared<Scenario>(seen.alone());
  allowed_for_example_ = static_cast<std::uint64_t>(*limit * static_cast<double>(astar));
}

GateFailure WorkMeter::failure(double ratio) const {
  Standard standard = options_->standard;
  standard.max_expansions = allowed_for_example_;
  GateFailure failure = describe_failure(example_.value(), standard);
  failure.result.reason = fmt::format(
      "over {}, it expanded {} against the built-in A*'s {}: {:.2f} times as many, and --max-work is {}. On this one "
      "it {}",
      counted(all_.queries, "query", "queries"), all_.port, all_.astar, ratio, options_->max_work.value(),
      failure.result.reason);
  failure.count = failure.count_by_group[example_->group] = 1;
  failure.found_on = example_->map;
  failure.most_expansions = allowed_for_example_;
  return failure;
}

void WorkMeter::report(GateResult& result) const {
  if (guided_.queries >= kFewestGuided &&
      static_cast<double>(guided_.port) >= kBlindShare * static_cast<double>(guided_.reference)) {
    result.notes.push_back(
        {"blind",
         fmt::format(
             "on {} queries where A* expands {} {} and Dijkstra {}, the port expands {}, so its heuristic does nothing",
             guided_.queries, guided_.astar, result.space->places_noun, guided_.reference, guided_.port),
         options_->task == Task::path ? "--max-work" : ""});
  }
  if (!options_->max_work || all_.queries == 0) return;
  if (all_.port == 0 && all_.astar > 0)
    throw InputError(
        "pathproof: error: --max-work has nothing to judge: \"expanded\" is 0 in every answer\n  fix: count the places "
        "that the search takes from its queue");
  result.work_ratio = static_cast<double>(all_.port) / static_cast<double>(std::max<std::uint64_t>(all_.astar, 1));
  if (example_ && result.work_ratio > options_->max_work) result.failures.push_back(failure(*result.work_ratio));
}

}  // namespace pathproof::gate
