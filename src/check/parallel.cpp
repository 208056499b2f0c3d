#include "check/parallel.h"

#include <future>
#include <map>

namespace pathproof {
namespace {

constexpr double kCellQueriesWorthSplitting = 4e6;
constexpr std::size_t kQueriesPerThread = 8;

/// Queries to one goal stay together, since they share a flow field. Goals are dealt out in turn, because scenarios
/// run from short queries to long ones.
std::vector<std::vector<std::size_t>> deal(const std::vector<Query>& queries, std::size_t parts) {
  std::vector<std::vector<std::size_t>> hands(parts);
  std::map<Cell, std::size_t> part_of_goal;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    hands[part_of_goal.try_emplace(queries[i].goal, part_of_goal.size() % parts).first->second].push_back(i);
  }
  std::erase_if(hands, [](const auto& hand) { return hand.empty(); });
  return hands;
}

}  // namespace

bool is_worth_splitting(const Scenario& scenario, const CheckOptions& options, int jobs) {
  const std::size_t queries = scenario.queries.size();
  return jobs > 1 && options.port == nullptr && queries >= 2 * kQueriesPerThread &&
         static_cast<double>(queries * scenario.grid.costs().size()) >= kCellQueriesWorthSplitting;
}

MapResult check_in_parallel(const Scenario& scenario, const CheckOptions& options, int jobs) {
  if (!is_worth_splitting(scenario, options, jobs)) return check_scenario(scenario, options);
  const auto hands = deal(scenario.queries, std::min<std::size_t>(jobs, scenario.queries.size() / kQueriesPerThread));
  std::vector<std::future<MapResult>> parts;
  parts.reserve(hands.size());
  for (const std::vector<std::size_t>& hand : hands) {
    parts.push_back(std::async(std::launch::async, [&scenario, &options, &hand] {
      return check_queries(scenario, chosen_queries(scenario.queries, hand), options);
    }));
  }
  MapResult whole;
  std::vector<QueryResult> queries(scenario.queries.size());
  for (std::size_t part = 0; part < hands.size(); ++part) {
    whole = parts[part].get();
    for (std::size_t i = 0; i < hands[part].size(); ++i) queries[hands[part][i]] = std::move(whole.queries[i]);
  }
  whole.queries = std::move(queries);
  return whole;
}

}  // namespace pathproof
