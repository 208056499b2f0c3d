#include "verify/illustrate.h"

namespace pathproof::inline verify {
namespace {

constexpr std::size_t kMostIllustrated = 3;

std::vector<std::size_t> worth_a_picture(const MapResult& map) {
  std::vector<std::size_t> chosen;
  std::size_t longest = 0;
  for (std::size_t i = 0; i < map.queries.size() && chosen.size() < kMostIllustrated; ++i) {
    if (!map.queries[i].passed()) chosen.push_back(i);
    if (map.queries[i].reference.cost > map.queries[longest].reference.cost) longest = i;
  }
  return chosen.empty() ? std::vector{longest} : chosen;
}

}  // namespace

void illustrate(const Scenario& scenario, CheckOptions options, MapResult& map) {
  // A port's answers cannot be had again, so its paths were kept.
  const std::size_t first_built_in = options.port == nullptr ? 0 : 1;
  options.port = nullptr;
  options.on_search = nullptr;
  options.certify = false;
  const std::vector<std::size_t> chosen = worth_a_picture(map);
  options.detailed_queries = chosen.size();
  options.keep_expanded_places = true;
  MapResult again = check_scenario({scenario.map, chosen_queries(scenario.queries, chosen)}, options);
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    QueryResult& query = map.queries[chosen[i]];
    query.illustrated = true;
    query.reference.path = std::move(again.queries[i].reference.path);
    for (std::size_t solver = 0; solver < again.solvers.size(); ++solver) {
      SolverResult& result = query.results[first_built_in + solver];
      result.path = std::move(again.queries[i].results[solver].path);
      result.polygons = std::move(again.queries[i].results[solver].polygons);
      result.area = std::move(again.queries[i].results[solver].area);
      result.expanded_places = std::move(again.queries[i].results[solver].expanded_places);
    }
  }
}

}  // namespace pathproof::verify
