#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>
#include <vector>

#include "base/names.h"
#include "input/file_kind.h"
#include "input/other_formats.h"
#include "spaces/grid/formats/hints.h"
#include "spaces/grid/formats/legend.h"
#include "spaces/grid/scenario.h"

namespace pathproof::grid {

enum class InputFormat { ascii, json, movingai, scen, csv, tiled, ldtk, image, ros, godot };
inline constexpr Names<InputFormat, 10> kInputFormatNames{
    {"ascii", "json", "movingai", "scen", "csv", "tiled", "ldtk", "image", "ros", "godot"}};

/// For what neither the flags nor the file say. MovingAI maps have fixed tiles and rules, and take none.
struct MapDefaults {
  Rules rules;
  Legend legend;
  WallValues walls;
  HintTexts hints;
  /// From the folders above the one that says which numbers are walls or floor, and so weaker than that.
  Legend outer_legend;
};

struct ReadOptions {
  std::optional<InputFormat> format;
  /// These two win over what the file says.
  Legend legend;
  WallValues walls;
  /// False when the caller has its own query, so that a MovingAI map needs no scenario.
  bool wants_queries = true;
  MapDefaults defaults;
  HintTexts hints;
  Adviser advice_on;

  /// A legend that ranks below these options, less the digits that they make walls or floor against it.
  Legend overruled(Legend weaker) const;
  ReadOptions over_defaults() const;
};

/// What every reader gives.
struct MapFile {
  /// Printable.
  std::string name;
  GridScenario scenario;
  /// The file's own start and goal. With no list of queries, the two make the one query.
  std::optional<Cell> start;
  std::optional<Cell> goal;
  /// Where the nearest of several will do, the others.
  std::vector<Cell> other_goals;
  /// Where a level marks several starts, or several goals. That end is then unset, for a flag to give.
  std::vector<Cell> start_choices;
  std::vector<Cell> goal_choices;
  /// For that query, even when flags have to complete it.
  Expectation expect;
  std::vector<std::string> warnings;
  /// How the file was read, where it left a choice.
  std::vector<std::string> notes;
  /// Of "wall", "legend" and the hints, those that mean something in its format.
  std::vector<std::string_view> heeded{"wall", "legend", "floor"};

  /// It was made by a sensor, and so is full of specks.
  bool is_scan = false;

  void add_goal(Cell cell);
  Path marked_goals() const;

  /// These two put the name in front.
  template <class... Values>
  void warn(fmt::format_string<Values...> text, Values&&... values) {
    warnings.push_back(name + ": " + fmt::format(text, std::forward<Values>(values)...));
  }
  template <class... Values>
  void note(fmt::format_string<Values...> text, Values&&... values) {
    notes.push_back(name + ": " + fmt::format(text, std::forward<Values>(values)...));
  }
};

FileKind kind_of_file(const std::filesystem::path& path);

/// The map that a scenario is for. None if the scenario cannot be read or the map found.
std::optional<std::filesystem::path> map_of_scenario(const std::filesystem::path& path);
/// The scenario that gives a MovingAI map its queries, if it has one.
std::optional<std::filesystem::path> scenario_of_map(const std::filesystem::path& map);

/// Both of these throw InputError. `path` is where to look for a companion file.
MapFile read_map(const std::filesystem::path& path, const ReadOptions& options = {});
MapFile read_map_bytes(std::string bytes, const std::filesystem::path& path, const ReadOptions& options = {});

}  // namespace pathproof::grid
