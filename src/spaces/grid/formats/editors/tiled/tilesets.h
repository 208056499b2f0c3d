#pragma once

#include "base/non_copyable.h"
#include "spaces/grid/formats/editors/tiled/classes.h"
#include "spaces/grid/formats/editors/tiled/tile.h"

namespace pathproof::grid {

/// A map's tilesets and templates. One in another file is read when it is first needed.
class Tilesets : NonCopyable {
 public:
  /// The tilesets of a template have those of the map as their `parent`.
  Tilesets(const TiledElement& map, std::filesystem::path path, TiledClasses& classes, Tilesets* parent = nullptr);

  /// Throws if its tileset cannot be read. In these two, flip bits do not matter.
  const TiledTile& tile(Gid gid);
  /// For uses that can do without the tileset: gives a blank tile instead, and keeps the reason.
  const TiledTile& tile_or_blank(Gid gid);
  /// Why tile_or_blank() first had to.
  const std::optional<InputError>& first_failure() const { return first_failure_; }
  /// False if every tileset can be read, and none has a collision shape.
  bool may_have_shapes();

  TiledClasses& classes() const { return classes_; }
  /// Only those that are set on the tile itself.
  TileProperties own_properties(const TiledTile& tile) const;
  /// With those of its tileset and its class. Its class counts as a property named "class".
  TileProperties properties_of(const TiledTile& tile) const;
  void add_tileset_properties(const TiledTile& tile, TileProperties& properties) const;
  /// Visits the properties of every tileset and tile.
  void for_each_property(const std::function<void(const std::string& name, const std::string& value)>& visit);

  struct Template {
    TiledElement::Handle file;
    TiledElement::Handle object;
    /// In which the tile of its object is found.
    std::unique_ptr<Tilesets> tilesets;
  };
  /// Null for an object that has none. `owner` is the file that holds the object.
  const Template* template_of(const TiledElement& object, const std::filesystem::path& owner);
  const std::filesystem::path& path() const { return path_; }

 private:
  struct Tileset {
    TiledElement::Handle entry;
    TilesetStyle style;
    /// Stands for the tiles that the tileset does not list.
    TiledTile plain;
    std::map<Gid, TiledTile> tiles;
    std::optional<InputError> failure;
  };

  /// Sets its failure rather than throw.
  Tileset& loaded(Tileset& tileset);

  std::filesystem::path path_;
  TiledClasses& classes_;
  Tilesets* parent_;
  /// By their first gid.
  std::map<Gid, Tileset> tilesets_;
  std::map<std::filesystem::path, Template> templates_;
  std::optional<InputError> first_failure_;
  TilesetStyle blank_style_;
  TiledTile blank_{&blank_style_};
};

}  // namespace pathproof::grid
