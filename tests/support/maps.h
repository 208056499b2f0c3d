#pragma once

#include <random>
#include <string>

#include "spaces/grid/formats/map_file.h"
#include "spaces/grid/model/grid_map.h"
#include "spaces/grid/solvers/solvers.h"
#include "verify/check.h"

namespace pathproof::grid {

MapFile read_text(const std::string& text, const ReadOptions& options = {});
/// The message with which the text is refused, or "accepted".
std::string refusal_of(const std::string& text, const ReadOptions& options = {});
/// Its costs and ends, in the form that scenario_of takes.
std::string sketch_of(const MapFile& file);
/// An ASCII map with '/' between its rows.
GridScenario scenario_of(std::string rows, const Rules& rules = {});

/// Every combination of movement, corner rule, a range of diagonal costs, and charge.
std::vector<Rules> all_rules();
/// Walls and terrain of a random kind, with queries that mostly have open ends and accept any outcome.
GridScenario random_scenario(std::mt19937& random, int longest_side, int queries);
/// The same with, by chance, a larger agent, heights, links, and edits before the queries.
GridScenario random_world(std::mt19937& random, int longest_side, int queries);
/// A random world with, by chance, hexes, thin walls, added costs, a turn cost, blocked ends and several goals.
GridScenario random_mix(std::mt19937& random, int longest_side, int queries);
/// Square rooms, with a door in each wall.
Grid rooms(int side, int room);

CheckOptions options_for(const std::vector<std::string_view>& solvers, double weight = 1,
                         const SearchOptions& search = {});
CheckOptions every_solver(double weight = 1, const SearchOptions& search = {});
MapResult check_scenario(const GridScenario& scenario, const CheckOptions& options);
MapResult check_queries(const GridScenario& scenario, const std::vector<Query>& queries, const CheckOptions& options,
                        std::size_t threads = 1);
/// The map as it is when this query of the scenario is asked.
Grid grid_for(const GridScenario& scenario, const Query& query);
std::string json_map(const GridScenario& scenario, const std::string& comment = "");
/// The first failure with its map, or an empty string.
std::string first_failure(const GridScenario& scenario, const MapResult& result);

}  // namespace pathproof::grid
