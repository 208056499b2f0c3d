#include "gate/shrinker.h"
#include "spaces/grid/cases/reshape.h"
#include "spaces/grid/gate/grid_gate.h"
#include "spaces/grid/model/grid_map.h"

namespace pathproof::grid {
namespace {

/// Without `count` columns (or rows) from `first` on. The ends that were in them move to the next one.
GridScenario without_lines(const GridScenario& map, bool columns, int first, int count) {
  const int length = columns ? map.grid.width() : map.grid.height();
  if (first + count > length || count == length) return map;
  const auto moved = [&](Cell cell) {
    int& place = columns ? cell.x : cell.y;
    place = place < first ? place : std::min(std::max(place - count, first), length - count - 1);
    return cell;
  };
  const Cell size = Cell{map.grid.width(), map.grid.height()} - (columns ? Cell{count, 0} : Cell{0, count});
  GridScenario result = reshaped(map, size, [&](Cell cell) {
    const int place = columns ? cell.x : cell.y;
    return place >= first && place < first + count ? std::nullopt : std::optional(moved(cell));
  });
  for (std::size_t i = 0; i < map.queries.size(); ++i) {
    Query& query = result.queries[i];
    std::vector<Edit> edits = std::move(query.edits);
    query = map.queries[i];
    query.edits = std::move(edits);
    query.move_ends([&](Place end) {
      const Cell cell = moved(cell_at(end));
      if (!result.grid.is_open(cell)) result.grid.set_cost(cell, map.grid.cost(cell_at(end)));
      return cell;
    });
  }
  return result;
}

/// The ways to make a grid simpler. It keeps the best failure in a form that can be changed.
class GridShrinker {
 public:
  explicit GridShrinker(Shrinker& shrinker) : shrinker_(shrinker), best_(from_model(shrinker.best())) {}

  void drop_links_and_heights() {
    const auto count_links = [&] { return best_.grid.links().size(); };
    attempt_by_halves(count_links, [](GridScenario& s, int first, int count) {
      std::vector<Link> links = s.grid.links();
      erase_run(links, first, count);
      s.grid.set_links(links);
    });
    attempt([](GridScenario& s) { s.grid.flatten(); });
  }

  void drop_thin_walls() {
    const auto count_walls = [&] { return best_.grid.thin_walls().size(); };
    attempt_by_halves(count_walls, [](GridScenario& s, int first, int count) {
      std::vector<ThinWall> walls = s.grid.thin_walls();
      const std::vector<ThinWall> dropped(walls.begin() + first, walls.begin() + first + count);
      // Both directions go together, so that no wall becomes one-way and hides a fault behind a rarer feature.
      Grid gone(s.grid.width(), s.grid.height());
      gone.set_thin_walls(dropped);
      std::erase_if(walls, [&](const ThinWall& wall) {
        return gone.has_thin_wall(wall.from, wall.to) || gone.has_thin_wall(wall.to, wall.from);
      });
      s.grid.set_thin_walls(walls);
    });
  }

  /// Without its first line, every other line of hexes would change sides. So the rest moves along a diagonal instead.
  void slide_hexes() {
    const Hex hex = best_.rules.hex;
    if (hex == Hex::none || !best_.before.empty()) return;
    for (const Cell step : kAxialSteps) {
      attempt([&](GridScenario& s) {
        const Cell size = s.grid.area().end() - (shifts_columns(hex) ? Cell{1, 0} : Cell{0, 1});
        const auto place = [&](Cell cell) {
          const Cell moved = from_axial(hex, to_axial(hex, cell) + step);
          return Rect{{}, size.x, size.y}.contains(moved) ? std::optional(moved) : std::nullopt;
        };
        const auto stays = [&](const Query& query) {
          return std::ranges::all_of(query.ends(), [&](Place end) { return place(cell_at(end)).has_value(); });
        };
        if (std::ranges::all_of(s.queries, stays)) s = reshaped(s, size, place);
      });
    }
  }

  /// Map `which`, or all maps at once, as a cache keyed by size or by cell needs.
  void delete_lines(bool columns) {
    const std::size_t maps = best_.before.size() + 1;
    for (std::size_t which = maps > 1 ? maps + 1 : 1; which-- > 0;) {
      const auto length = [&] {
        const Grid& grid = maps_of(best_)[std::min(which, maps - 1)]->grid;
        return columns ? grid.width() : grid.height();
      };
      attempt_by_halves(length, [&](GridScenario& s, int first, int count) {
        for (std::size_t i = 0; i < maps; ++i) {
          if (i == which || which == maps) *maps_of(s)[i] = without_lines(*maps_of(s)[i], columns, first, count);
        }
      });
    }
  }

  /// A row and a column together, which keeps a diagonal run diagonal.
  void delete_crosses() {
    for (Cell cell; cell.y < best_.grid.height() && best_.grid.costs().size() <= 900; ++cell.y) {
      for (cell.x = 0; cell.x < best_.grid.width(); ++cell.x) {
        attempt([&](GridScenario& s) { s = without_lines(without_lines(s, true, cell.x, 1), false, cell.y, 1); });
      }
    }
  }

  void clear_ground() {
    for (std::size_t map = 0; map <= best_.before.size(); ++map) {
      const auto grid_in = [map](GridScenario& s) -> Grid& { return maps_of(s)[map]->grid; };
      attempt([&](GridScenario& s) { grid_in(s) = recosted(grid_in(s), [](double) { return 1.0; }); });
      const auto cells = [&] { return grid_in(best_).costs().size(); };
      // First to plain ground, walls included, and failing that to a cost of 2.
      for (const bool clears : {true, false}) {
        attempt_by_halves(cells, [&](GridScenario& s, int first, int count) {
          Grid& grid = grid_in(s);
          for (int i = first; i < first + count; ++i)
            grid.set_cost({i % grid.width(), i / grid.width()}, clears ? 1 : std::min(grid.costs()[i], 2.0));
        });
      }
    }
    const auto heights = [&] { return best_.grid.elevations().size(); };
    attempt_by_halves(heights, [](GridScenario& s, int first, int count) {
      for (int i = first; i < first + count; ++i) s.grid.set_elevation({i % s.grid.width(), i / s.grid.width()}, 0);
    });
  }

 private:
  template <class Change>
  bool attempt(Change change) {
    if (!shrinker_.is_open()) return false;
    GridScenario candidate = best_;
    change(candidate);
    if (!shrinker_.offer(to_model(candidate))) return false;
    best_ = std::move(candidate);
    return true;
  }

  /// Attempts `change(candidate, first, count)` on ever shorter runs of `size()` items.
  template <class Size, class Change>
  void attempt_by_halves(Size size, Change change) {
    shrinker_.by_halves(
        size, [&](int first, int count) { return attempt([&](GridScenario& s) { change(s, first, count); }); });
  }

  Shrinker& shrinker_;
  GridScenario best_;
};

}  // namespace

Intricacy GridGate::intricacy_of(const Map& map) const {
  const Grid& grid = as_grid(map).grid;
  Intricacy intricacy{grid.links().size() + grid.thin_walls().size() + (grid.elevations().empty() ? 0 : 1)};
  for (const double elevation : grid.elevations()) intricacy.features += elevation == 0 ? 0 : 1;
  for (const double cost : grid.costs()) {
    intricacy.features += cost == 1 ? 0 : 1;
    intricacy.costs += cost;
  }
  return intricacy;
}

std::vector<GateSpace::ShrinkingStep> GridGate::shrinking_steps() const {
  const auto delete_lines = [](Shrinker& shrinker) {
    GridShrinker steps(shrinker);
    steps.drop_links_and_heights();
    for (const bool columns : {true, false}) steps.delete_lines(columns);
    steps.slide_hexes();
  };
  // Plain ground frees more lines to delete, but takes many more tries.
  return {delete_lines, [](Shrinker& shrinker) { GridShrinker(shrinker).drop_thin_walls(); },
          [](Shrinker& shrinker) { GridShrinker(shrinker).clear_ground(); },
          [](Shrinker& shrinker) { GridShrinker(shrinker).delete_crosses(); }};
}

}  // namespace pathproof::grid
