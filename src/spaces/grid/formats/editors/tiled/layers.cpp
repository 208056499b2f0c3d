#include "spaces/grid/formats/editors/tiled/layers.h"

#include <fmt/format.h>

#include "base/text.h"
#include "input/files.h"
#include "spaces/grid/formats/grid_values.h"

namespace pathproof::grid {
namespace {

/// Keeps the width of any two cells apart within an int.
constexpr int kFarthest = 1'000'000'000;

Rect size_of(const TiledElement& element, Cell origin = {}) {
  const std::int64_t width = element.whole("width", 0, std::int64_t{1} << 40);
  const std::int64_t height = element.whole("height", 0, std::int64_t{1} << 40);
  element.parse_here([&] { check_grid_size(width, height); });
  return {origin, static_cast<int>(width), static_cast<int>(height)};
}

std::vector<TiledLayer::Patch> patches_of(const TiledElement::Handle& layer, const TiledElement& map) {
  std::vector<TiledLayer::Patch> patches;
  for (const TiledElement::Handle& chunk : layer->children("chunk")) {
    const auto along = [&](std::string_view axis) {
      return static_cast<int>(chunk->whole(axis, -kFarthest, kFarthest));
    };
    patches.push_back({chunk, size_of(*chunk, {along("x"), along("y")})});
  }
  if (is_infinite(map)) {
    // An empty layer has no chunk, but one that has cells outside any must not pass for empty.
    if (patches.empty() && layer->has_cells())
      throw layer->error({"the map is infinite, but this layer's cells are in no chunk", "save it again in Tiled"});
    return patches;
  }
  const Rect area = size_of(*layer);
  const Rect whole = size_of(map);
  if (!patches.empty() || area.end() != whole.end() || layer->number("x", 0) != 0 || layer->number("y", 0) != 0) {
    throw layer->error({fmt::format("this layer does not cover the {}x{} map exactly", whole.width, whole.height),
                        "save the file again in Tiled"});
  }
  return {{layer, area}};
}

void add_layers(const TiledElement& map, const TiledElement& owner, const TiledLayer& group, TiledClasses& classes,
                std::vector<TiledLayer>& layers) {
  for (const TiledElement::Handle& element : owner.children("layer")) {
    const std::string kind = element->layer_kind();
    TiledLayer layer{group.path + element->text("name"), element, kind == "tilelayer",
                     group.offset + Point{element->number("offsetx", 0), element->number("offsety", 0)},
                     classes.own_properties(*element)};
    classes.add_class(element->text("class"), "layer", layer.properties);
    layer.properties.inherit(group.properties);
    if (layer.has_tiles) layer.patches = patches_of(element, map);
    if (kind == "group") {
      layer.path += '/';
      add_layers(map, *element, layer, classes, layers);
    } else if (layer.has_tiles || kind == "objectgroup") {
      layers.push_back(std::move(layer));
    }
  }
}

}  // namespace

void TiledLayer::for_each_tile(const std::function<void(Cell, Gid)>& visit) const {
  for (const Patch& patch : patches) {
    const Rect& area = patch.area;
    const auto mismatch = [&](std::string_view how) {
      return BadValue(
          fmt::format("the data holds {} than the {}x{} cells that it should", how, area.width, area.height),
          "restore the file, or save it again in Tiled");
    };
    Cell cell;
    patch.element->parse_here([&] {
      patch.element->read_cells([&](Gid gid) {
        if (cell.y == area.height) throw mismatch("more");
        if ((gid & kGidBits) != 0) visit(projection.placed(area.origin + cell, shift), gid);
        if (++cell.x == area.width) cell = {0, cell.y + 1};
      });
      if (cell.y != area.height) throw mismatch("fewer");
    });
  }
}

std::size_t TiledLayer::count_tiles(const Rect& except) const {
  std::size_t count = 0;
  for_each_tile([&](Cell cell, Gid) { count += except.contains(cell) ? 0 : 1; });
  return count;
}

std::string TiledLayer::describe() const {
  const std::size_t count = element->children("object").size() + count_tiles();
  std::string text = has_tiles ? counted(count, "tile", "tiles") : counted(count, "object", "objects");
  properties.for_each([&](const std::string& name, const std::string& value) {
    if (value == "true") text += ", property " + in_quotes(name);
  });
  return text;
}

bool is_infinite(const TiledElement& map) {
  return map.text("infinite") == "1" || map.text("infinite") == "true";
}

std::vector<TiledLayer> layers_of(const TiledElement& map, const Projection& projection, TiledClasses& classes) {
  std::vector<TiledLayer> layers;
  if (!is_infinite(map)) size_of(map);
  add_layers(map, map, {}, classes, layers);
  std::size_t bytes = 0;
  for (TiledLayer& layer : layers) {
    layer.shift = projection.nearest_shift(layer.offset);
    layer.projection = projection;
    const auto is_far = [](const TiledLayer::Patch& patch) {
      return !Rect{}.widened(kFarthest / 4).contains(patch.area.origin);
    };
    if (projection.stagger != Hex::none && std::ranges::any_of(layer.patches, is_far))
      throw layer.element->error({"this layer has tiles too far from the origin", "remove them"});
    for (const TiledLayer::Patch& patch : layer.patches) bytes += sizeof(Gid) * patch.area.width * patch.area.height;
    if (bytes > kMaxFileBytes)
      throw layer.element->error({"the layers are over the size limit of 1 GiB after decompression", "split the map"});
  }
  return layers;
}

Rect cells_of(const TiledElement& map, const std::vector<TiledLayer>& layers) {
  if (!is_infinite(map)) return size_of(map);
  std::optional<Rect> filled;
  for (const TiledLayer& layer : layers)
    layer.for_each_tile([&](Cell placed, Gid) {
      const Rect cell{layer.projection.in_file(placed), 1, 1};
      filled = filled.value_or(cell).joined(cell);
    });
  if (!filled) throw map.error({"the map has no cells: it is infinite, and no layer has a tile", "paint some tiles"});
  map.parse_here([&] { check_grid_size(filled->width, filled->height); });
  return *filled;
}

Rect extent_of(const TiledElement& map, const Projection& projection, const Rect& cells) {
  if (!projection.is_staggered) return cells;
  Rect extent{projection.placed(cells.origin), 1, 1};
  // The outermost cells are in the two rows and columns at each corner.
  for (const Cell corner :
       {cells.origin, cells.end(), Cell{cells.origin.x, cells.end().y}, Cell{cells.end().x, cells.origin.y}}) {
    for_each_cell(Rect{corner}.widened(2).within(cells), [&](Cell cell) {
      extent = extent.joined({projection.placed(cell), 1, 1});
    });
  }
  map.parse_here([&] { check_grid_size(extent.width, extent.height); });
  return extent;
}

}  // namespace pathproof::grid
