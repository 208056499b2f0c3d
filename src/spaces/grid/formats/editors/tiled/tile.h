#pragma once

#include "spaces/grid/formats/editors/tiled/projection.h"

namespace pathproof::grid {

/// What a tileset says about all its tiles.
struct TilesetStyle {
  /// The file that holds the tileset.
  std::filesystem::path path;
  TiledElement::Handle element;
  /// Zero if the file does not say.
  Point tile_size;
  /// How far tiles are drawn from their place, in the pixels of their images.
  Point offset;
  /// Whether tile layers stretch the tiles to the cells, and whether stretching keeps their proportions.
  bool fits_grid = false;
  bool keeps_aspect = false;
  /// The grid on which collision shapes were drawn.
  Projection grid;

  static TilesetStyle of(TiledElement::Handle tileset, std::filesystem::path path);
};

struct TiledTile {
  const TilesetStyle* tileset = nullptr;
  /// Of its image. Zero if the file does not say.
  Point size;
  std::string class_name;
  /// What the tileset says about this tile, which old JSON gives in two parts.
  std::vector<TiledElement::Handle> entries;
  /// The objects that are its collision shapes.
  std::vector<TiledElement::Handle> shapes;

  void add_entry(const TiledElement::Handle& entry);
  Point size_or(Point fallback) const { return size.x > 0 && size.y > 0 ? size : fallback; }
};

/// A tile as it is drawn into a box on the screen: scaled, offset and flipped.
class TilePlacement {
 public:
  /// `gid` gives the flips, of which two are turns for a tile that is `in_hex`.
  TilePlacement(const TiledTile& tile, Gid gid, Point top_left, Point size, bool in_hex = false);

  /// From the pixels of the tile's image to the screen.
  Outline to_screen(Outline outline) const;
  /// The middle and the size of the image on the screen.
  Point centre() const { return centre_; }
  Point drawn_size() const;

 private:
  Gid gid_;
  /// Clockwise, after the flips.
  double turn_ = 0;
  Point image_size_;
  Point scale_;
  Point centre_;
};

}  // namespace pathproof::grid
