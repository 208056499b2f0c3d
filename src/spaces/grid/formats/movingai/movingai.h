#pragma once

#include "input/scenario_file.h"
#include "spaces/grid/formats/map_file.h"

namespace pathproof::grid {

// The text of a scenario, in movingai_scenario.cpp.

/// The width and height that its first query gives. None in version 0. Throws InputError.
std::optional<Cell> map_size_in(const Source& scenario);

/// Adds the scenario's queries to a file that holds its map. Throws InputError.
void read_scenario_queries(const Source& scenario, MapFile& file);

/// Whether the text starts as a scenario does that has no version line.
bool starts_with_scenario_query(std::string_view text);

/// Throws InputError unless `text`, a view into the source, is a whole number in this range.
int whole_field(const Source& source, std::string_view text, std::string_view what, int lowest, int highest);

// The files that may be a map and its scenario, as seen from each other, in movingai_files.cpp. The likeliest comes
// first.

/// `named`, the map's path as the scenario writes it, from the folders above the scenario, and then the folders that
/// the benchmark pairs with the scenario's.
std::vector<std::filesystem::path> maps_elsewhere(const std::filesystem::path& scenario, std::string_view named);
/// The last resort, for a pair of files that were renamed together.
std::optional<std::filesystem::path> map_named_after(const std::filesystem::path& scenario);

/// In the folder that the benchmark pairs with the map's, as scenarios/dao with maps/dao.
std::vector<std::filesystem::path> scenarios_in_twin_folder(const std::filesystem::path& map);

}  // namespace pathproof::grid
