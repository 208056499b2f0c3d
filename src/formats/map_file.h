#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/legend.h"
#include "formats/source.h"
#include "grid/names.h"
#include "grid/scenario.h"

namespace pathproof {

enum class InputFormat { ascii, json, movingai, scen };
inline constexpr Names<InputFormat, 4> kInputFormatNames{{"ascii", "json", "movingai", "scen"}};

/// For what neither the flags nor the file say. MovingAI maps have fixed tiles and rules, and take none.
struct MapDefaults {
  Rules rules;
  Legend legend;
  WallValues walls;
};

struct ReadOptions {
  std::optional<InputFormat> format;
  /// These two win over what the file says.
  Legend legend;
  WallValues walls;
  /// False when the caller has its own query, so that a MovingAI map needs no scenario.
  bool wants_queries = true;
  MapDefaults defaults;

  ReadOptions over_defaults() const {
    ReadOptions merged = *this;
    merged.legend.insert(defaults.legend.begin(), defaults.legend.end());
    if (!walls) merged.walls = defaults.walls;
    return merged;
  }
};

/// What every reader gives.
struct MapFile {
  Scenario scenario;
  /// The file's own start and goal. With no list of queries, the two make the one query.
  std::optional<Cell> start;
  std::optional<Cell> goal;
  /// For that query, even when flags have to complete it.
  Expectation expect;
  std::vector<std::string> warnings;
};

bool has_map_extension(const std::filesystem::path& path);
/// The map that a scenario is for. None if the scenario cannot be read or the map found.
std::optional<std::filesystem::path> map_of_scenario(const std::filesystem::path& path);

/// Both of these throw InputError. `path` is where to look for a companion file.
MapFile read_map(const std::filesystem::path& path, const ReadOptions& options = {});
MapFile read_map(const Source& source, const std::filesystem::path& path, const ReadOptions& options = {});

}  // namespace pathproof
