#include "formats/folder_config.h"

#include "formats/json_parts.h"

namespace pathproof {
namespace {

std::vector<JsonValue> one_or_many(const JsonValue& value) {
  return value.is_array() ? value.items() : std::vector{value};
}

}  // namespace

void read_folder_config(const Source& source, const std::vector<std::string_view>& option_keys,
                        const std::function<void(std::string_view, const std::string&)>& check_option,
                        FolderConfig& config) {
  const JsonDocument document(source);
  const JsonValue root = document.root();
  require_format_one(root);
  std::vector<std::string_view> keys{"format", "rules", "legend", "wall", "exclude"};
  keys.insert(keys.end(), option_keys.begin(), option_keys.end());
  allow_only(root, keys);

  config.files.push_back(source.name());
  if (const auto rules = root.find("rules")) config.defaults.rules = read_rules(*rules, config.defaults.rules);
  if (const auto wall = root.find("wall")) config.defaults.walls = read_wall_values(*wall);
  if (const auto legend = root.find("legend")) {
    for (const auto& [tile, cost] : read_legend(*legend)) config.defaults.legend[tile] = cost;
  }
  if (const auto excludes = root.find("exclude")) {
    for (const JsonValue& pattern : one_or_many(*excludes)) config.excludes.push_back(pattern.string());
  }
  for (const std::string_view key : option_keys) {
    const std::optional<JsonValue> value = root.find(key);
    if (!value) continue;
    std::string text;
    for (const JsonValue& item : one_or_many(*value)) text += (text.empty() ? "" : ",") + item.scalar_text();
    value->parse_here([&] { check_option(key, text); });
    config.options[std::string(key)] = text;
  }
}

}  // namespace pathproof
