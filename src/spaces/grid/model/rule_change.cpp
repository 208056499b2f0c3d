#include "spaces/grid/model/rule_change.h"

#include "spaces/grid/model/grid_oracle.h"
#include "spaces/grid/model/snap.h"

namespace pathproof::grid {
namespace {

/// With --snap, an expected cost is for the moved ends, but an expected block is for the ends as they are written.
std::vector<Query> queries_as_expected(const GridScenario& scenario, bool will_snap) {
  if (!will_snap) return scenario.queries;
  GridScenario snapped = scenario;
  snap_ends(snapped);
  for (std::size_t i = 0; i < snapped.queries.size(); ++i) {
    if (scenario.queries[i].expect.is_for_a_blocked_end()) snapped.queries[i] = scenario.queries[i];
  }
  return std::move(snapped.queries);
}

void check_as_written(GridScenario& scenario, const std::vector<std::size_t>& places, bool will_snap,
                      const std::string& condition) {
  const std::vector<Query> queries = chosen_queries(queries_as_expected(scenario, will_snap), places);
  GridOracle oracle(scenario.grid, scenario.rules.in_force(), has_edits(queries));
  oracle.ask_all(queries, false, 0, [&](std::size_t i, const ReferenceResult& answer) {
    const Expectation& expect = queries[i].expect;
    const std::optional<std::string> unmet = check_expectation(expect, answer);
    scenario.queries[places[i]].as_written = {answer.status, expect.kind != Expectation::Kind::waived,
                                              unmet ? condition + *unmet : answer.error};
  });
}

}  // namespace

bool change_rules(GridScenario& scenario, const Rules& rules, bool will_snap) {
  const bool changes = rules.in_force() != scenario.rules.in_force();
  std::vector<std::size_t> at_stake;
  for (std::size_t i = 0; i < scenario.queries.size(); ++i) {
    scenario.queries[i].is_under_other_rules = changes;
    const Expectation& expect = scenario.queries[i].expect;
    if (changes ? expect.kind != Expectation::Kind::unstated : will_snap && expect.is_for_a_blocked_end())
      at_stake.push_back(i);
  }
  if (!at_stake.empty())
    check_as_written(scenario, at_stake, will_snap, changes ? "under the file's own rules, " : "before --snap, ");
  scenario.rules = rules;
  bool waived = false;
  for (const std::size_t place : at_stake) {
    Expectation& expect = scenario.queries[place].expect;
    if (!changes || (expect.kind == Expectation::Kind::status && expect.status == Status::found)) continue;
    expect = {Expectation::Kind::waived};
    waived = true;
  }
  return waived;
}

}  // namespace pathproof::grid
