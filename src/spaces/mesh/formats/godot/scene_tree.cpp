#include "spaces/mesh/formats/godot/scene_tree.h"

#include "base/text.h"
#include "spaces/mesh/formats/godot/binary.h"

namespace pathproof::mesh {
namespace {

/// A node's place can be written in several ways, and the outer scene's has the last word.
void forget_replaced_parts(const GodotSection& changes, GodotSection& settings) {
  if (changes.find("rotation_degrees")) settings.properties.erase("rotation");
  if (!changes.find("transform")) return;
  for (const char* part : {"position", "translation", "rotation", "rotation_degrees", "scale"})
    settings.properties.erase(part);
}

}  // namespace

const GodotSection* SceneNode::resource(std::string_view key) const {
  // An id means something only in the file that has it.
  const auto last = std::find_if(sections.rbegin(), sections.rend(),
                                 [&](const GodotSection* section) { return section->properties.contains(key); });
  const std::optional<GodotValue> reference = settings.find(key);
  return reference ? &(*last)->file->resource(*reference) : nullptr;
}

SceneTree::SceneTree(GodotFile& file) {
  add_scene(file, nodes_.emplace_back(), 0);
}

void SceneTree::add_scene(GodotFile& file, SceneNode& root, int depth) {
  constexpr int kDeepest = 64;
  if (depth > kDeepest) throw BadValue("a scene instances itself, or scenes are nested too deeply", "break the cycle");
  for (const GodotSection& section : file.sections()) {
    spend(sizeof(void*));
    if (section.kind != "node") continue;
    SceneNode* node = &root;
    if (section.attributes.contains("parent")) {
      const std::string path = section.attribute("parent") + '/' + section.attribute("name");
      for (const std::string_view name : split(path, '/')) node = &child_of(*node, name);
    } else if (depth == 0) {
      root.name = section.attribute("name");
    }
    if (const auto instance = section.attributes.find("instance"); instance != section.attributes.end()) {
      if (GodotFile* inner = open_instance(instance->second, file)) {
        add_scene(*inner, *node, depth + 1);
      } else {
        unread_.push_back(node);
      }
    }
    if (!section.type().empty()) node->type = section.type();
    spend(node->path.size() + node->type.size());
    node->sections.push_back(&section);
    forget_replaced_parts(section, node->settings);
    for (const auto& [key, value] : section.properties) {
      spend(sizeof(GodotSection::Values::value_type) + key.size());
      node->settings.properties.insert_or_assign(key, value);
    }
  }
}

SceneNode& SceneTree::child_of(SceneNode& parent, std::string_view name) {
  if (name.empty() || name == ".") return parent;
  SceneNode*& child = children_[{&parent, std::string(name)}];
  if (child != nullptr) return *child;
  child = &nodes_.emplace_back(SceneNode{.name = std::string(name), .parent = &parent});
  child->path = parent.path.empty() ? child->name : parent.path + '/' + child->name;
  spend(sizeof(SceneNode) + child->path.size());
  return *child;
}

GodotFile* SceneTree::open_instance(const GodotValue& reference, const GodotFile& owner) {
  const std::optional<std::filesystem::path> path = owner.find_file(reference);
  const std::string extension = path ? lower_case(path->extension().string()) : "";
  if (!path || (extension != ".tscn" && extension != ".scn" && extension != ".escn")) return nullptr;
  std::unique_ptr<GodotFile>& scene = scenes_[path->lexically_normal()];
  if (!scene) scene = std::make_unique<GodotFile>(godot_text_of(read_bytes(*path), *path), *path, godot_text_of);
  return scene.get();
}

/// A few small scenes that instance each other many times can make a tree of any size.
void SceneTree::spend(std::size_t bytes) {
  constexpr std::size_t kMostBytes = std::size_t{1} << 28;
  bytes_spent_ += bytes;
  if (bytes_spent_ > kMostBytes)
    throw BadValue("the scene's nodes are over the size limit of 256 MiB", "name a scene that has just the regions");
}

}  // namespace pathproof::mesh
