#pragma once

#include <deque>

#include "input/godot_file.h"

namespace pathproof::mesh {

/// A node as the game has it. An instanced scene may define it, and the scenes round that one may change it.
struct SceneNode {
  std::string name;
  /// From the root, which has an empty one.
  std::string path;
  /// Empty if it is in a scene that was not read.
  std::string type;
  const SceneNode* parent = nullptr;
  /// Its properties, with every change made.
  GodotSection settings;
  /// Those that say something of it, from the innermost scene out.
  std::vector<const GodotSection*> sections;

  /// What the property refers to, or null. Throws InputError.
  const GodotSection* resource(std::string_view key) const;
  const std::string& label() const { return path.empty() ? name : path; }
};

/// The nodes of a scene, with those of every scene that it instances or inherits from. The file must outlive it.
class SceneTree : NonCopyable {
 public:
  /// Throws InputError, or BadValue past a limit.
  explicit SceneTree(GodotFile& file);

  /// A parent comes before its children.
  const std::deque<SceneNode>& nodes() const { return nodes_; }
  /// The nodes whose scene is missing, or is a model that Godot imports.
  const std::vector<const SceneNode*>& unread() const { return unread_; }

 private:
  void add_scene(GodotFile& file, SceneNode& root, int depth);
  SceneNode& child_of(SceneNode& parent, std::string_view name);
  GodotFile* open_instance(const GodotValue& reference, const GodotFile& owner);
  void spend(std::size_t bytes);

  std::deque<SceneNode> nodes_;
  std::map<std::pair<const SceneNode*, std::string>, SceneNode*> children_;
  std::map<std::filesystem::path, std::unique_ptr<GodotFile>> scenes_;
  std::vector<const SceneNode*> unread_;
  std::size_t bytes_spent_ = 0;
};

}  // namespace pathproof::mesh
