#include <fmt/format.h>

#include "base/text.h"
#include "input/scenario_file.h"
#include "input/values.h"
#include "spaces/mesh/formats/polyanya/polyanya.h"
#include "spaces/mesh/formats/readers.h"

namespace pathproof::mesh {
namespace {

bool is_named_as_mesh(std::string_view name) {
  return lower_case(name).ends_with(".mesh");
}

bool starts_as_polyanya_mesh(std::string_view text) {
  if (lower_case(text.substr(0, 4)) != "mesh") return false;
  // An edge list may begin with a node of that name, but has no line of one word.
  return trimmed(first_line_of(text)).size() == 4 && to_number(without_leading(text.substr(4)).substr(0, 1));
}

/// Only the map that it names tells it from a MovingAI scenario.
bool starts_as_polyanya_scenario(std::string_view text) {
  constexpr std::size_t kLongestLine = 1024;
  constexpr std::size_t kFewestFields = 7;
  const bool has_version = lower_case(text.substr(0, 7)) == "version";
  if (has_version) take_line(text);
  const std::vector<std::string_view> words = words_of(take_content(text).substr(0, kLongestLine));
  return (has_version || (words.size() >= kFewestFields && to_number(words[0]))) &&
         std::ranges::any_of(words, is_named_as_mesh);
}

MeshFile read_with_its_scenario(const Source& source, const std::filesystem::path& path, bool wants_queries) {
  MeshFile file;
  file.scenario.mesh = read_polyanya_mesh(source, file.notes);
  const auto scenario = wants_queries && path != "-" ? scenario_of_mesh(path) : std::nullopt;
  if (!scenario) return file;
  const Source queries = Source::read(*scenario);
  const std::string_view named = map_file_name(map_named_in(queries));
  if (lower_case(named) != lower_case(path.filename().string()))
    file.warnings.push_back(fmt::format("{}: this names another mesh, {}", queries.place(named), in_quotes(named)));
  file.scenario.queries = read_polyanya_queries(queries, file.warnings);
  file.notes.push_back(fmt::format("{}: took the queries from {}", source.name(), queries.name()));
  return file;
}

MeshFile read_with_its_mesh(const Source& scenario, const std::filesystem::path& path) {
  const std::string_view named = map_named_in(scenario);
  const std::optional<std::filesystem::path> found = map_beside(path, named);
  if (!found) {
    throw scenario.error(named, "cannot find the mesh " + in_quotes(map_file_name(named)),
                         path == "-" ? "name the scenario as a file, so that its folder is known"
                                     : "put it in the same folder as the scenario");
  }
  MeshFile file = read_mesh_text(read_bytes(*found), *found,
                                 [&](const Source& mesh) { return read_with_its_scenario(mesh, *found, false); });
  file.scenario.queries = read_polyanya_queries(scenario, file.warnings);
  return file;
}

}  // namespace

std::optional<std::filesystem::path> mesh_of_scenario(const std::filesystem::path& path) {
  if (lower_case(path.extension().string()) != ".scen") return std::nullopt;
  try {
    const Source scenario = Source::read(path);
    const std::string_view named = first_map_in(scenario);
    return is_named_as_mesh(named) ? map_beside(path, named) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::optional<std::filesystem::path> scenario_of_mesh(const std::filesystem::path& path) {
  if (!is_named_as_mesh(path.string())) return std::nullopt;
  for (const std::filesystem::path& scenario : scenarios_beside(path)) {
    // arena.scen may be for the grid that arena.mesh was made from, whose lengths are longer.
    if (scenario.stem() == path.filename() || mesh_of_scenario(scenario) == path) return scenario;
  }
  return std::nullopt;
}

bool is_polyanya(const FileHead& head) {
  return starts_as_polyanya_mesh(head.text) || starts_as_polyanya_scenario(head.text);
}

MeshFile read_polyanya(std::string bytes, const std::filesystem::path& path, const ReadOptions& options) {
  MeshFile file = read_mesh_text(std::move(bytes), path, [&](const Source& source) {
    const std::string_view text = without_leading(source.text());
    const bool is_scenario = lower_case(text.substr(0, 7)) == "version" || starts_as_polyanya_scenario(text);
    return is_scenario ? read_with_its_mesh(source, path) : read_with_its_scenario(source, path, options.wants_queries);
  });
  file.scenario.mesh.up = options.up;
  return file;
}

}  // namespace pathproof::mesh
