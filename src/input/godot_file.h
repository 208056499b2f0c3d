#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/non_copyable.h"
#include "input/source.h"

// Godot's text format, which scenes and resources share.

namespace pathproof::inline input {

/// One value, kept as its text until something asks what it holds. Those that ask throw InputError.
class GodotValue {
 public:
  GodotValue(const Source& source, std::string_view text) : source_(&source), text_(text) {}

  bool is_a(std::string_view type) const { return text_.starts_with(type); }
  std::string_view written() const { return text_; }
  /// A string without its quotes and escapes, or anything else as it is written.
  std::string text() const;
  double number() const;
  /// Of an array, or the arguments of a value such as Vector2(1, 2). A dictionary's keys and values take turns.
  std::vector<GodotValue> items() const;
  /// Those as numbers, of which there must be a multiple of `group`.
  std::vector<double> numbers(std::size_t group = 1) const;
  /// The same, for exactly so many.
  std::vector<double> exactly(std::size_t count) const;
  /// Of a dictionary.
  std::optional<GodotValue> find(std::string_view key) const;

  InputError error(const BadValue& bad) const { return source_->error(text_, bad); }

 private:
  const Source* source_;
  std::string_view text_;
};

class GodotFile;

/// A heading such as [node name="Map" type="TileMap"], and the properties under it.
struct GodotSection {
  using Values = std::map<std::string, GodotValue, std::less<>>;

  GodotFile* file = nullptr;
  std::string_view kind;
  Values attributes;
  Values properties;

  /// Empty if it is not there.
  std::string attribute(std::string_view name) const;
  /// Godot saves only what differs from the default.
  std::optional<GodotValue> find(std::string_view key) const;
  double number(std::string_view key, double fallback) const;
  bool is_on(std::string_view key, bool fallback) const;
  /// The properties that begin with `prefix`, without it.
  std::vector<std::pair<std::string_view, GodotValue>> under(std::string_view prefix) const;
  /// The class of a node or a resource.
  std::string type() const;
  /// From a 2D node's pixels to its parent's: the x axis, the y axis and the origin.
  std::array<double, 6> transform_2d() const;
};

/// A .tscn scene or a .tres resource, and the files that it refers to once they are asked for.
class GodotFile : NonCopyable {
 public:
  /// Makes text of a file that this one refers to. Without one, a binary file is refused.
  using Decoder = Source (*)(std::string bytes, const std::filesystem::path& path);

  /// Throws InputError, as does resource().
  GodotFile(Source source, std::filesystem::path path, Decoder decode = nullptr);

  const std::vector<GodotSection>& sections() const { return sections_; }
  bool is_from_godot_4() const { return is_from_godot_4_; }
  /// What a SubResource or an ExtResource of this file stands for.
  const GodotSection& resource(const GodotValue& reference);
  /// The file that an ExtResource stands for, if it can be found.
  std::optional<std::filesystem::path> find_file(const GodotValue& reference) const;

 private:
  const GodotSection& section_for(const GodotValue& reference) const;
  GodotFile& open(const GodotSection& external, const GodotValue& reference);

  Source source_;
  std::filesystem::path path_;
  Decoder decode_;
  std::vector<GodotSection> sections_;
  bool is_from_godot_4_ = false;
  /// By kind and id.
  std::map<std::pair<std::string_view, std::string>, const GodotSection*> resources_;
  std::map<const GodotSection*, std::unique_ptr<GodotFile>> opened_;
};

/// The nearest folder above `file` that has something of this name, such as project.godot.
std::optional<std::filesystem::path> folder_above_with(const std::string& name, const std::filesystem::path& file);

}  // namespace pathproof::input
