#pragma once

#include "formats/map_file.h"

namespace pathproof {

using Reader = MapFile(const Source& source, const std::filesystem::path& path, const ReadOptions& options);

Reader read_ascii, read_json, read_movingai_map, read_movingai_scenario;

/// Adds the query that a file's start and goal make, if it has both.
void add_marked_query(MapFile& file, const Expectation& expect);

}  // namespace pathproof
