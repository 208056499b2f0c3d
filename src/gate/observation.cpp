#include "gate/observation.h"

namespace pathproof::inline gate {

Observer::Observer(Port& port, std::shared_ptr<const Scenario> scenario, const Standard& standard)
    : port_(port),
      scenario_(std::move(scenario)),
      map_(scenario_->map),
      oracle_(map_->make_oracle(standard.style, has_edits(scenario_->queries))),
      examiner_(port, *oracle_, standard) {
  port_.load(map_);
}

void Observer::make_edits(const Query& query) {
  examiner_.edit(query.edits);
  map_ = with_edits(map_, query.edits);
}

Answer Observer::lead_up_with(const Query& query) {
  make_edits(query);
  return port_.solve_query(query);
}

Observation Observer::ask(const Query& query) {
  make_edits(query);
  Observation seen{scenario_, map_, query, query.start};
  seen.reference = oracle_->ask_query(query, true);
  Trial trial = examiner_.ask(query, seen.reference);
  seen.goal = trial.goal;
  seen.answer = std::move(trial.as_given);
  seen.judgement = std::move(trial.judgement);
  seen.seconds = trial.micros / 1e6;
  if (seen.passed()) seen.reference.path = Path();
  return seen;
}

}  // namespace pathproof::gate
