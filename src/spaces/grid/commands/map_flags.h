#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "command/command.h"
#include "command/flags/query_flags.h"
#include "command/map_input.h"
#include "spaces/grid/formats/map_file.h"
#include "spaces/grid/model/grid_map.h"

namespace pathproof::grid {

/// The rules given as flags, which win over a file's.
class RuleFlags {
 public:
  Flags flags();
  Rules applied_to(Rules rules) const;
  /// For a rule that has no effect, such as one about diagonals on a 4-way map, unless a flag asked for just that.
  std::optional<std::string> idle_warning(const Rules& applied) const;

 private:
  std::vector<std::pair<std::string, std::string>> settings_;
};

/// What a folder's pathproof.json files say about grids. Throws InputError.
MapDefaults defaults_in(const FolderConfig& config);

/// How to read a map. Its functions log warnings, and throw InputError.
struct MapFlags {
  RuleFlags rules;
  ReadOptions read;
  bool snap = false;
  bool in_metres = false;
  /// A flag may then be meant for other files.
  bool is_for_suite = false;

  Flags reading_flags();
  /// Those, and --snap.
  Flags flags();

  /// The file as it stands, for choose_queries.
  MapFile load(MapInput& input, const QueryFlags& queries) const;
  /// Leaves the queries that the flags ask for, under the rules that they give. `name` is the file's.
  GridScenario choose_queries(MapFile file, const QueryFlags& queries, const std::string& name) const;
  /// Reads a typed place: as a cell, or under --metres in the frame of this map.
  std::function<Place(std::string_view)> place_parser(const GridScenario& scenario) const;

  enum class Need { ground, ends, queries };
  /// With whatever queries it has, or none. Unless they are needed whole, they lose their expectations.
  MapFile load_level(MapInput& input, Need need) const;

 private:
  MapFile read_and_log(MapInput& input, bool wants_queries) const;
  void refuse_conflicts(const GridScenario& scenario, const std::string& name) const;
  void apply_rules(GridScenario& scenario, const std::string& name) const;
};

/// Throws InputError if paths of this style cannot be judged on the map.
void require_priceable(const GridScenario& scenario, PathStyle style, const std::string& file);

}  // namespace pathproof::grid
