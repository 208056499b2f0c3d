#include "spaces/grid/formats/editors/terrain.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "input/values.h"
#include "spaces/grid/formats/editors/choice.h"

namespace pathproof::grid {
namespace {

/// What Tiled gives a new member of a class.
bool is_unset_cost(const std::string& value) {
  return trimmed(value).empty() || to_number(trimmed(value)) == 0;
}

}  // namespace

std::optional<bool> truth_of_property(std::string_view value) {
  const std::string word = lower_case(trimmed(value));
  if (word == "true" || word == "yes") return true;
  if (word == "false" || word == "no" || word.empty()) return false;
  const std::optional<double> number = to_number(word);
  return number ? std::optional(*number != 0) : std::nullopt;
}

TerrainProperties::TerrainProperties(const ReadOptions& options) : walls_(options.walls) {
  const Hints hints = parse_hints(options.hints);
  for (const std::string& text : hints.wall_properties) {
    const std::size_t sign = text.find('=', 1);
    wall_properties_.push_back({text.substr(0, sign)});
    if (sign != std::string::npos) wall_properties_.back().wanted = text.substr(sign + 1);
  }
  cost_name_ = hints.cost_property;
}

bool TerrainProperties::WallProperty::means_wall(const std::string& value) const {
  if (wanted) {
    const auto is_wanted = [&](std::string_view text) {
      const std::string word = lower_case(trimmed(text));
      return word == lower_case(*wanted) || (to_number(word) && to_number(word) == to_number(*wanted));
    };
    // An enum with several values ticked is saved as a list of them.
    return is_wanted(value) || std::ranges::any_of(split(value, ','), is_wanted);
  }
  if (const std::optional<bool> truth = truth_of_property(value)) return *truth;
  throw BadValue(
      fmt::format("the property {} is {}, which is neither true nor false", in_quotes(name), in_quotes(value)),
      fmt::format("say which value is a wall: --wall-property {}=VALUE", printable(name)));
}

void TerrainProperties::note(const std::string& name, const std::string& value) {
  names_seen_.insert(name);
  for (WallProperty& wall : wall_properties_) {
    if (name == wall.name) wall.values_seen.insert(value);
  }
}

std::set<std::string> TerrainProperties::names() const {
  std::set<std::string> names{cost_name_};
  for (const WallProperty& wall : wall_properties_) names.insert(wall.name);
  names.erase("");
  return names;
}

TerrainProperties::Effect TerrainProperties::effect_of(const TileProperties& properties, const TileProperties& layer) {
  properties.for_each([&](const std::string& name, const std::string& value) { note(name, value); });
  Effect effect;
  for (const WallProperty& wall : wall_properties_) {
    if (const std::string* value = properties.find(wall.name, layer))
      effect.is_wall = wall.means_wall(*value) || effect.is_wall == true;
  }
  if (const std::string* cost = properties.find(cost_name_, layer, is_unset_cost);
      cost != nullptr && !cost_name_.empty()) {
    effect.cost =
        cost_of_value(parse_number(trimmed(*cost), "the cost " + in_quotes(cost_name_), -kNoLimit, kNoLimit), walls_);
  }
  return effect;
}

void TerrainProperties::note_unknown_classes(const TileProperties& properties, const TileProperties& layer,
                                             const Effect& effect) {
  if (effect.is_wall == true || (properties.unknown_classes.empty() && layer.unknown_classes.empty())) return;
  for (const std::string& name : names()) {
    if (name == "class" || properties.find(name, layer) != nullptr) continue;
    names_lacking_.insert(name);
    for (const TileProperties* owner : {&properties, &layer})
      unknown_classes_.insert(owner->unknown_classes.begin(), owner->unknown_classes.end());
  }
}

std::string TerrainProperties::unknown_classes_message() const {
  if (unknown_classes_.empty()) return "";
  return fmt::format(
      "found no definition of the {} {}, so any default for {} is left out; put the .tiled-project beside the map or "
      "above it, or set the property on the tiles, the objects or their layer",
      unknown_classes_.size() == 1 ? "class" : "classes", quoted_list(unknown_classes_), quoted_list(names_lacking_));
}

std::set<std::string> TerrainProperties::names_in_another_case() const {
  const std::set<std::string> wanted = names();
  std::set<std::string> others = names_seen_;
  std::erase_if(others, [&](const std::string& seen) {
    return wanted.contains(seen) || std::ranges::count(wanted, lower_case(seen), lower_case) == 0;
  });
  return others;
}

void TerrainProperties::require_all_seen(const std::function<std::string()>& listing) const {
  for (const std::string& name : names()) {
    if (names_seen_.contains(name)) continue;
    throw BadValue("no tile, layer or object has the property " + in_quotes(name),
                   (names_seen_.empty() ? "the map has no properties; pass --wall-layer NAME"
                                        : "name one of " + quoted_list(names_seen_)) +
                       listing());
  }
  for (const WallProperty& wall : wall_properties_) {
    const auto is_wall = [&](const std::string& value) { return wall.means_wall(value); };
    if (!wall.wanted || std::ranges::any_of(wall.values_seen, is_wall)) continue;
    throw BadValue(
        fmt::format("the property {} is nowhere {}", in_quotes(wall.name), in_quotes(*wall.wanted)),
        "name one of " + quoted_list(wall.values_seen) + "; a tile that lacks the property is no wall" + listing());
  }
}

bool looks_like_a_wall(const std::string& name, const std::string& value) {
  if (const std::optional<bool> truth = truth_of_property(value))
    return *truth ? is_named_like_a_barrier(name) : !value.empty() && is_named_like_floor(name);
  return is_named_like_a_barrier(value);
}

bool looks_like_a_cost(const std::string& name, const std::string& value) {
  const std::string word = lower_case(name);
  const double number = to_number(trimmed(value)).value_or(1);
  return (word.find("cost") != std::string::npos || word.find("weight") != std::string::npos) && number != 0 &&
         number != 1;
}

std::string list_other_sources(const PropertyValues& properties, std::size_t tiles_with_shapes) {
  constexpr std::size_t kMostValues = 6;
  std::string text = properties.empty() ? "" : "\n  The properties, for --wall-property NAME[=VALUE]:";
  for (const auto& [name, values] : properties | std::views::take(kMostListed)) {
    text += fmt::format("\n    {}: {}", in_quotes(name),
                        values.size() > kMostValues ? counted(values.size(), "value", "values") : quoted_list(values));
  }
  if (properties.size() > kMostListed) text += fmt::format("\n    and {} more", properties.size() - kMostListed);
  if (tiles_with_shapes == 0) return text;
  return text +
         fmt::format("\n  The collision shapes of {}: --wall-shapes adds them, and --wall-layer none leaves only them",
                     counted(tiles_with_shapes, "tile", "tiles"));
}

}  // namespace pathproof::grid
