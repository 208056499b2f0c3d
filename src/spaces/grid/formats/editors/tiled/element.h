#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/non_copyable.h"
#include "input/json_document.h"
#include "spaces/grid/formats/map_file.h"
#include "spaces/grid/path.h"

namespace pathproof::grid {

/// A tile's number across all tilesets. 0 is an empty cell.
using Gid = std::uint32_t;
using GidVisitor = std::function<void(Gid)>;
/// The bits above these say how a tile is flipped.
inline constexpr Gid kGidBits = 0x0FFFFFFF;
inline constexpr Gid kFlippedHorizontally = 0x80000000;
inline constexpr Gid kFlippedVertically = 0x40000000;
/// Swaps x and y, before the other two flips. On a hexagonal map it is a turn by 60 degrees instead.
inline constexpr Gid kFlippedDiagonally = 0x20000000;
/// Only on a hexagonal map.
inline constexpr Gid kTurnedByAThird = 0x10000000;

/// A part of a Tiled file, whether that was saved as XML or as JSON.
class TiledElement : public Interface {
 public:
  using Handle = std::shared_ptr<const TiledElement>;
  using Properties = std::map<std::string, std::string>;

  virtual std::optional<std::string> attribute(std::string_view name) const = 0;
  /// In the order of the file. `name` is as in XML: tileset, tile, object, chunk or objecttype; or layer, for layers of
  /// every kind. A template's object is among its objects.
  virtual std::vector<Handle> children(std::string_view name) const = 0;
  /// A part that occurs once, such as a tileset's "grid" or a tile's "objectgroup". Null if it is not there.
  virtual Handle child(std::string_view name) const = 0;
  /// For a layer: tilelayer, objectgroup, group or imagelayer.
  virtual std::string layer_kind() const = 0;
  /// The members of a class go by "property.member".
  virtual Properties properties() const = 0;
  /// The class of each property that has one.
  virtual Properties property_classes() const = 0;
  /// For an object: whether it is an ellipse, a point, a polygon, a polyline, a capsule or text.
  virtual bool has_shape(std::string_view shape) const = 0;
  /// Of an object's "polygon" or "polyline".
  virtual std::vector<Point> points(std::string_view shape) const = 0;
  /// For a tile layer or a chunk: its cells in row order, with their flip bits. Throws BadValue.
  virtual void read_cells(const GidVisitor& visit) const = 0;
  /// For a tile layer: whether it has cells that are in no chunk.
  virtual bool has_cells() const = 0;
  virtual InputError error(const BadValue& bad) const = 0;

  std::string text(std::string_view name) const { return attribute(name).value_or(""); }
  /// For a tile or an object.
  std::string class_name() const;
  /// These two need the attribute, unless there is a fallback.
  double number(std::string_view name, std::optional<double> fallback = std::nullopt) const;
  std::int64_t whole(std::string_view name, std::int64_t lowest, std::int64_t highest,
                     std::optional<std::int64_t> fallback = std::nullopt) const;

  /// Runs `parse`, and reports a BadValue from it at this element.
  template <class Parse>
  auto parse_here(Parse parse) const {
    return locating_faults(parse, [&](const BadValue& bad) { return error(bad); });
  }
};

/// A tileset, a template or a list of object types. The handle keeps the file open, and must outlive the handles of its
/// children.
TiledElement::Handle open_tiled_file(const std::filesystem::path& path);
TiledElement::Handle open_tiled_xml(Source source);
TiledElement::Handle open_tiled_json(Source source);

/// Decodes a layer's text as a stream, so that a visitor that throws stops a decompression bomb. These two throw
/// BadValue.
void decode_cells(std::string_view text, std::string_view encoding, std::string_view compression,
                  const GidVisitor& visit);
Gid parse_gid(std::string_view text);

/// A value that is an object gives a property for each member, as "name.member".
void add_json_property(const std::string& name, const JsonValue& value, TiledElement::Properties& found);

MapFile read_tiled_map(const TiledElement& map, const std::filesystem::path& path, const ReadOptions& options);

}  // namespace pathproof::grid
