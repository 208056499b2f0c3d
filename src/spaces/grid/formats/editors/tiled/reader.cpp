#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "base/text.h"
#include "input/files.h"
#include "spaces/grid/formats/editors/choice.h"
#include "spaces/grid/formats/editors/terrain.h"
#include "spaces/grid/formats/editors/tiled/level.h"
#include "spaces/grid/formats/readers.h"

namespace pathproof::grid {
namespace {

class TiledReader {
 public:
  /// The options must be merged with their defaults.
  TiledReader(TiledLevel& level, const std::string& name, const ReadOptions& options)
      : level_(level),
        file_(blank_file(name, options)),
        hints_(parse_hints(options.hints)),
        costs_give_walls_(!hints_.cost_property.empty() && options.walls && !options.walls->empty()),
        wants_ends_(options.wants_queries),
        terrain_(options) {
    for (const TiledLayer& layer : level.layers) chooser_.paths.push_back(layer.path);
  }

  /// Throws BadValue for what has no place in the file.
  MapFile read() {
    const TiledEnds ends = find_tiled_ends(level_, wants_ends_, file_);
    used_.with_ends = ends.layers;
    loses_objects_ = ends.is_any_off_grid;
    const LayerChoice choice = hints_.names_walls() ? chooser_.named_by(hints_) : guess_walls();
    chooser_.warn_of_layers_left_out(choice, hints_, file_);
    // Damage in the walls shows before the grid takes its memory.
    WallMask walls(level_.area(), "objects", !choice.floors.empty());
    for (const std::size_t i : choice.floors) fill(level_.layers[i], false, walls);
    for (const std::size_t i : choice.walls) fill(level_.layers[i], true, walls);
    file_.scenario.grid = Grid(level_.extent.width, level_.extent.height);
    if (terrain_.is_in_use()) apply_properties(walls);
    apply_orientation();
    walls.apply_to(file_);
    const bool adds_shapes = hints_.wall_shapes.value_or(false);
    if (adds_shapes) add_shapes();
    if (!hints_.wall_shapes) warn_of_shapes_left_out();
    if (!hints_.names_walls()) warn_of_walls_left_out(choice);
    if (hints_.cost_property.empty()) warn_of_costs_left_out();
    drop_ends_that_are_walls(ends, file_);
    walls.warn_of_leaks(file_);
    report_offsets(level_, used_, file_);
    warn_of_doubts();
    level_.classes.report(file_);
    warn_if_open(file_, !choice.walls.empty() || !hints_.wall_properties.empty() || adds_shapes);
    file_.heeded = {"wall_layer", "floor_layer", "wall_property", "wall_shapes", "cost_property"};
    if (!hints_.cost_property.empty()) file_.heeded.emplace_back("wall");
    return with_marked_query(std::move(file_));
  }

  /// These two are for after read().
  const UsedLayers& used() const { return used_; }
  /// Whether a tile or an end lies off the grid, or an object that does not move with the grid reaches past it.
  bool loses_something() const {
    const auto loses_tiles = [&](const TiledLayer& layer) { return layer.count_tiles(level_.extent) > 0; };
    return loses_objects_ || std::ranges::any_of(level_.layers, loses_tiles);
  }

 private:
  /// With no layer to take, this may turn on the collision shapes.
  LayerChoice guess_walls() {
    const std::vector<std::size_t> likely = chooser_.named_like_walls();
    if (likely.size() > 1) throw chooser_.cannot_guess(likely.size());
    if (likely.size() == 1) {
      file_.note("{}", chooser_.guess_note(likely.front()));
    } else if (!hints_.wall_shapes && !costs_give_walls_ && count_tiles_with_shapes(level_) > 0) {
      hints_.wall_shapes = true;
      file_.note("took the collision shapes of tiles for the walls; --wall-layer names a layer instead");
    } else if (hints_.wall_shapes != true) {
      if (hints_.cost_property.empty()) throw chooser_.cannot_guess(0);
      file_.note("no layer is named like walls; --wall-layer names one");
    }
    return {likely};
  }

  void apply_orientation() {
    const Projection& projection = level_.projection;
    if (projection.hex() != Hex::none) set_hexes(level_.window(), "Tiled", file_);
    if (!projection.is_staggered) return;
    Grid& grid = file_.scenario.grid;
    for_each_cell(grid, [&](Cell cell) {
      if (!level_.cells.contains(projection.in_file(cell + level_.extent.origin))) grid.set_cost(cell, kWall);
    });
    file_.note(
        "turned the staggered map by 45 degrees into a square grid, with x running down to the right and y down to the "
        "left; cell {} in Tiled is {} here",
        to_string(level_.cells.origin), to_string(projection.placed(level_.cells.origin) - level_.extent.origin));
  }

  /// For an object that matters.
  Outline place_object(const TiledLayer& layer, const TiledObject& object) {
    used_.by_shape.insert(&layer);
    Outline outline = level_.on_grid(object.outline(), layer);
    const auto is_off_grid = [&](Point point) {
      return point.x < -0.5 || point.y < -0.5 || point.x > level_.extent.width + 0.5 ||
             point.y > level_.extent.height + 0.5;
    };
    if (layer.shift != level_.extent.origin && std::ranges::any_of(outline.points, is_off_grid)) loses_objects_ = true;
    return outline;
  }

  CellCoverage cover(const Outline& outline, WallMask& walls) {
    CellCoverage coverage = walls.cover(outline);
    if (coverage.runs.empty()) ++idle_objects_;
    return coverage;
  }

  /// The grid's cell for a tile that matters, if it is on the grid.
  std::optional<Cell> place_tile(const TiledLayer& layer, Cell in_map) {
    if (std::exchange(last_placed_, &layer) != &layer) used_.by_cell.insert(&layer);
    return level_.extent.contains(in_map) ? std::optional(in_map - level_.extent.origin) : std::nullopt;
  }

  void fill(const TiledLayer& layer, bool blocked, WallMask& walls) {
    layer.for_each_tile([&](Cell in_map, Gid) {
      if (const std::optional<Cell> cell = place_tile(layer, in_map)) walls.fill(*cell, blocked);
    });
    level_.for_each_object(layer, [&](const TiledObject& object) {
      if (level_.is_end(object)) return;
      const Outline outline = place_object(layer, object);
      walls.fill(outline, cover(outline, walls), blocked);
    });
  }

  /// Any wall in a cell blocks it, and the topmost cost prices it.
  void apply_properties(WallMask& walls) {
    Tilesets& tilesets = level_.tilesets;
    for (const TiledLayer& layer : level_.layers) {
      // A bad value on the layer is reported at the layer.
      layer.element->parse_here([&] { return terrain_.effect_of(layer.properties, {}); });
      std::unordered_map<Gid, TerrainProperties::Effect> effects;
      layer.for_each_tile([&](Cell in_map, Gid gid) {
        const auto [known, is_new] = effects.try_emplace(gid & kGidBits);
        if (is_new) {
          const TileProperties properties = tilesets.properties_of(tilesets.tile(gid));
          known->second = terrain_.effect_of(properties, layer.properties);
          terrain_.note_unknown_classes(properties, layer.properties, known->second);
        }
        apply_to_tile(layer, in_map, known->second, walls);
      });
      level_.for_each_object(layer, [&](const TiledObject& object) { apply_to_object(layer, object, walls); });
    }
    tilesets.for_each_property([&](const std::string& name, const std::string& value) { terrain_.note(name, value); });
    const std::string unknown = terrain_.unknown_classes_message();
    terrain_.require_all_seen([&] { return chooser_.listing() + (unknown.empty() ? "" : "\n  Also, " + unknown); });
    if (!unknown.empty()) file_.warn("{}", unknown);
    if (const std::set<std::string> others = terrain_.names_in_another_case(); !others.empty())
      file_.warn("left out {}, since letter case tells properties apart", quoted_list(others));
  }

  void apply_to_tile(const TiledLayer& layer, Cell in_map, const TerrainProperties::Effect& effect, WallMask& walls) {
    const std::optional<Cell> cell = effect.matters() ? place_tile(layer, in_map) : std::nullopt;
    if (cell && effect.is_wall == true) walls.fill(*cell, true);
    if (cell && effect.cost) file_.scenario.grid.set_cost(*cell, *effect.cost);
  }

  void apply_to_object(const TiledLayer& layer, const TiledObject& object, WallMask& walls) {
    const TileProperties properties = object.properties();
    const TerrainProperties::Effect effect = terrain_.effect_of(properties, layer.properties);
    if (level_.is_end(object)) return;
    if (!object.is_point()) terrain_.note_unknown_classes(properties, layer.properties, effect);
    if (!effect.matters()) return;
    const CellCoverage coverage = cover(place_object(layer, object), walls);
    if (effect.is_wall == true) walls.add(coverage);
    if (!effect.cost) return;
    // A wall by its cost may be covered by a higher cost, so only its thin places go into the mask.
    if (effect.cost == kWall) walls.add({{}, coverage.cuts_right, coverage.cuts_below});
    for (const CellRun run : coverage.runs) {
      walls.rasterizer().spend(run.count);
      for (int x = 0; x < run.count; ++x) file_.scenario.grid.set_cost(run.first + Cell{x, 0}, *effect.cost);
    }
  }

  void add_shapes() {
    const CollisionShapes shapes = collision_shapes_of(level_);
    if (const std::optional<InputError>& failure = level_.tilesets.first_failure()) throw InputError(*failure);
    if (shapes.layers.empty()) return;
    shapes.mask.apply_to(file_);
    shapes.mask.warn_of_leaks(file_);
    used_.by_shape.insert(shapes.layers.begin(), shapes.layers.end());
  }

  /// These shapes were not asked for, so a fault in them does not make the map unreadable.
  void warn_of_shapes_left_out() {
    const auto warn_unread = [&](std::string_view reason) {
      file_.warn("left out collision shapes that could not be read ({}); {}", first_line_of(reason), kShapeFlags);
    };
    try {
      const CollisionShapes shapes = collision_shapes_of(level_);
      if (!shapes.layers.empty()) shapes.mask.warn_of_leaving_out(file_);
    } catch (const BadValue& bad) {
      warn_unread(bad.what());
    } catch (const InputError& failure) {
      warn_unread(failure.what());
    }
  }

  std::set<std::string> properties_left_out(PropertyTest test) {
    try {
      return properties_on_open_cells(test, level_, file_.scenario.grid);
    } catch (const InputError&) {
      // A fault in a layer that was not asked for does not make the map unreadable.
      return {};
    }
  }

  void warn_of_costs_left_out() {
    if (const std::set<std::string> names = properties_left_out(looks_like_a_cost); !names.empty())
      file_.warn("left out {}, named like a cost and set on open cells; --cost-property NAME takes it",
                 quoted_list(names));
  }

  void warn_of_walls_left_out(const LayerChoice& guess) {
    const std::set<std::string> names = properties_left_out(looks_like_a_wall);
    if (names.empty()) return;
    file_.warn(
        "left out {}, which seems to mark walls on open cells; --wall-property NAME[=VALUE] {} takes both",
        quoted_list(names),
        guess.walls.empty() ? "--wall-shapes" : "--wall-layer " + in_quotes(level_.layers[guess.walls.front()].path));
  }

  void warn_of_doubts() {
    if (idle_objects_ > 0) {
      file_.warn("left out {} the centre of no cell, being too thin for the cells or off the map",
                 counted(idle_objects_, "object that covers", "objects that cover"));
    }
    if (const std::optional<InputError>& failure = level_.tilesets.first_failure())
      file_.warn("the collision shapes and classes of some tiles are unknown ({})", first_line_of(failure->what()));
  }

  TiledLevel& level_;
  MapFile file_;
  Hints hints_;
  bool costs_give_walls_;
  bool wants_ends_;
  TerrainProperties terrain_;
  LayerChooser chooser_{.describe = [this](std::size_t i) { return level_.layers[i].describe(); },
                        .other_sources = [this] { return list_properties_and_shapes(level_); }};
  UsedLayers used_;
  const TiledLayer* last_placed_ = nullptr;
  std::size_t idle_objects_ = 0;
  bool loses_objects_ = false;
};

MapFile with_origin(MapFile file, Cell origin, const std::string& reason) {
  file.scenario.origin = origin;
  file.notes.insert(file.notes.begin(),
                    fmt::format("{}; cell (0,0) here is {} in Tiled, which is the offset", reason, to_string(origin)));
  return file;
}

MapFile read_tiled_level(const TiledElement& map, const std::filesystem::path& path, const ReadOptions& options) {
  const std::string name = name_of(path);
  TiledLevel level(map, path, TerrainProperties(options).names());
  // Only a reading shows which layers matter, so a map whose grid follows their offset is read again.
  std::optional<TiledReader> reader;
  const auto read = [&] { return reader.emplace(level, name, options).read(); };
  MapFile file = read();
  const Point offset = offset_for_grid(level, reader->used());
  const Cell shift = level.projection.nearest_shift(offset);
  level.grid_fraction = level.projection.screen_to_cells(offset) - Point(shift);
  if (level.grid_fraction != Point{}) file = read();
  if (level.projection.is_staggered) return file;
  if (is_infinite(map)) {
    return with_origin(
        std::move(file), level.extent.origin,
        fmt::format("{}: cropped the infinite map to {}x{}", name, level.extent.width, level.extent.height));
  }
  // By whole cells, the grid moves only if it loses something where it is, and nothing there.
  if (shift == Cell{} || level.projection.hex() != Hex::none || !reader->loses_something()) return file;
  level.extent.origin = shift;
  MapFile moved = read();
  if (reader->loses_something()) return file;
  return with_origin(std::move(moved), shift, name + ": moved the grid with the offset of the tile layers");
}

}  // namespace

MapFile read_tiled_map(const TiledElement& map, const std::filesystem::path& path, const ReadOptions& options) {
  return about_file(name_of(path), [&] { return read_tiled_level(map, path, options.over_defaults()); });
}

}  // namespace pathproof::grid
