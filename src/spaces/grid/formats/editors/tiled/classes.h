#pragma once

#include "spaces/grid/formats/editors/properties.h"
#include "spaces/grid/formats/editors/tiled/element.h"

namespace pathproof::grid {

// The files in which Tiled keeps the defaults of classes, in project.cpp.

/// By the name of a class, and then its use: tile, object, layer, tileset or kUseAsProperty.
using ClassDefaults = std::map<std::string, std::map<std::string, std::shared_ptr<const TiledElement::Properties>>>;
/// Any class can be the type of a property.
inline constexpr const char* kUseAsProperty = "property";

/// The files that may define a map's classes, in groups from the likeliest: the projects of the nearest folder that has
/// any, a list of object types beside the map, and then the projects of each folder farther up.
std::vector<std::vector<std::filesystem::path>> class_files_of(const std::filesystem::path& map);

/// Reads a project or a list of object types. Throws InputError, but only warns of a list that a project names.
ClassDefaults read_class_file(const std::filesystem::path& path, std::vector<std::string>& warnings);

/// The default properties of classes. A map holds only the values that differ from them. The defaults are in other
/// files, which are read from the nearest outwards until the class is found.
class TiledClasses {
 public:
  /// `wanted` are the properties that flags name. With none, a project that cannot be read counts as none.
  TiledClasses(std::filesystem::path map, const std::set<std::string>& wanted)
      : map_(std::move(map)), wanted_(wanted), kept_members_(wanted) {}

  /// Where a property is itself of a class, the members that it leaves out have their defaults.
  TileProperties own_properties(const TiledElement& element);
  /// Adds the defaults that `properties` lack, if the class is meant for this `use`: tile, object, layer or tileset.
  void add_defaults(const std::string& name, const std::string& use, TileProperties& properties);
  /// The same, and the name as the property "class".
  void add_class(const std::string& name, const std::string& use, TileProperties& properties);
  /// Says where the defaults came from, if a class was met.
  void report(MapFile& file) const;

 private:
  /// Reads on until a file defines the class.
  bool is_defined(const std::string& name);
  void read_file(const std::filesystem::path& path);
  const TiledElement::Properties* defaults_of(const std::string& name, const std::string& use);
  void add_members(const std::string& prefix, const TiledElement::Properties& members, TileProperties& properties);

  std::filesystem::path map_;
  std::set<std::string> wanted_;
  /// The members of properties that get their defaults: those that are wanted, and a few more for messages to list.
  std::set<std::string> kept_members_;
  std::optional<std::vector<std::vector<std::filesystem::path>>> groups_;
  std::size_t groups_read_ = 0;
  ClassDefaults defaults_;
  /// The group that defines each class, and those from which a class was taken.
  std::map<std::string, std::size_t> group_of_;
  std::set<std::size_t> groups_used_;
  std::vector<std::string> warnings_;
};

}  // namespace pathproof::grid
