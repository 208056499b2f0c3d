#include "spaces/grid/formats/editors/tiled/level.h"

#include "spaces/grid/formats/editors/choice.h"

namespace pathproof::grid {

TiledEnds find_tiled_ends(TiledLevel& level, bool wanted, MapFile& file) {
  using Marks = std::map<std::string, std::vector<std::pair<Cell, const TiledLayer*>>>;
  Marks own;
  Marks by_tile;
  for (const TiledLayer& layer : level.layers) {
    level.for_each_object(layer, [&](const TiledObject& object) {
      const std::string end = object.end_name();
      if (end.empty()) return;
      const Cell cell = level.cell_of(object, layer);
      (object.own_end_name().empty() ? by_tile : own)[end].emplace_back(cell, &layer);
    });
  }
  TiledEnds ends;
  level.ends_by_tile.clear();
  const auto choose = [&](const std::string& which, std::optional<Cell>& end, std::vector<Cell>& choices) {
    const bool goes_by_tile = !own.contains(which);
    std::set<Cell> cells;
    for (const auto& [cell, layer] : (goes_by_tile ? by_tile : own)[which]) {
      cells.insert(cell);
      ends.layers.insert(layer);
      ends.is_any_off_grid = ends.is_any_off_grid || !level.area().contains(cell);
    }
    choose_end(cells, end, choices);
    if (!goes_by_tile || !end) return;
    if (!wanted) {
      ends.not_taken.insert(*end);
      return;
    }
    level.ends_by_tile.insert(which);
    file.note("the object at {} marks the {} by the class of its tile, so it is no wall", to_string(*end), which);
  };
  choose("start", file.start, file.start_choices);
  choose("goal", file.goal, file.goal_choices);
  return ends;
}

void drop_ends_that_are_walls(const TiledEnds& ends, MapFile& file) {
  const Grid& grid = file.scenario.grid;
  for (std::optional<Cell>* end : {&file.start, &file.goal}) {
    if (*end && ends.not_taken.contains(**end) && grid.contains(**end) && !grid.is_open(**end)) end->reset();
  }
}

}  // namespace pathproof::grid
