#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "input/files.h"
#include "spaces/grid/formats/editors/choice.h"
#include "spaces/grid/formats/editors/godot/level.h"
#include "spaces/grid/formats/editors/terrain.h"
#include "spaces/grid/formats/readers.h"

namespace pathproof::grid {
namespace {

/// The first few, for a list that is only an aside.
std::string some_of(const std::vector<std::string>& paths) {
  constexpr std::size_t kMostNamed = 3;
  if (paths.size() <= kMostNamed) return quoted_list(paths);
  return fmt::format("{} and {} more", quoted_list(std::span(paths).first(kMostNamed)), paths.size() - kMostNamed);
}

class GodotReader {
 public:
  /// The options must be merged with their defaults.
  GodotReader(const GodotScene& scene, const std::string& name, const ReadOptions& options)
      : scene_(scene), file_(blank_file(name, options)), hints_(parse_hints(options.hints)), terrain_(options) {
    for (const GodotLayer& layer : scene.layers) {
      chooser_.paths.push_back(layer.path);
      cells_with_shapes_ += layer.cells_with_shapes();
    }
  }

  /// Throws BadValue.
  MapFile read() {
    if (scene_.layers.empty()) {
      throw BadValue("the scene has no TileMap or TileMapLayer with tiles, so it is no grid",
                     scene_.instances.empty()
                         ? "name a scene that has one; --input-format godot-mesh reads its navigation regions"
                         : "name the scene that has it; those of " + some_of(scene_.instances) + " are not opened");
    }
    const LayerChoice choice = hints_.names_walls() ? chooser_.named_by(hints_) : guess_walls();
    chooser_.warn_of_layers_left_out(choice, hints_, file_);
    base_ = &base_layer(choice);
    const GodotLevel level(scene_, *base_);
    file_.scenario.grid = Grid(level.area().width, level.area().height);
    describe_grid(level);

    WallMask walls(level.area(), "tiles", !choice.floors.empty());
    for (const std::size_t i : choice.floors)
      for_each_tile(level, scene_.layers[i], [&](Cell cell, const TileId&) { walls.fill(cell, false); });
    for (const std::size_t i : choice.walls)
      for_each_tile(level, scene_.layers[i], [&](Cell cell, const TileId&) { walls.fill(cell, true); });
    if (terrain_.is_in_use()) apply_properties(level, walls);
    walls.apply_to(file_);
    level.close_corners(file_.scenario.grid);
    apply_shapes(level);
    warn_of_what_is_left_out(level, choice);
    warn_of_other_nodes();
    warn_if_open(file_, !choice.walls.empty() || !hints_.wall_properties.empty() || hints_.wall_shapes == true);

    std::map<std::string, std::set<Cell>> ends;
    for (const auto& [name, places] : scene_.ends) {
      for (const Point place : places) ends[name].insert(level.cell_holding(place));
    }
    choose_end(ends["start"], file_.start, file_.start_choices);
    choose_end(ends["goal"], file_.goal, file_.goal_choices);
    file_.heeded = {"wall_layer", "floor_layer", "wall_property", "wall_shapes", "cost_property"};
    if (!hints_.cost_property.empty()) file_.heeded.emplace_back("wall");
    return with_marked_query(std::move(file_));
  }

 private:
  /// Shapes come before names, since they are what stops a body in Godot.
  LayerChoice guess_walls() {
    if (cells_with_shapes_ > 0 && !hints_.wall_shapes) {
      hints_.wall_shapes = true;
      file_.note("took the collision shapes of tiles for the walls; --wall-layer names a layer instead");
    }
    if (hints_.wall_shapes == true) return {};
    const std::vector<std::size_t> likely = chooser_.named_like_walls();
    if (likely.size() > 1 || (likely.empty() && hints_.cost_property.empty()))
      throw chooser_.cannot_guess(likely.size());
    file_.note("{}", likely.empty() ? "no layer is named like walls; --wall-layer names one"
                                    : chooser_.guess_note(likely.front()));
    return {likely};
  }

  /// The one whose cells make the grid: the first that gives walls, or failing that the one with most tiles.
  const GodotLayer& base_layer(const LayerChoice& choice) const {
    if (!choice.floors.empty()) return scene_.layers[choice.floors.front()];
    if (!choice.walls.empty()) return scene_.layers[choice.walls.front()];
    return *std::ranges::max_element(scene_.layers, {}, [&](const GodotLayer& layer) {
      return std::pair(hints_.wall_shapes == true ? layer.cells_with_shapes() : 0, layer.cells.size());
    });
  }

  void describe_grid(const GodotLevel& level) {
    const std::string size = fmt::format("{}x{}", level.area().width, level.area().height);
    if (base_->layout.keeps_coordinates) {
      file_.scenario.origin = level.window().origin;
      file_.note("cropped the map to {}; cell (0,0) here is {} of {} in Godot", size, to_string(level.window().origin),
                 in_quotes(base_->path));
    } else {
      const Cell first = base_->cells.begin()->first;
      file_.note(
          "the tile layout has no columns and rows, so the cells are numbered anew on a {} grid; {} of {} "
          "in Godot is {} here",
          size, to_string(first), in_quotes(base_->path), to_string(level.cell_of(*base_, first)));
    }
    if (level.window().hex != Hex::none) set_hexes(level.window(), "Godot", file_);
  }

  /// For a layer whose tiles matter.
  template <class Visit>
  void for_each_tile(const GodotLevel& level, const GodotLayer& layer, Visit visit) {
    if (!level.has_same_cells(layer)) {
      throw BadValue(
          fmt::format("the layers {} and {} have different cells", in_quotes(base_->path), in_quotes(layer.path)),
          "take walls and costs from layers of one size and shape, or from collision shapes");
    }
    if (!level.is_aligned(layer))
      file_.warn("the layer {} is moved by part of a cell, so each of its tiles went to the nearest cell",
                 in_quotes(layer.path));
    for (const auto& [cell, id] : layer.cells) visit(level.cell_of(layer, cell), id);
  }

  /// Any wall in a cell blocks it, and the topmost cost prices it.
  void apply_properties(const GodotLevel& level, WallMask& walls) {
    for (const GodotLayer& layer : scene_.layers) {
      terrain_.effect_of(layer.properties, {});
      std::map<TileId, TerrainProperties::Effect> effects;
      for (const auto& [id, tile] : layer.tiles) effects[id] = terrain_.effect_of(tile.properties, layer.properties);
      if (std::ranges::none_of(effects, [](const auto& entry) { return entry.second.matters(); })) continue;
      for_each_tile(level, layer, [&](Cell cell, const TileId& id) {
        const TerrainProperties::Effect& effect = effects.at(id);
        if (effect.is_wall == true) walls.fill(cell, true);
        if (effect.cost) file_.scenario.grid.set_cost(cell, *effect.cost);
      });
    }
    terrain_.require_all_seen([&] { return chooser_.listing(); });
  }

  void apply_shapes(const GodotLevel& level) {
    if (cells_with_shapes_ == 0 || hints_.wall_shapes == false) return;
    const WallMask shapes = level.shapes();
    if (!hints_.wall_shapes) return shapes.warn_of_leaving_out(file_);
    shapes.apply_to(file_);
    shapes.warn_of_leaks(file_);
  }

  void warn_of_what_is_left_out(const GodotLevel& level, const LayerChoice& choice) {
    std::set<std::string> like_walls;
    std::set<std::string> like_costs;
    std::size_t unknown = 0;
    for (const GodotLayer& layer : scene_.layers) {
      const bool seems_walls = choice.walls.empty() && is_named_like_walls(layer.path);
      for (const auto& [cell, id] : layer.cells) {
        if (!file_.scenario.grid.is_open(level.cell_of(layer, cell))) continue;
        const GodotTile& tile = layer.tiles.at(id);
        unknown += tile.is_known ? 0 : 1;
        if (seems_walls) like_walls.insert(layer.path);
        tile.properties.for_each([&](const std::string& name, const std::string& value) {
          if (looks_like_a_wall(name, value)) like_walls.insert(fmt::format("{}={}", name, value));
          if (looks_like_a_cost(name, value)) like_costs.insert(name);
        });
      }
    }
    warn_of_properties(like_walls, like_costs);
    if (unknown > 0)
      file_.warn("the shapes and properties of {} are unknown, being scenes or missing from the tile set",
                 counted(unknown, "tile", "tiles"));
  }

  void warn_of_properties(const std::set<std::string>& like_walls, const std::set<std::string>& like_costs) {
    if (!hints_.names_walls() && !like_walls.empty())
      file_.warn("left out {}, which seems to mark walls on open cells; --wall-layer or --wall-property takes it",
                 quoted_list(like_walls));
    if (hints_.cost_property.empty() && !like_costs.empty())
      file_.warn("left out {}, named like a cost and set on open cells; --cost-property NAME takes it",
                 quoted_list(like_costs));
  }

  void warn_of_other_nodes() {
    if (hints_.wall_shapes == false) return;
    if (!scene_.static_bodies.empty())
      file_.warn("only tiles are read, so these static bodies are not walls: {}", some_of(scene_.static_bodies));
    if (!scene_.instances.empty())
      file_.note("other scenes are not opened, so nothing in these is a wall: {}", some_of(scene_.instances));
  }

  std::string list_properties_and_shapes() const {
    PropertyValues values;
    for (const GodotLayer& layer : scene_.layers) {
      const auto add = [&](const std::string& name, const std::string& value) { values[name].insert(value); };
      layer.properties.for_each(add);
      for (const auto& [id, tile] : layer.tiles) tile.properties.for_each(add);
    }
    return list_other_sources(values, cells_with_shapes_);
  }

  const GodotScene& scene_;
  MapFile file_;
  Hints hints_;
  TerrainProperties terrain_;
  std::size_t cells_with_shapes_ = 0;
  const GodotLayer* base_ = nullptr;
  LayerChooser chooser_{
      .describe = [this](std::size_t i) { return counted(scene_.layers[i].cells.size(), "tile", "tiles"); },
      .other_sources = [this] { return list_properties_and_shapes(); }};
};

}  // namespace

MapFile read_godot(const Source& source, const std::filesystem::path& path, const ReadOptions& options) {
  GodotFile file(source, path);
  const GodotScene scene(file);
  return about_file(source.name(), [&] { return GodotReader(scene, source.name(), options.over_defaults()).read(); });
}

}  // namespace pathproof::grid
