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
  const auto goes_on = [&](const Answer& answer) {
    return !(answer.breakdown && answer.breakdown->ended_process) && (!timed || is_open());
  };
  for (const Scenario& earlier : scenario.before) {
    port_.load(earlier.grid, earlier.rules);
    for (const Query& query : earlier.queries) {
      if (!goes_on(port_.ask(query))) return std::nullopt;
    }
  }
  Examiner examiner(port_, std::make_shared<Scenario>(scenario), options_.standard);
  for (std::size_t i = 0; i + 1 < scenario.queries.size(); ++i) {
    if (!goes_on(examiner.lead_up_with(scenario.queries[i]))) return std::nullopt;
  }
  return examiner.ask(scenario.queries.back());
}

}  // namespace pathproof
