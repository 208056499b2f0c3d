#include "suite/shared_port.h"

#include <utility>

namespace pathproof {
namespace {

constexpr int kMostHangs = 12;
constexpr int kMostDeaths = 300;

/// A time-out is too dear to wait for twice.
bool is_worth_confirming(const MapResult& map) {
  return std::any_of(map.queries.begin(), map.queries.end(), [](const QueryResult& query) {
    return !query.results.front().passed() && query.results.front().verdict != Verdict::timeout;
  });
}

}  // namespace

bool SharedPort::is_given_up() const {
  return breakdowns_.hangs >= kMostHangs || breakdowns_.deaths >= kMostDeaths;
}

Answer SharedPort::solve(Cell start, Cell goal) {
  if (is_given_up())
    return {.breakdown = Breakdown{Verdict::crash, "not asked: the port had broken down too often in this run"}};
  Answer answer = port_->solve(start, goal);
  if (answer.breakdown && answer.breakdown->ended_process)
    ++(answer.breakdown->verdict == Verdict::timeout ? breakdowns_.hangs : breakdowns_.deaths);
  return answer;
}

MapResult SharedPort::check(const std::string& file, const Scenario& scenario, CheckOptions options) {
  options.port = this;
  const std::string earlier = std::exchange(last_file_, file);
  if (scenario.wants_fresh_process) restart();
  MapResult first = check_scenario(scenario, options);
  if (earlier.empty() || scenario.wants_fresh_process || !is_live() || !is_worth_confirming(first)) return first;
  restart();
  options.on_search = nullptr;
  MapResult fresh = check_scenario(scenario, options);
  const auto port_passed = [](const QueryResult& query) { return query.results.front().passed(); };
  if (!std::all_of(fresh.queries.begin(), fresh.queries.end(), port_passed)) return fresh;
  first.needs_earlier = earlier;
  return first;
}

}  // namespace pathproof
