#pragma once

#include "input/json_document.h"
#include "spaces/grid/formats/map_file.h"

namespace pathproof::grid {

using Reader = MapFile(const Source& source, const std::filesystem::path& path, const ReadOptions& options);

/// read_json also takes the JSON that editors write.
Reader read_ascii, read_json, read_movingai_map, read_movingai_scenario, read_csv, read_tiled_xml, read_ros, read_godot;

/// The JSON that level editors write.
bool is_tiled(const JsonValue& root);
bool is_ldtk(const JsonValue& root);
using EditorReader = MapFile(const JsonValue& root, const std::filesystem::path& path, const ReadOptions& options);
EditorReader read_tiled_json, read_ldtk;

/// PNG or PGM.
MapFile read_picture(std::string_view bytes, const std::filesystem::path& path, const ReadOptions& options);

/// What a reader starts from: no grid, and the default rules.
MapFile blank_file(std::string name, const ReadOptions& options);
/// Adds the query that a file's start and goal make, if it has both.
MapFile with_marked_query(MapFile file);
/// A choice of walls that matches nothing would give a map on which any path passes.
void warn_if_open(MapFile& file, bool expects_walls);

}  // namespace pathproof::grid
