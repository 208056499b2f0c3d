#include "spaces/mesh/formats/gltf/nodes.h"

#include <fmt/format.h>

#include <algorithm>

#include "spaces/mesh/formats/gltf/accessors.h"

namespace pathproof::mesh {
namespace {

std::string gltf_name_of(const JsonValue& item) {
  const std::optional<JsonValue> name = item.find_filled("name");
  return name && name->is_string() ? kept_name(name->string()) : "";
}

/// Walks down the trees of nodes. It keeps a stack of its own, since a chain of bones may be very long.
class NodeWalk {
 public:
  NodeWalk(const JsonValue& root, const ReadOptions& options)
      : nodes_(root, "nodes"), meshes_(root, "meshes"), options_(options), is_visited_(nodes_.items().size()) {}

  void add_scene(const JsonValue& scene) {
    for (const JsonValue& reference : scene.items_at("nodes")) {
      // Scenes may share a tree.
      if (const std::size_t top = nodes_.index_in(reference); !is_visited_[top])
        add_tree({top, {}, with_name({}, scene)});
    }
  }

  /// For a file with no scenes.
  void add_everything() {
    std::vector<bool> is_child(nodes_.items().size());
    for (const JsonValue& node : nodes_.items()) {
      for (const JsonValue& child : node.items_at("children")) is_child[nodes_.index_in(child)] = true;
    }
    for (std::size_t node = 0; node < is_child.size(); ++node) {
      if (!is_child[node]) add_tree({node});
    }
    if (!is_child.empty()) return;
    for (const JsonValue& mesh : meshes_.items()) add({{{gltf_name_of(mesh)}}, mesh});
  }

  std::vector<PlacedMesh> take() { return std::move(placed_); }

 private:
  struct Visit {
    std::size_t node = 0;
    NodeTransform outer;
    std::vector<std::string> outer_names;
  };

  /// Only the names that --object asks for, or else one like a navigation mesh's, are worth handing down.
  std::vector<std::string> with_name(std::vector<std::string> names, const JsonValue& item) const {
    const std::string name = gltf_name_of(item);
    const bool is_wanted = options_.objects.empty()
                               ? names.empty() && is_named_like_a_navmesh(name)
                               : std::ranges::count(options_.objects, name) > std::ranges::count(names, name);
    if (is_wanted) names.push_back(name);
    return names;
  }

  void add_tree(Visit top) {
    std::vector<Visit> pending{std::move(top)};
    while (!pending.empty()) {
      const Visit visit = std::move(pending.back());
      pending.pop_back();
      const JsonValue& node = nodes_.items()[visit.node];
      if (is_visited_[visit.node])
        throw node.error({"this node has two parents, or is its own ancestor", "give each node one parent at most"});
      is_visited_[visit.node] = true;
      const NodeTransform transform = visit.outer.around(transform_of_node(node));
      if (const std::optional<JsonValue> reference = node.find_filled("mesh")) {
        const JsonValue& mesh = meshes_.named_by(*reference);
        add({{{gltf_name_of(node), gltf_name_of(mesh)}, visit.outer_names}, mesh, node, transform});
      }
      const std::vector<std::string> names = with_name(visit.outer_names, node);
      const std::vector<JsonValue> children = node.items_at("children");
      for (auto child = children.rbegin(); child != children.rend(); ++child)
        pending.push_back({nodes_.index_in(*child), transform, names});
    }
  }

  void add(PlacedMesh placed) {
    placed.mesh.parse_here([&] { check_object_count(placed_.size() + 1); });
    placed_.push_back(std::move(placed));
  }

  GltfList nodes_;
  GltfList meshes_;
  const ReadOptions& options_;
  std::vector<bool> is_visited_;
  std::vector<PlacedMesh> placed_;
};

}  // namespace

std::vector<PlacedMesh> placed_meshes(const JsonValue& root, const ReadOptions& options, const std::string& file_name,
                                      std::vector<std::string>& notes) {
  NodeWalk walk(root, options);
  const GltfList scenes(root, "scenes");
  if (scenes.items().empty()) {
    walk.add_everything();
  } else if (!options.objects.empty()) {
    for (const JsonValue& scene : scenes.items()) walk.add_scene(scene);
  } else {
    const std::optional<JsonValue> stated = root.find_filled("scene");
    const std::size_t scene = stated ? scenes.index_in(*stated) : 0;
    walk.add_scene(scenes.items()[scene]);
    if (scenes.items().size() > 1) {
      notes.push_back(fmt::format("{}: took scene {} of its {}; --object chooses a scene or a node by name", file_name,
                                  scene, scenes.items().size()));
    }
  }
  return walk.take();
}

}  // namespace pathproof::mesh
