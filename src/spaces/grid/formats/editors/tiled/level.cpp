#include "spaces/grid/formats/editors/tiled/level.h"

#include <fmt/format.h>

#include <set>
#include <unordered_set>

#include "base/text.h"
#include "spaces/grid/formats/editors/choice.h"
#include "spaces/grid/formats/editors/terrain.h"

namespace pathproof::grid {
namespace {

bool has_known_properties(const TiledLevel& level, const TiledObject& object) {
  return (object.tile() == nullptr || object.tile()->tileset->element) && !level.is_end(object);
}

/// Visits each tile of a tile layer or a tile object, but for a start or a goal.
template <class Visit>
void for_each_placed_tile(TiledLevel& level, Visit visit) {
  for (const TiledLayer& layer : level.layers) {
    layer.for_each_tile([&](Cell, Gid gid) { visit(level.tilesets.tile_or_blank(gid)); });
    level.for_each_object(layer, [&](const TiledObject& object) {
      if (object.tile() != nullptr && !level.is_end(object)) visit(*object.tile());
    });
  }
}

/// The values that each property takes on layers, objects and placed tiles.
PropertyValues property_values_of(TiledLevel& level) {
  PropertyValues values;
  const auto add = [&](const TileProperties& properties) {
    properties.for_each([&](const std::string& name, const std::string& value) { values[name].insert(value); });
  };
  std::unordered_set<const TiledTile*> seen;
  for_each_placed_tile(level, [&](const TiledTile& tile) {
    if (seen.insert(&tile).second) add(level.tilesets.properties_of(tile));
  });
  for (const TiledLayer& layer : level.layers) {
    add(layer.properties);
    level.for_each_object(layer, [&](const TiledObject& object) {
      if (has_known_properties(level, object)) add(object.properties());
    });
  }
  return values;
}

std::vector<std::string> properties_that_are(PropertyTest test, TiledLevel& level) {
  std::vector<std::string> names;
  for (const auto& property : property_values_of(level)) {
    const auto passes = [&](const std::string& value) { return test(property.first, value); };
    if (std::ranges::any_of(property.second, passes) && names.size() < kMostListed) names.push_back(property.first);
  }
  return names;
}

bool covers_open_cell(const CellCoverage& coverage, const Grid& grid, Rasterizer& budget) {
  for (const CellRun run : coverage.runs) {
    budget.spend(run.count);
    for (int x = 0; x < run.count; ++x) {
      if (grid.is_open(run.first + Cell{x, 0})) return true;
    }
  }
  return false;
}

}  // namespace

TiledLevel::TiledLevel(const TiledElement& map, const std::filesystem::path& path,
                       const std::set<std::string>& wanted_properties)
    : projection(Projection::of(map)),
      classes(path, wanted_properties),
      layers(layers_of(map, projection, classes)),
      tilesets(map, path, classes),
      cells(cells_of(map, layers)),
      extent(extent_of(map, projection, cells)) {}

void TiledLevel::for_each_object(const TiledLayer& layer, const std::function<void(const TiledObject&)>& visit) {
  std::multimap<double, TiledElement::Handle> by_depth;
  const bool is_top_down = layer.element->text("draworder") != "index";
  for (const TiledElement::Handle& element : layer.element->children("object")) {
    const Point position{element->number("x", 0), element->number("y", 0)};
    by_depth.emplace(is_top_down ? projection.pixel_to_screen(position).y : 0, element);
  }
  for (const TiledElement::Handle& element : std::views::values(by_depth))
    element->parse_here([&] { visit(TiledObject(element, tilesets, tilesets.path(), projection)); });
}

std::size_t count_tiles_with_shapes(TiledLevel& level) {
  std::size_t total = 0;
  for_each_placed_tile(level, [&](const TiledTile& tile) { total += tile.shapes.empty() ? 0 : 1; });
  return total;
}

std::set<std::string> properties_on_open_cells(PropertyTest test, TiledLevel& level, const Grid& grid) {
  const std::vector<std::string> likely = properties_that_are(test, level);
  if (likely.empty()) return {};
  std::set<std::string> found;
  Rasterizer rasterizer(level.area());
  for (const TiledLayer& layer : level.layers) {
    const auto add = [&](const TileProperties& properties) {
      for (const std::string& name : likely) {
        if (const std::string* value = properties.find(name, layer.properties); value != nullptr && test(name, *value))
          found.insert(name);
      }
    };
    std::set<Gid> on_open_cells;
    layer.for_each_tile([&](Cell cell, Gid gid) {
      if (level.extent.contains(cell) && grid.is_open(cell - level.extent.origin)) on_open_cells.insert(gid);
    });
    for (const Gid gid : on_open_cells) add(level.tilesets.properties_of(level.tilesets.tile_or_blank(gid)));
    level.for_each_object(layer, [&](const TiledObject& object) {
      if (!has_known_properties(level, object)) return;
      const Outline outline = level.on_grid(object.outline(), layer);
      if (covers_open_cell(rasterizer.cover(outline, level.area()), grid, rasterizer)) add(object.properties());
    });
  }
  return found;
}

std::string list_properties_and_shapes(TiledLevel& level) {
  std::string text = list_other_sources(property_values_of(level), count_tiles_with_shapes(level));
  if (const std::optional<InputError>& failure = level.tilesets.first_failure())
    text += fmt::format("\n  A tileset that cannot be read may have properties or shapes: {}",
                        first_line_of(failure->what()));
  return text;
}

}  // namespace pathproof::grid
