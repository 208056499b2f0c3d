#include "gate/lab.h"

namespace pathproof {

std::optional<Observation> Lab::run(const Scenario& scenario, Process process) {
  if (!is_open() || std::max(scenario.grid.width(), scenario.grid.height()) > options_.cases.max_side)
    return std::nullopt;
  if (process == Process::fresh) port_.restart();
  port_.hurry(std::min(patience_, std::max(seconds_left(), 0.25)));
  std::optional<Observation> seen = play(scenario, true);
  port_.hurry(std::nullopt);
  return seen;
}

std::optional<Observation> Lab::confirm(const Scenario& scenario) {
  port_.restart();
  return play(scenario, false);
}

std::optional<Observation> Lab::play(const Scenario& scenario, bool timed) {
  const auto lead_up = [&](const Query& query) {
    const std::optional<Breakdown> breakdown = port_.solve(query.start, query.goal).breakdown;
    return !(breakdown && breakdown->ended_process) && (!timed || is_open());
  };
  for (const Scenario& earlier : scenario.before) {
    port_.load(earlier.grid, earlier.rules);
    if (!std::all_of(earlier.queries.begin(), earlier.queries.end(), lead_up)) return std::nullopt;
  }
  Examiner examiner(port_, std::make_shared<Scenario>(scenario), options_.standard);
  if (!std::all_of(scenario.queries.begin(), scenario.queries.end() - 1, lead_up)) return std::nullopt;
  return examiner.ask(scenario.queries.back());
}

}  // namespace pathproof
