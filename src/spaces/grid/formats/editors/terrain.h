#pragma once

#include <set>

#include "spaces/grid/formats/editors/properties.h"
#include "spaces/grid/formats/map_file.h"

namespace pathproof::grid {

/// None for a value that is neither true nor false.
std::optional<bool> truth_of_property(std::string_view value);

bool looks_like_a_wall(const std::string& name, const std::string& value);
bool looks_like_a_cost(const std::string& name, const std::string& value);

/// The values that each property takes on a map.
using PropertyValues = std::map<std::string, std::set<std::string>>;
/// Lines for an error: what could be the walls, beside the layers.
std::string list_other_sources(const PropertyValues& properties, std::size_t tiles_with_shapes);

/// What --wall-property and --cost-property make of the properties of a tile, an object or a layer.
class TerrainProperties {
 public:
  struct Effect {
    std::optional<bool> is_wall;
    /// Or kWall.
    std::optional<double> cost;

    bool matters() const { return is_wall == true || cost; }
  };

  /// The options must be merged with their defaults.
  explicit TerrainProperties(const ReadOptions& options);

  bool is_in_use() const { return !wall_properties_.empty() || !cost_name_.empty(); }
  /// The properties that the flags name.
  std::set<std::string> names() const;
  /// Of a tile or an object on that layer. Throws BadValue, as does require_all_seen().
  Effect effect_of(const TileProperties& properties, const TileProperties& layer);
  /// Keeps the classes that were not found, if their defaults could change this effect.
  void note_unknown_classes(const TileProperties& properties, const TileProperties& layer, const Effect& effect);
  /// What to say of those. Empty if there are none.
  std::string unknown_classes_message() const;
  /// Those that were seen, and differ from one that the flags name only in letter case.
  std::set<std::string> names_in_another_case() const;
  /// A mistyped name would leave a map with no walls, so each must have been noted or seen by effect_of.
  /// `listing` ends the error.
  void require_all_seen(const std::function<std::string()>& listing) const;
  void note(const std::string& name, const std::string& value);

 private:
  struct WallProperty {
    std::string name;
    /// None for a property that is true or false.
    std::optional<std::string> wanted;
    std::set<std::string> values_seen;

    bool means_wall(const std::string& value) const;
  };

  std::vector<WallProperty> wall_properties_;
  std::string cost_name_;
  WallValues walls_;
  std::set<std::string> names_seen_;
  std::set<std::string> unknown_classes_;
  std::set<std::string> names_lacking_;
};

}  // namespace pathproof::grid
