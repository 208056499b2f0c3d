#include "gate/experiment_runner.h"
#include "verify/repeatability.h"

#include <algorithm>
#include <cassert>

namespace pathproof::inline gate {

std::optional<Observation> ExperimentRunner::run(const Scenario& scenario, Process process) {
  if (!is_open() || !options_.space->allows(*scenario.map)) return std::nullopt;
  const auto is_other_task = [&](const Query& query) { return query.task() != options_.task; };
  if (std::ranges::any_of(scenario.queries, is_other_task) ||
      std::ranges::any_of(scenario.before,
                          [&](const Scenario& earlier) { return std::ranges::any_of(earlier.queries, is_other_task); }))
    return std::nullopt;
  if (process == Process::fresh) restart();
  port_.hurry(patience_);
  std::optional<Observation> seen = play(scenario, true);
  if (seen) repeat(*seen, process);
  port_.hurry(std::nullopt);
  return seen;
}

std::optional<Observation> ExperimentRunner::confirm(const Scenario& scenario) {
  restart();
  std::optional<Observation> seen = play(scenario, false);
  if (seen) repeat(*seen, Process::fresh);
  return seen;
}

void ExperimentRunner::repeat(Observation& seen, Process process) {
  if (!demands_repeats_ || !seen.passed()) return;
  const Repeats repeats{kThoroughRepeats.in_this_process,
                        process == Process::fresh ? kThoroughRepeats.fresh_processes : 0};
  const std::optional<Change> change = find_change(port_, seen.map, seen.query, seen.answer, repeats);
  spent_ += repeats.in_this_process * calls_for(seen.answer, seen.places());
  if (!change || change->is_from_a_fresh_process) spent_ += (change ? 2 : repeats.fresh_processes) * kCallsForARestart;
  if (change) seen.fail_for(*change);
}

void ExperimentRunner::restart() {
  port_.restart();
  spent_ += kCallsForARestart;
}

std::optional<Observation> ExperimentRunner::play(const Scenario& scenario, bool keeps_to_budget) {
  assert(!scenario.queries.empty());
  const auto goes_on = [&](const Answer& answer, const Map& map) {
    spent_ += calls_for(answer, map.places(), patience_);
    return !answer.ended_process() && (!keeps_to_budget || is_open());
  };
  for (const Scenario& earlier : scenario.before) {
    port_.load(earlier.map);
    for (const Query& query : earlier.queries) {
      if (!goes_on(port_.ask(query), *earlier.map)) return std::nullopt;
    }
  }
  Observer observer(port_, std::make_shared<Scenario>(scenario), options_.standard);
  for (std::size_t i = 0; i + 1 < scenario.queries.size(); ++i) {
    if (!goes_on(observer.lead_up_with(scenario.queries[i]), *scenario.map)) return std::nullopt;
  }
  Observation seen = observer.ask(scenario.queries.back());
  spent_ += calls_for(seen.answer, seen.places(), patience_);
  return seen;
}

}  // namespace pathproof::gate
