#include "spaces/grid/formats/editors/godot/scene.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <yaml-cpp/binary.h>

#include "spaces/grid/formats/editors/choice.h"

namespace pathproof::grid {
namespace {

/// Cells are saved as 16-bit numbers, the low half of a larger one first.
using Halves = std::vector<std::uint16_t>;

Halves halves_of_integers(const GodotValue& value, std::size_t per_cell) {
  Halves halves;
  for (const double number : value.numbers(per_cell)) {
    if (std::abs(number) > 0x1p32)
      throw value.error({"a number here does not fit in 32 bits", "save the scene again in Godot"});
    const auto bits = static_cast<std::uint32_t>(static_cast<std::int64_t>(number));
    halves.insert(halves.end(), {static_cast<std::uint16_t>(bits), static_cast<std::uint16_t>(bits >> 16)});
  }
  return halves;
}

/// Without the version that they begin with.
Halves halves_of_bytes(const GodotValue& value) {
  constexpr std::size_t kBytesPerCell = 12;
  const std::vector<GodotValue> items = value.items();
  if (items.empty()) return {};
  std::vector<unsigned char> bytes;
  if (items.front().is_a("\"")) {
    bytes = YAML::DecodeBase64(items.front().text());
  } else {
    for (const GodotValue& item : items)
      bytes.push_back(static_cast<unsigned char>(std::clamp(item.number(), 0.0, 255.0)));
  }
  if (bytes.size() % kBytesPerCell != 2 || bytes[0] != 0 || bytes[1] != 0)
    throw value.error(
        {"these cells are damaged, or in the format of a later Godot", "restore the scene, or save it in Godot 4"});
  Halves halves;
  for (std::size_t i = 2; i < bytes.size(); i += 2)
    halves.push_back(static_cast<std::uint16_t>(bytes[i] | bytes[i + 1] << 8));
  return halves;
}

Cell pair_at(const Halves& halves, std::size_t first) {
  return {static_cast<std::int16_t>(halves[first]), static_cast<std::int16_t>(halves[first + 1])};
}

/// Each is its place, a tile with three flips in its top bits, and from format 1 on, the place in an atlas.
std::map<Cell, TileId> cells_of_godot_3(const GodotValue& data, bool has_atlas) {
  const std::size_t integers = has_atlas ? 3 : 2;
  const Halves halves = halves_of_integers(data, integers);
  std::map<Cell, TileId> cells;
  for (std::size_t i = 0; i < halves.size(); i += 2 * integers) {
    const int high = halves[i + 3];
    cells[pair_at(halves, i)] = {halves[i + 2] | (high & 0x1FFF) << 16,
                                 has_atlas ? pair_at(halves, i + 4) : Cell{},
                                 0,
                                 (high & 0x2000) != 0,
                                 (high & 0x4000) != 0,
                                 (high & 0x8000) != 0};
  }
  return cells;
}

/// Each is its place, a source, the place in its atlas, and an alternative with three flips in its top bits.
std::map<Cell, TileId> cells_of_godot_4(const Halves& halves) {
  constexpr std::uint16_t kNoSource = 0xFFFF;
  std::map<Cell, TileId> cells;
  for (std::size_t i = 0; i < halves.size(); i += 6) {
    const int last = halves[i + 5];
    if (halves[i + 2] == kNoSource) continue;
    cells[pair_at(halves, i)] = {halves[i + 2],        pair_at(halves, i + 3), last & 0xFFF,
                                 (last & 0x1000) != 0, (last & 0x2000) != 0,   (last & 0x4000) != 0};
  }
  return cells;
}

/// A button may be called Start too.
bool has_a_place(const GodotSection& node) {
  const std::string type = node.type();
  return type.empty() ? node.find("position").has_value() : type.ends_with("2D") || type.ends_with("Sprite");
}

class LayerCollector {
 public:
  LayerCollector(const GodotSection& node, const Affine& transform, std::vector<GodotLayer>& layers)
      : node_(node), transform_(transform), layers_(layers) {}

  void collect(const std::string& path) {
    const std::optional<GodotValue> old_cells = node_.find("tile_data");
    if (old_cells && node_.file->is_from_godot_4())
      throw old_cells->error(
          {"these cells are still in the format of Godot 3", "open the scene in Godot 4, and save it"});
    if (old_cells) {
      add(path, cells_of_godot_3(*old_cells, node_.number("format", 0) >= 1), *old_cells,
          node_.number("collision_layer", 1) != 0);
    }
    // A disabled layer is not in the game at all, so it must not even widen the map.
    if (const std::optional<GodotValue> data = node_.find("tile_map_data"); data && node_.is_on("enabled", true))
      add(path, cells_of_godot_4(halves_of_bytes(*data)), *data, node_.is_on("collision_enabled", true));

    // Shorter numbers first.
    std::map<std::pair<std::size_t, std::string>, GodotValue> numbered;
    for (const auto& [key, data] : node_.under("layer_")) {
      if (key.ends_with("/tile_data"))
        numbered.emplace(std::pair(key.size(), fmt::format("layer_{}", key.substr(0, key.find('/')))), data);
    }
    for (const auto& [order, data] : numbered) {
      const std::string& layer = order.second;
      const std::optional<GodotValue> name = node_.find(layer + "/name");
      const std::string own_name = name && !name->text().empty() ? '/' + name->text()
                                   : numbered.size() > 1         ? '/' + layer
                                                                 : "";
      if (node_.is_on(layer + "/enabled", true))
        add(path + own_name, cells_of_godot_4(halves_of_integers(data, 3)), data, true);
    }
  }

 private:
  void add(std::string path, std::map<Cell, TileId> cells, const GodotValue& data, bool collides) {
    if (cells.empty()) return;
    const std::optional<GodotValue> reference = node_.find("tile_set");
    if (!reference)
      throw data.error(
          {"this node has tiles, but no tile set of its own", "give it one, or name the scene that it inherits from"});
    const GodotSection& tile_set = node_.file->resource(*reference);
    const bool is_new = node_.file->is_from_godot_4();
    if (tile_set.file->is_from_godot_4() != is_new)
      throw reference->error({"the scene and its tile set are from different versions of Godot", "save both again"});
    GodotLayer& layer =
        layers_.emplace_back(GodotLayer{std::move(path),
                                        is_new ? layout_of_tile_set(tile_set) : layout_of_tile_map(node_),
                                        transform_,
                                        {},
                                        std::move(cells)});
    for (const auto& [key, value] : node_.under("metadata/")) layer.properties.own.emplace(key, value.text());
    for (const auto& [cell, id] : layer.cells) {
      if (layer.tiles.contains(id)) continue;
      GodotTile& tile = layer.tiles[id] = is_new ? tile_of_godot_4(tile_set, id) : tile_of_godot_3(tile_set, node_, id);
      if (!collides) tile.shapes.clear();
    }
  }

  const GodotSection& node_;
  Affine transform_;
  std::vector<GodotLayer>& layers_;
};

}  // namespace

std::size_t GodotLayer::cells_with_shapes() const {
  return std::ranges::count_if(cells, [&](const auto& cell) { return !tiles.at(cell.second).shapes.empty(); });
}

GodotScene::GodotScene(GodotFile& file) {
  std::map<std::string, Affine> transforms;
  for (const GodotSection& node : file.sections()) {
    if (node.kind != "node") continue;
    const std::string name = node.attribute("name");
    const std::string parent = node.attribute("parent");
    const std::string path = parent.empty() || parent == "." ? name : fmt::format("{}/{}", parent, name);
    const Affine transform =
        (node.is_on("top_level", false) ? Affine() : transforms[parent]).after(affine_of(node.transform_2d()));
    transforms[parent.empty() ? "." : path] = transform;

    const std::size_t earlier = layers.size();
    LayerCollector(node, transform, layers).collect(path);
    if (layers.size() > earlier) continue;
    if (!end_named(name).empty() && has_a_place(node)) ends[end_named(name)].push_back(transform.origin);
    if (node.type() == "StaticBody2D") static_bodies.push_back(path);
    if (node.attributes.contains("instance")) instances.push_back(path);
  }
}

}  // namespace pathproof::grid
