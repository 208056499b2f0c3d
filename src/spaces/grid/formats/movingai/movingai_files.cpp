#include "spaces/grid/formats/movingai/movingai.h"

#include <algorithm>
#include <string>

#include "input/files.h"

namespace pathproof::grid {
namespace {

namespace fs = std::filesystem;

/// The benchmark's deepest scenarios are in scenarios/mapf/scen-even.
constexpr int kBenchmarkDepth = 3;

/// Without a closing slash, so that each parent_path() goes up.
fs::path whole_folder_of(const fs::path& file) {
  std::error_code ignored;
  return fs::absolute(file, ignored).lexically_normal().parent_path();
}

/// The names of the folders that hold the other half of a benchmark.
std::vector<std::string> twins_of(const std::string& name) {
  if (name == "maps" || name == "map") return {"scenarios", "scens", "scen"};
  if (name == "scenarios" || name == "scens" || name == "scen") return {"maps", "map"};
  if (name.starts_with("scen-")) return {"mapf-map", "maps"};
  if (name.ends_with("-map")) return {name.substr(0, name.size() - 3) + "scen"};
  if (name.ends_with("-scen")) return {name.substr(0, name.size() - 4) + "map"};
  return {};
}

/// For a file in scenarios/mapf/even: maps/mapf/even, maps/mapf and maps.
std::vector<fs::path> twin_folders(const fs::path& file) {
  std::vector<fs::path> twins;
  fs::path folder = whole_folder_of(file);
  fs::path below;
  for (int level = 0; level < kBenchmarkDepth; ++level, folder = folder.parent_path()) {
    for (const std::string& name : twins_of(folder.filename().string())) {
      for (fs::path rest = below; !rest.empty(); rest = rest.parent_path())
        twins.push_back(folder.parent_path() / name / rest);
      twins.push_back(folder.parent_path() / name);
    }
    below = below.empty() ? folder.filename() : folder.filename() / below;
  }
  return twins;
}

}  // namespace

std::optional<fs::path> map_named_after(const fs::path& scenario) {
  if (!scenario.has_extension()) return std::nullopt;
  return first_file({fs::path(scenario).replace_extension(), fs::path(scenario).replace_extension(".map")});
}

std::vector<fs::path> maps_elsewhere(const fs::path& scenario, std::string_view named) {
  const std::string_view name = map_file_name(named);
  std::vector<fs::path> places;
  std::string from_root(named);
  std::ranges::replace(from_root, '\\', '/');
  fs::path root = whole_folder_of(scenario);
  for (int level = 0; level < kBenchmarkDepth && name != named; ++level) {
    root = root.parent_path();
    places.push_back(root / from_root);
  }
  for (const fs::path& twin : twin_folders(scenario)) places.push_back(twin / name);
  std::erase_if(places, [](const fs::path& place) { return !is_file(place); });
  return places;
}

std::vector<fs::path> scenarios_in_twin_folder(const fs::path& map) {
  std::vector<fs::path> found;
  for (const fs::path& twin : twin_folders(map))
    std::ranges::copy(scenarios_beside(twin / map.filename()), std::back_inserter(found));
  return found;
}

}  // namespace pathproof::grid
