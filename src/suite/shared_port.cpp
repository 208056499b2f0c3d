#include "suite/shared_port.h"

namespace pathproof::inline suite {
namespace {

constexpr int kMostHangs = 12;
constexpr int kMostDeaths = 300;
constexpr std::size_t kMostRemembered = 32;

/// A time-out is too slow to wait for twice.
bool is_worth_confirming(const MapResult& map) {
  return std::any_of(map.queries.begin(), map.queries.end(), [](const QueryResult& query) {
    return !query.results.front().passed() && query.results.front().verdict != Verdict::timeout;
  });
}

/// A failure of either process stands. The fresh one's is the same at any number of jobs, so it comes first. Returns
/// whether the used process failed in a way that the fresh one did not.
bool merge_results(SolverResult& used, SolverResult fresh) {
  if (fresh.passed()) return !used.passed();
  const bool differs = !used.passed() && used.verdict != fresh.verdict;
  if (differs) fresh.add_failure(kVerdictNames[used.verdict], "after other fixtures, " + used.reason);
  fresh.asked = fresh.asked && used.asked;
  used = std::move(fresh);
  return differs;
}

}  // namespace

bool SharedPort::is_given_up() const {
  return breakdowns_.hangs >= kMostHangs || breakdowns_.deaths >= kMostDeaths;
}

Answer SharedPort::solve_query(const Query& query) {
  if (is_given_up())
    return {.breakdown = Breakdown::not_asked(Verdict::crash, "the port had broken down too often in this run")};
  Answer answer = port_->solve_query(query);
  if (answer.ended_process())
    ++(answer.breakdown->verdict == Verdict::timeout ? breakdowns_.hangs : breakdowns_.deaths);
  return answer;
}

MapResult SharedPort::check(const std::string& file, const Scenario& scenario, CheckOptions options) {
  options.port = this;
  if (scenario.wants_fresh_process) restart();
  const std::vector<std::string> earlier = seen_;
  MapResult result = check_scenario(scenario, options);
  if (!earlier.empty() && is_live() && is_worth_confirming(result)) {
    restart();
    options.on_search = nullptr;
    MapResult fresh = check_scenario(scenario, options);
    for (std::size_t i = 0; i < result.queries.size(); ++i) {
      if (merge_results(result.queries[i].results.front(), std::move(fresh.queries[i].results.front())))
        result.needs_earlier = earlier;
    }
  }
  if (seen_.size() == kMostRemembered) seen_.erase(seen_.begin());
  seen_.push_back(file);
  return result;
}

}  // namespace pathproof::suite
