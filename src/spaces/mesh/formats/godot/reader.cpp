#include <fmt/format.h>

#include "base/text.h"
#include "spaces/mesh/formats/godot/binary.h"
#include "spaces/mesh/formats/godot/links.h"
#include "spaces/mesh/formats/godot/margins.h"
#include "spaces/mesh/formats/godot/placement.h"
#include "spaces/mesh/formats/godot/project.h"
#include "spaces/mesh/formats/godot/regions.h"
#include "spaces/mesh/formats/objects.h"
#include "spaces/mesh/formats/readers.h"
#include "spaces/mesh/scale.h"

namespace pathproof::mesh {
namespace {

using SceneNodes = std::vector<const SceneNode*>;

/// --object takes a node's name or path, or that of a node above it.
MeshObject object_for(const SceneNode& node) {
  MeshObject object{{kept_name(node.label()), kept_name(node.name)}};
  for (const SceneNode* above = node.parent; above != nullptr; above = above->parent)
    object.outer_names.insert(object.outer_names.end(), {kept_name(above->path), kept_name(above->name)});
  return object;
}

std::string labels_of(const SceneNodes& nodes) {
  std::vector<MeshObject> objects(nodes.size());
  std::ranges::transform(nodes, objects.begin(), [](const SceneNode* node) { return MeshObject{{node->label()}}; });
  return names_of(objects);
}

class GodotSceneReader {
 public:
  GodotSceneReader(GodotFile& file, const std::filesystem::path& path) : path_(path), tree_(file) {}

  MeshFile read(const ReadOptions& options) && {
    const SceneNodes regions = choose_regions(options);
    is_2d_ = is_region_2d(*regions.front());
    if (std::ranges::any_of(regions, [&](const SceneNode* region) { return is_region_2d(*region) != is_2d_; }))
      throw BadValue("the scene has both 2D and 3D regions", "choose with --object, from " + labels_of(regions));
    const GodotProject project(path_, is_2d_);
    add_regions(regions, project);
    add_links(project);
    tell(file_.notes, "the travel and enter costs of {} are not judged: a path costs its length", priced_);
    tell(file_.warnings, "the scenes of {} are missing, or are imported models, so any region in them is left out",
         tree_.unread());
    tell(file_.warnings, "navigation that is part of the tiles of {} is not read",
         nodes_where([](const SceneNode& node) {
           return node.type.starts_with("TileMap") || node.settings.is_on("bake_navigation", false);
         }));
    return std::move(file_);
  }

 private:
  template <class Test>
  SceneNodes nodes_where(Test test) const {
    SceneNodes found;
    for (const SceneNode& node : tree_.nodes()) {
      if (test(node)) found.push_back(&node);
    }
    return found;
  }

  /// Says nothing if there are no nodes.
  void tell(std::vector<std::string>& messages, fmt::format_string<std::string> text, const SceneNodes& nodes) const {
    if (!nodes.empty()) messages.push_back(name_of(path_) + ": " + fmt::format(text, labels_of(nodes)));
  }

  /// Those that --object names, or else those that an agent with Godot's default settings would walk on.
  SceneNodes choose_regions(const ReadOptions& options) {
    const SceneNodes all = nodes_where(is_region);
    check_object_count(all.size());
    if (all.empty()) {
      throw BadValue("the scene has no navigation region, and navigation that is part of tiles is not read",
                     tree_.unread().empty()
                         ? "name a scene that has one, or its NavigationMesh or NavigationPolygon"
                         : "name the scene that has it; those of " + labels_of(tree_.unread()) + " could not be read");
    }
    std::vector<bool> is_chosen;
    if (options.objects.empty()) {
      for (const SceneNode* region : all)
        is_chosen.push_back(region->settings.is_on("enabled", true) && (layers_of(*region) & 1) != 0);
    } else {
      std::vector<MeshObject> objects(all.size());
      std::ranges::transform(all, objects.begin(), [](const SceneNode* region) { return object_for(*region); });
      is_chosen = choose_objects(objects, options, name_of(path_), file_.notes);
    }
    SceneNodes chosen;
    SceneNodes left_out;
    for (std::size_t i = 0; i < all.size(); ++i) (is_chosen[i] ? chosen : left_out).push_back(all[i]);
    if (chosen.empty())
      throw BadValue("every region is disabled, or is not on navigation layer 1",
                     "choose with --object, from " + labels_of(all));
    if (options.objects.empty())
      tell(file_.notes, "left out {}, being disabled or not on navigation layer 1; --object chooses", left_out);
    return chosen;
  }

  void add_regions(const SceneNodes& regions, const GodotProject& project) {
    MeshBuilder builder(Up::y);
    std::vector<Index> owners;
    SceneNodes empty;
    for (Index number = 0; number < regions.size(); ++number) {
      const SceneNode& region = *regions[number];
      const GodotSection* resource = resource_of_region(region);
      if (resource == nullptr || add_resource(*resource, placement_of(region, is_2d_), builder) == 0)
        empty.push_back(&region);
      const bool connects = project.uses_edge_connections && region.settings.is_on("use_edge_connections", true);
      owners.resize(builder.mesh().polygons.size(), connects ? number : kNone);
      layers_ |= layers_of(region);
      note_costs(region);
    }
    if (owners.empty())
      throw BadValue("no polygons are baked for " + labels_of(empty), "bake the region in Godot's editor, and save");
    tell(file_.warnings, "no polygons are baked for {}, so what the game bakes there is left out", empty);
    Mesh& mesh = file_.scenario.mesh = builder.take();
    const MarginJoins joins = join_within_margin(project.edge_connection_margin, owners, mesh);
    if (joins.widest_gap > scale_of(mesh).precision) {
      file_.notes.push_back(
          fmt::format("{0}: joined sides that are within Godot's edge connection margin of {1}, by moving them "
                      "together; the widest "
                      "gap was {2:.3g}, so Godot's own paths may need --precision {2:.3g}",
                      name_of(path_), project.edge_connection_margin, joins.widest_gap));
    }
    if (joins.contested.empty()) return;
    file_.warnings.push_back(
        fmt::format("{}: at {}, Godot joins sides that cannot share an edge here; line the regions up", name_of(path_),
                    name_of_point(joins.contested.front(), is_2d_, Up::y)));
  }

  void add_links(const GodotProject& project) {
    const SceneNodes links = nodes_where([&](const SceneNode& node) {
      return node.type == (is_2d_ ? "NavigationLink2D" : "NavigationLink3D") && node.settings.is_on("enabled", true);
    });
    if (links.empty()) return;
    GodotLinker linker(file_.scenario.mesh, is_2d_, project.link_connection_radius);
    SceneNodes elsewhere;
    SceneNodes loose;
    for (const SceneNode* link : links) {
      if ((layers_of(*link) & layers_) == 0) {
        elsewhere.push_back(link);
      } else if (linker.add(*link)) {
        note_costs(*link);
      } else {
        loose.push_back(link);
        file_.unattached_links.push_back(
            placement_of(*link, is_2d_).applied_to(godot_point(link->settings, "start_position", is_2d_)));
      }
    }
    tell(file_.notes, "left out {}, being on other navigation layers than the regions", elsewhere);
    tell(file_.warnings, "left out {}, as Godot does a link with an end too far from the mesh", loose);
  }

  void note_costs(const SceneNode& node) {
    if (node.settings.number("travel_cost", 1) != 1 || node.settings.number("enter_cost", 0) != 0)
      priced_.push_back(&node);
  }

  const std::filesystem::path& path_;
  SceneTree tree_;
  bool is_2d_ = false;
  /// Of the regions that are read.
  std::uint32_t layers_ = 0;
  SceneNodes priced_;
  MeshFile file_;
};

MeshFile read_lone_resource(const GodotFile& resource, const std::string& name, const ReadOptions& options) {
  const auto own = std::ranges::find(resource.sections(), "resource", &GodotSection::kind);
  const std::string type = resource.sections().front().attribute("type");
  if (!is_navigation_resource(type))
    throw BadValue("this resource has the type " + in_quotes(type),
                   "name a NavigationMesh, a NavigationPolygon, or a scene with a region");
  MeshBuilder builder(Up::y);
  if (own == resource.sections().end() || add_resource(*own, {}, builder) == 0)
    throw BadValue(fmt::format("no polygons are baked in this {}", type),
                   "bake its region in Godot's editor, and save");
  MeshFile file{{builder.take()}};
  join_within_margin(0, std::vector<Index>(file.scenario.mesh.polygons.size()), file.scenario.mesh);
  if (!options.objects.empty()) file.warnings.push_back(name + ": a resource has no regions, so --object is not used");
  return file;
}

bool is_scene(const GodotFile& file) {
  return file.sections().front().kind == "gd_scene";
}

/// Such a scene is a grid.
bool has_tiles(const GodotSection& section) {
  return section.kind == "node" && std::ranges::any_of(section.properties, [](const auto& property) {
           return property.first.ends_with("tile_data") || property.first == "tile_map_data";
         });
}

}  // namespace

bool is_godot_mesh(const FileHead& head) {
  const bool is_binary = is_binary_godot_file(head.bytes);
  const auto mentions = [&](std::string_view text) { return head.bytes.find(text) != std::string_view::npos; };
  const bool is_text = head.text.starts_with("[gd_") || (head.text.starts_with(';') && mentions("\n[gd_"));
  if (!is_binary && (!is_text || mentions("type=\"TileMap"))) return false;
  try {
    GodotFile file(godot_text_of(std::string(head.bytes), head.path), head.path, godot_text_of);
    if (!is_scene(file)) return is_navigation_resource(file.sections().front().attribute("type"));
    return (is_binary || std::ranges::none_of(file.sections(), has_tiles)) &&
           std::ranges::any_of(SceneTree(file).nodes(), is_region);
  } catch (const std::runtime_error&) {
    // The reader says what is wrong with it.
    return is_binary || (mentions("type=\"Navigation") && !mentions("tile_data") && !mentions("tile_map_data"));
  }
}

MeshFile read_godot_mesh(std::string bytes, const std::filesystem::path& path, const ReadOptions& options) {
  GodotFile godot(godot_text_of(std::move(bytes), path), path, godot_text_of);
  const std::string name = name_of(path);
  MeshFile file = about_file(name, [&] {
    return is_scene(godot) ? GodotSceneReader(godot, path).read(options) : read_lone_resource(godot, name, options);
  });
  const Mesh& mesh = file.scenario.mesh;
  about_file(name, [&] { check_mesh_size(mesh); });
  if (options.up != Up::y) file.warnings.push_back(name + ": Godot always has y up, so --up is not used");
  return file;
}

}  // namespace pathproof::mesh
