#include "spaces/mesh/gate/hints/experiments.h"

#include "spaces/mesh/cases/cases.h"
#include "spaces/mesh/cases/draft.h"
#include "spaces/mesh/cases/reshape.h"
#include "spaces/mesh/cases/spots.h"
#include "spaces/mesh/model/mesh_map.h"

namespace pathproof::mesh {
namespace {

bool passes_trip(ExperimentRunner& experiments, const SharedMap& map, Place from, Place to) {
  const std::optional<Observation> seen = ask_trip(experiments, map, from, to);
  return seen && seen->passed();
}

bool fails_trip(ExperimentRunner& experiments, const SharedMap& map, Place from, Place to) {
  const std::optional<Observation> seen = ask_trip(experiments, map, from, to);
  return seen && !seen->passed();
}

/// Where the goal cannot be reached.
bool claims_to_arrive(ExperimentRunner& experiments, const SharedMap& map, Place from, Place to) {
  const std::optional<Observation> seen = ask_trip(experiments, map, from, to);
  return seen && !seen->answer.path.empty() &&
         distance_in_plan(seen->answer.path.back(), to) <= locator_of(*map).precision() && !seen->passed();
}

SharedMap map_of(const Draft& draft, const Rules& rules) {
  Mesh mesh = draft.mesh();
  mesh.rules = rules;
  return make_map(std::move(mesh));
}

SharedMap with_only(const Map& map, const std::vector<Index>& polygons) {
  Mesh mesh = as_mesh(map);
  mesh.links.clear();
  keep_polygons(mesh, [&](Index polygon) { return std::ranges::count(polygons, polygon) > 0; });
  return make_map(std::move(mesh));
}

}  // namespace

Index polygon_of(const Map& map, Place end) {
  return locator_of(map).polygons_at(end).at(0);
}

bool is_misled_by_other_polygons(ExperimentRunner& experiments, const SharedMap& map, Place end) {
  const Index polygon = polygon_of(*map, end);
  const Spots spots(as_mesh(*map));
  const std::optional<Place> middle = spots.middle_of(polygon);
  // An end on an edge may rightly be put on the polygon beyond it.
  if (!middle || middle == end || spots.kind_of(end) != Spot::inside) return false;
  const SharedMap alone = with_only(*map, {polygon});
  const auto shows_it = [&](Place from, Place to) {
    return fails_trip(experiments, map, from, to) && passes_trip(experiments, alone, from, to);
  };
  if (!shows_it(end, *middle) && !shows_it(*middle, end)) return false;
  // A search that leaves the polygon even when both ends are in it fails this control too.
  const std::optional<Place> beside = spots.inside(polygon, in_plan(*middle) + Flat{0.25, 0});
  return beside && passes_trip(experiments, map, *middle, *beside);
}

bool is_misled_in_some_trap(ExperimentRunner& experiments, const CaseOptions& options) {
  const std::vector<MeshScenario> traps = trap_cases(options);
  // Odd, so that the variants of the traps take turns.
  constexpr std::size_t kStride = 3;
  for (std::size_t i = 0; i < traps.size(); i += kStride) {
    const Scenario trap = to_model(traps[i]);
    const auto misleads = [&](const Query& query) {
      return is_misled_by_other_polygons(experiments, trap.map, query.start);
    };
    if (std::ranges::any_of(trap.queries, misleads)) return true;
  }
  return false;
}

bool ignores_storeys(ExperimentRunner& experiments, const Rules& rules) {
  const auto with_upper_floor_at = [&](double x) {
    return map_of(Draft().add_flat({{0, 0}, {8, 0}, {0, 8}}).add_flat({{x, 0}, {x + 8, 0}, {x, 8}}, 4), rules);
  };
  return claims_to_arrive(experiments, with_upper_floor_at(0), {2, 0, 2}, {3, 4, 3}) &&
         passes_trip(experiments, with_upper_floor_at(20), {2, 0, 2}, {23, 4, 3});
}

bool passes_through_vertices(ExperimentRunner& experiments, const Rules& rules) {
  const auto with_gap = [&](double gap) {
    return map_of(Draft().add_flat({{0, 0}, {8, 4}, {0, 8}}).add_flat({{8 + gap, 4}, {17, 0}, {17, 8}}), rules);
  };
  return claims_to_arrive(experiments, with_gap(0), {3, 0, 4}, {14, 0, 4}) &&
         passes_trip(experiments, with_gap(1), {3, 0, 4}, {14, 0, 4});
}

bool fails_inside_a_square(ExperimentRunner& experiments, const Rules& rules) {
  const SharedMap square = map_of(Draft().add_square(0, 0), rules);
  return fails_trip(experiments, square, {3, 0, 1}, {1, 0, 3}) || fails_trip(experiments, square, {1, 0, 1}, {3, 0, 3});
}

std::optional<std::size_t> queries_passed_under(ExperimentRunner& experiments, const CaseOptions& options) {
  constexpr std::size_t kSeeded = 100;
  std::vector<MeshScenario> cases = trap_cases(options);
  for (std::size_t i = 0; i < kSeeded; ++i) cases.push_back(seeded_case(options, i).scenario);
  std::size_t passed = 0;
  for (MeshScenario& one : cases) {
    const Scenario scenario = to_model(std::move(one));
    for (const Query& query : scenario.queries) {
      const std::optional<Observation> seen = experiments.run({scenario.map, {query}});
      if (!seen || !seen->passed()) return std::nullopt;
      ++passed;
    }
  }
  return passed;
}

std::optional<Scenario> on_one_corridor(const Observation& seen) {
  const Mesh& mesh = as_mesh(*seen.map);
  const Neighbours neighbours(mesh);
  // Breadth first: a chain of the fewest polygons has no short cut across it, and so is the only route on it.
  std::vector<Index> came_from(mesh.polygons.size(), kNone);
  std::vector<Index> queue{polygon_of(*seen.map, seen.start)};
  came_from[queue.front()] = queue.front();
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const Index polygon = queue[i];
    for (std::size_t side = 0; side < mesh.polygons[polygon].size(); ++side) {
      const Side beyond = neighbours.across(polygon, side);
      if (!beyond.exists() || came_from[beyond.polygon] != kNone) continue;
      came_from[beyond.polygon] = polygon;
      queue.push_back(beyond.polygon);
    }
  }
  std::vector<Index> chain{polygon_of(*seen.map, seen.goal)};
  if (came_from[chain.back()] == kNone) return std::nullopt;
  while (chain.back() != queue.front()) chain.push_back(came_from[chain.back()]);
  Scenario corridor{with_only(*seen.map, chain), {seen.query.bare()}};
  // An end on a vertex may now be on a pinch.
  const Spots spots(as_mesh(*corridor.map));
  if (spots.kind_of(seen.start) == Spot::unfit || spots.kind_of(seen.goal) == Spot::unfit) return std::nullopt;
  return corridor;
}

bool is_nearer_another_centre(const Map& map, Place end) {
  const Mesh& mesh = as_mesh(map);
  const auto distance = [&](const Polygon& polygon) { return distance_in_space(end, centre_of(mesh, polygon)); };
  // Ties count, and rounding must not break them.
  const double own = distance(mesh.polygons[polygon_of(map, end)]) * 1.0001;
  return std::ranges::count_if(mesh.polygons, [&](const Polygon& polygon) { return distance(polygon) <= own; }) > 1;
}

bool has_another_storey(const Map& map, Place end) {
  return locator_of(map).storeys_at(in_plan(end)).size() > 1;
}

}  // namespace pathproof::mesh
