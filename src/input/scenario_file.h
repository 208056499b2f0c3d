#pragma once

#include <array>
#include <optional>
#include <vector>

#include "input/source.h"

// The .scen files of the MovingAI benchmarks, which list queries for a map in another file. Polyanya's have the same
// form.

namespace pathproof::inline input {

/// One line of a scenario: bucket, map, and these. Version 0 has no width or height.
struct ScenarioLine {
  enum Field { width, height, start_x, start_y, goal_x, goal_y, length, field_count };

  std::string_view map;
  std::array<std::string_view, field_count> fields;
};

/// Its functions throw InputError.
class ScenarioLines {
 public:
  explicit ScenarioLines(const Source& source);

  bool has_sizes() const { return has_sizes_; }
  std::optional<ScenarioLine> next();

 private:
  const Source& source_;
  std::string_view rest_;
  bool has_sizes_ = true;
  std::size_t count_ = 0;
};

/// The map of a scenario's first query, as a view into its text. Empty if it has no query. Throws InputError.
std::string_view first_map_in(const Source& scenario);
/// The same, but it is an error unless the scenario names exactly one map.
std::string_view map_named_in(const Source& scenario);

/// Removes and returns the next line that is not blank, trimmed. At the end it gives an empty view.
std::string_view take_content(std::string_view& rest);

/// The last part of a map's path as a scenario writes it.
std::string_view map_file_name(std::string_view named);

/// `named` is the map's path as the scenario writes it.
std::optional<std::filesystem::path> map_beside(const std::filesystem::path& scenario, std::string_view named);
/// In the map's own folder. The likeliest comes first.
std::vector<std::filesystem::path> scenarios_beside(const std::filesystem::path& map);
/// The first of these that is a plain file.
std::optional<std::filesystem::path> first_file(const std::vector<std::filesystem::path>& places);

}  // namespace pathproof::input
