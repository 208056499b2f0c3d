#include "spaces/grid/cases/cases.h"

#include <algorithm>

#include "spaces/grid/cases/reshape.h"
#include "spaces/grid/cases/rule_cases.h"
#include "spaces/grid/cases/world.h"

namespace pathproof::grid {
namespace {

/// Maps for a larger agent are made at a coarser scale, and not enlarged beyond this.
constexpr int kLongestEnlarged = 600;

/// Digit by digit, `pattern` picks each cell's cost.
Grid patterned(Cell size, int pattern, const std::vector<double>& costs) {
  Grid grid(size.x, size.y);
  for_each_cell(grid, [&](Cell cell) {
    grid.set_cost(cell, costs[pattern % costs.size()]);
    pattern /= static_cast<int>(costs.size());
  });
  return grid;
}

void add_patterns(std::vector<GridScenario>& cases, const CaseOptions& options, Cell size,
                  const std::vector<double>& costs, bool every_query) {
  int patterns = 1;
  for (int i = 0; i < size.x * size.y; ++i) patterns *= static_cast<int>(costs.size());
  for (int pattern = 0; pattern < patterns; ++pattern) {
    Grid grid = patterned(size, pattern, costs);
    std::vector<Query> queries;
    const auto ask = [&](Cell start, Cell goal) {
      const bool walls_too = options.edge_cases && size.x * size.y <= 6;
      if (walls_too || has_usable_ends(grid, size.x * size.y <= 6 ? options.rules : Rules(), start, goal))
        queries.push_back({start, goal});
    };
    if (every_query) {
      for_each_cell(grid, [&](Cell start) { for_each_cell(grid, [&](Cell goal) { ask(start, goal); }); });
    } else {
      // The patterns include each other's mirror images, so the two sizes can share out the four corners.
      const Cell corner{size.x > size.y ? size.x - 1 : 0, 0};
      const Cell across = size - Cell{1, 1} - corner;
      ask(corner, across);
      ask(across, corner);
    }
    if (!queries.empty()) cases.push_back({std::move(grid), options.rules, std::move(queries)});
  }
}

std::vector<Cell> open_cells_of(const Grid& grid) {
  std::vector<Cell> open;
  for_each_cell(grid, [&](Cell cell) {
    if (grid.is_open(cell)) open.push_back(cell);
  });
  return open;
}

/// An open neighbour, or the place itself if a few draws find none.
Cell close_to(Place place, const Grid& grid, Random& random) {
  for (int attempt = 0; attempt < 8; ++attempt) {
    const Cell other = cell_at(place) + random.pick(kCompass);
    if (grid.is_open(other)) return other;
  }
  return cell_at(place);
}

/// The longest of a few, since faults need room to show.
Query far_apart(const std::vector<Cell>& open, int tries, Random& random) {
  std::vector<Query> drawn(tries);
  for (Query& query : drawn) query = {random.pick(open), random.pick(open)};
  return *std::ranges::max_element(drawn, {}, [](const Query& query) {
    return std::abs(query.start.x - query.goal.x) + std::abs(query.start.y - query.goal.y);
  });
}

std::vector<Query> random_queries(const Grid& grid, Family family, bool edge_cases, Random& random) {
  const std::vector<Cell> open = open_cells_of(grid);
  const Query first = far_apart(open, family == Family::wide || family == Family::large ? 40 : 6, random);
  if (family == Family::large) {
    // A port may prepare during the first query on a large map, with more time. A hang should not get that long.
    std::vector<Query> queries{{first.start, close_to(first.start, grid, random)}, first};
    for (const int tries : {20, 4, 1}) queries.push_back(far_apart(open, tries, random));
    return queries;
  }
  std::vector<Query> queries{first};
  // What stale state needs: the same trip again, the way back, a shared end, an end close by.
  std::vector<Query> sequels{first,
                             {first.goal, first.start},
                             {random.pick(open), first.goal},
                             {first.start, random.pick(open)},
                             {close_to(first.start, grid, random), first.goal},
                             {first.start, close_to(first.goal, grid, random)},
                             {first.goal, random.pick(open)}};
  for (int i = 0; i < 4; ++i) {
    const auto chosen = sequels.begin() + random.below(sequels.size());
    queries.push_back(*chosen);
    sequels.erase(chosen);
  }
  for (const int tries : {1, 1, 2, 3, 5}) queries.push_back(far_apart(open, tries, random));
  if (random.percent(15)) queries.push_back({first.start, first.start});
  if (edge_cases)
    queries.insert(queries.end(),
                   {{random_cell_of(grid, random), first.goal}, {first.start, random_cell_of(grid, random)}});
  return queries;
}

Family family_at(std::size_t index) {
  constexpr std::array kCycle{Family::noise, Family::patches, Family::rooms,  Family::noise,
                              Family::field, Family::maze,    Family::oblong, Family::noise,
                              Family::caves, Family::sealed,  Family::patches};
  if (index % 150 == 30) return Family::large;
  return index % 100 == 12 ? Family::wide : kCycle[index % kCycle.size()];
}

/// The same size and queries with a few cells changed, for a cache that outlives its map.
GridCase twin_of(GridCase twin, Random& random) {
  Grid& grid = twin.scenario.grid;
  const Grid original = grid;
  for (int changes = 1 + grid.width() * grid.height() / 12; changes > 0; --changes) {
    const Cell cell = random_cell_of(grid, random);
    grid.set_cost(cell, grid.is_open(cell) ? kWall : 1);
  }
  std::vector<Query>& queries = twin.scenario.queries;
  for (const Query& query : queries) {
    for (const Cell end : {cell_at(query.start), cell_at(query.goal)}) grid.set_cost(end, original.cost(end));
  }
  std::ranges::reverse(queries);
  twin.group = kTwinsGroup;
  return twin;
}

GridCase plain_case(const CaseOptions& options, std::size_t index, std::optional<Family> family,
                    std::optional<Cell> size) {
  Random random(options.seed, index);
  const Family chosen = family.value_or(family_at(index));
  if (!family && index % 10 == 9) return twin_of(plain_case(options, index - 1, {}, size), random);
  const Cell extent = size ? *size : random_size(chosen, options.max_side, random);
  GridScenario scenario{random_grid(chosen, extent, options.terrain, random), options.rules};
  std::optional<Cell> prisoner;
  if (chosen == Family::sealed || (chosen == Family::large && index % 4 == 2)) {
    prisoner = random.pick(open_cells_of(scenario.grid));
    seal(scenario.grid, *prisoner, random.between(1, 2));
  }
  scenario.queries = random_queries(scenario.grid, chosen, options.edge_cases, random);
  if (prisoner) {
    const Cell free = cell_at(scenario.queries[0].start);
    scenario.queries.insert(scenario.queries.begin() + 1, {{free, *prisoner}, {*prisoner, free}});
  }
  return {kFamilyNames[chosen], std::move(scenario)};
}

}  // namespace

std::vector<GridScenario> exhaustive_cases(const CaseOptions& options) {
  std::vector<GridScenario> cases;
  for (const Cell size : {Cell{1, 1}, {2, 1}, {1, 2}, {3, 1}, {1, 3}, {2, 2}, {3, 2}, {2, 3}, {3, 3}, {3, 4}, {4, 3}}) {
    add_patterns(cases, options, size, {1, kWall}, size.x * size.y <= 9);
  }
  if (options.thin_walls) {
    for (GridScenario& pattern : thin_wall_patterns(options.rules)) cases.push_back(std::move(pattern));
  }
  if (options.terrain == Terrain::none) return cases;
  const std::vector<double> costs =
      options.terrain == Terrain::whole ? std::vector<double>{1, 2, 5} : std::vector<double>{1, 0.5, 1.75};
  for (const Cell size : {Cell{2, 2}, {3, 2}, {2, 3}}) add_patterns(cases, options, size, costs, size.x == size.y);
  return cases;
}

GridCase seeded_case(const CaseOptions& options, std::size_t index, std::optional<Family> family,
                     std::optional<Cell> size) {
  const int scale = options.rules.agent_size;
  CaseOptions coarse = options;
  coarse.max_side = std::max(1, std::min(options.max_side, scale > 1 ? kLongestEnlarged : kMaxSide) / scale);
  GridCase made =
      plain_case(coarse, index, family, size ? std::optional(Cell{size->x / scale, size->y / scale}) : size);
  GridScenario& scenario = made.scenario;
  // A stream of its own, so that the maps are the same with and without these.
  Random random(~options.seed, index);
  if (scale > 1) {
    scenario = enlarged(scenario);
    if (size) scenario = padded(scenario, {}, *size);
    roughen(scenario, random);
  }
  add_world(scenario, options, random);
  return made;
}

std::vector<GridCase> traps_and_exhaustive_cases(const CaseOptions& options) {
  std::vector<GridCase> cases;
  const auto add = [&](std::string_view group, std::vector<GridScenario> maps, int scale) {
    for (GridScenario& map : maps) {
      if (std::max(map.grid.width(), map.grid.height()) * scale > options.max_side) continue;
      if (scale > 1 && map.grid.costs().size() * scale * scale > 10'000) continue;
      cases.push_back({group, scale > 1 ? enlarged(map) : std::move(map)});
    }
  };
  add("traps", trap_cases(options), options.rules.agent_size);
  add("traps", rule_traps(options), options.rules.agent_size);
  // These are made for the agent's size.
  add("traps", world_traps(options), 1);
  add("exhaustive", exhaustive_cases(options), options.rules.agent_size);
  return cases;
}

}  // namespace pathproof::grid
