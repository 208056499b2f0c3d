#include "spaces/mesh/formats/godot/project.h"

#include "base/text.h"
#include "input/godot_file.h"
#include "spaces/mesh/formats/mesh_builder.h"

namespace pathproof::mesh {

GodotProject::GodotProject(const std::filesystem::path& scene, bool is_2d)
    : edge_connection_margin(is_2d ? 1 : 0.25), link_connection_radius(is_2d ? 4 : 1) {
  const std::optional<std::filesystem::path> folder =
      scene == "-" ? std::nullopt : folder_above_with("project.godot", scene);
  if (!folder || !is_file(*folder / "project.godot")) return;
  const Source source = Source::read(*folder / "project.godot");
  const std::string prefix = is_2d ? "2d/" : "3d/";
  bool is_navigation = false;
  for (std::string_view rest = source.text(); !rest.empty();) {
    const std::string_view line = trimmed(take_line(rest));
    if (line.starts_with('[')) is_navigation = line == "[navigation]";
    const std::size_t sign = line.find('=');
    if (!is_navigation || sign == std::string_view::npos) continue;
    const std::string_view key = trimmed(line.substr(0, sign));
    const std::string_view value = trimmed(line.substr(sign + 1));
    const auto distance = [&] { return source.parse_at(value, [&] { return parse_coordinate(value); }); };
    if (key == prefix + "use_edge_connections") uses_edge_connections = value != "false";
    if (key == prefix + "default_edge_connection_margin") edge_connection_margin = distance();
    if (key == prefix + "default_link_connection_radius") link_connection_radius = distance();
  }
}

}  // namespace pathproof::mesh
