#pragma once

#include "formats/json_document.h"
#include "formats/map_file.h"

// The JSON that level editors write.

namespace pathproof {

bool is_tiled(const JsonValue& root);
bool is_ldtk(const JsonValue& root);

using EditorReader = MapFile(const Source& source, const JsonValue& root, const std::filesystem::path& path,
                             const ReadOptions& options);
EditorReader read_tiled_json, read_ldtk;

}  // namespace pathproof
