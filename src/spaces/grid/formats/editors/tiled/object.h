#pragma once

#include "spaces/grid/formats/editors/tiled/tilesets.h"

namespace pathproof::grid {

/// An object, over its template. Its outlines are on the screen, before the offset of its layer.
class TiledObject {
 public:
  /// `owner` is the file that holds it.
  TiledObject(TiledElement::Handle element, Tilesets& tilesets, const std::filesystem::path& owner,
              const Projection& projection);

  /// "start" or "goal" if its name or class is one of those, in any case. Otherwise empty.
  std::string own_end_name() const;
  /// The same, but an object with no class takes that of its tile.
  std::string end_name() const;
  /// With those of its template, its tile and its class.
  TileProperties properties() const;

  bool is_point() const { return shape_holder().has_shape("point"); }
  /// Null unless it is a tile object. The tile is blank if its tileset cannot be read.
  const TiledTile* tile() const;
  /// Of a tile object, this is its image; or on an isometric map, the ground at the foot of its image.
  Outline outline() const;
  /// For a tile object: where a shape in the pixels of its image is drawn.
  Outline place_tile_shape(const Outline& shape) const;

 private:
  const TiledElement& holder_of(std::string_view attribute) const;
  const TiledElement& shape_holder() const;
  /// With its flip bits.
  Gid gid() const;
  Tilesets& tile_source() const;
  std::string own_class() const;
  Point size() const;
  /// These three are about its position, before its rotation.
  TilePlacement placement() const;
  Outline tile_outline() const;
  Outline shape_outline() const;
  Outline rotated_and_moved(Outline outline) const;

  TiledElement::Handle element_;
  Tilesets& tilesets_;
  const Tilesets::Template* template_;
  const Projection& projection_;
};

}  // namespace pathproof::grid
