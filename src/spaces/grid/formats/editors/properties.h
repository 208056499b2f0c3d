#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

namespace pathproof::grid {

/// The properties of a tile, an object or a layer. What is set explicitly, at any level, wins over the default of a
/// class.
struct TileProperties {
  using Values = std::map<std::string, std::string>;

  Values own;
  Values defaults;
  /// Its classes whose defaults were not found.
  std::set<std::string> unknown_classes;

  /// Adds what this lacks, from what it inherits from.
  void inherit(const TileProperties& below) {
    own.insert(below.own.begin(), below.own.end());
    defaults.insert(below.defaults.begin(), below.defaults.end());
    unknown_classes.insert(below.unknown_classes.begin(), below.unknown_classes.end());
  }

  /// Visits each name once, with the value in force.
  void for_each(const std::function<void(const std::string& name, const std::string& value)>& visit) const {
    for (const auto& [name, value] : own) visit(name, value);
    for (const auto& [name, value] : defaults) {
      if (!own.contains(name)) visit(name, value);
    }
  }

  /// The value for this on that layer, or null. A default for which `is_blank` holds is passed over.
  const std::string* find(const std::string& name, const TileProperties& layer,
                          bool (*is_blank)(const std::string&) = nullptr) const {
    for (const Values* source : {&own, &layer.own, &defaults, &layer.defaults}) {
      const auto found = source->find(name);
      if (found == source->end()) continue;
      if (source == &own || source == &layer.own || is_blank == nullptr || !is_blank(found->second))
        return &found->second;
    }
    return nullptr;
  }
};

}  // namespace pathproof::grid
