#include "spaces/grid/formats/editors/tiled/tilesets.h"

#include <fmt/format.h>

#include <algorithm>

#include "input/files.h"

namespace pathproof::grid {

Tilesets::Tilesets(const TiledElement& map, std::filesystem::path path, TiledClasses& classes, Tilesets* parent)
    : path_(std::move(path)), classes_(classes), parent_(parent) {
  for (const TiledElement::Handle& entry : map.children("tileset"))
    tilesets_[static_cast<Gid>(entry->whole("firstgid", 1, kGidBits))] = {entry};
}

Tilesets::Tileset& Tilesets::loaded(Tileset& tileset) {
  if (tileset.style.element || tileset.failure) return tileset;
  try {
    const TiledElement& entry = *tileset.entry;
    if (const std::optional<std::string> source = entry.attribute("source")) {
      const std::filesystem::path path = entry.parse_here([&] { return companion_of(path_, *source, "tileset"); });
      tileset.style = TilesetStyle::of(open_tiled_file(path), path);
    } else {
      tileset.style = TilesetStyle::of(tileset.entry, path_);
    }
    tileset.plain = {&tileset.style, tileset.style.tile_size};
    for (const TiledElement::Handle& tile : tileset.style.element->children("tile")) {
      const auto id = static_cast<Gid>(tile->whole("id", 0, kGidBits));
      tileset.tiles.try_emplace(id, tileset.plain).first->second.add_entry(tile);
    }
  } catch (const InputError& failure) {
    tileset.failure = failure;
  }
  return tileset;
}

const TiledTile& Tilesets::tile(Gid gid) {
  gid &= kGidBits;
  auto owner = tilesets_.upper_bound(gid);
  if (owner == tilesets_.begin())
    throw BadValue(fmt::format("tile {} is in no tileset", gid), "save the file again in Tiled");
  --owner;
  const Tileset& tileset = loaded(owner->second);
  if (tileset.failure) throw InputError(*tileset.failure);
  const auto found = tileset.tiles.find(gid - owner->first);
  return found == tileset.tiles.end() ? tileset.plain : found->second;
}

const TiledTile& Tilesets::tile_or_blank(Gid gid) {
  const auto after = tilesets_.upper_bound(gid & kGidBits);
  if (after == tilesets_.begin()) return blank_;
  const std::optional<InputError>& failure = loaded(std::prev(after)->second).failure;
  if (!failure) return tile(gid);
  std::optional<InputError>& first = (parent_ == nullptr ? this : parent_)->first_failure_;
  if (!first) first = failure;
  return blank_;
}

bool Tilesets::may_have_shapes() {
  const auto has_shapes = [](const auto& tile) { return !tile.second.shapes.empty(); };
  return std::ranges::any_of(tilesets_, [&](auto& entry) {
    const Tileset& tileset = loaded(entry.second);
    return tileset.failure || std::ranges::any_of(tileset.tiles, has_shapes);
  });
}

TileProperties Tilesets::own_properties(const TiledTile& tile) const {
  TileProperties properties;
  for (const TiledElement::Handle& entry : tile.entries) properties.inherit(classes_.own_properties(*entry));
  return properties;
}

void Tilesets::add_tileset_properties(const TiledTile& tile, TileProperties& properties) const {
  if (!tile.tileset->element) return;
  properties.inherit(classes_.own_properties(*tile.tileset->element));
  classes_.add_defaults(tile.tileset->element->text("class"), "tileset", properties);
}

TileProperties Tilesets::properties_of(const TiledTile& tile) const {
  TileProperties properties = own_properties(tile);
  classes_.add_class(tile.class_name, "tile", properties);
  add_tileset_properties(tile, properties);
  return properties;
}

void Tilesets::for_each_property(const std::function<void(const std::string&, const std::string&)>& visit) {
  for (auto& entry : tilesets_) {
    const Tileset& tileset = loaded(entry.second);
    if (tileset.failure) throw InputError(*tileset.failure);
    properties_of(tileset.plain).for_each(visit);
    for (const auto& tile : tileset.tiles) {
      TileProperties properties = own_properties(tile.second);
      classes_.add_class(tile.second.class_name, "tile", properties);
      properties.for_each(visit);
    }
  }
}

const Tilesets::Template* Tilesets::template_of(const TiledElement& object, const std::filesystem::path& owner) {
  const std::optional<std::string> reference = object.attribute("template");
  if (!reference) return nullptr;
  Template& found = templates_[owner.parent_path() / *reference];
  if (found.tilesets) return &found;
  const std::filesystem::path path = object.parse_here([&] { return companion_of(owner, *reference, "template"); });
  found.file = open_tiled_file(path);
  const std::vector<TiledElement::Handle> objects = found.file->children("object");
  if (objects.empty()) throw found.file->error({"this template has no object", "save it again in Tiled"});
  found.object = objects.front();
  found.tilesets = std::make_unique<Tilesets>(*found.file, path, classes_, this);
  return &found;
}

}  // namespace pathproof::grid
