#include "spaces/mesh/gate/shrinking_steps.h"

#include <utility>

#include "gate/shrinker.h"
#include "spaces/mesh/cases/promises.h"
#include "spaces/mesh/cases/reshape.h"
#include "spaces/mesh/cases/spots.h"
#include "spaces/mesh/conform.h"
#include "spaces/mesh/model/mesh_map.h"

namespace pathproof::mesh {
namespace {

/// Steps that try one edge or vertex at a time are left out above this size, where they would spend the whole budget.
constexpr std::size_t kMostPolygonsToPolish = 48;

/// The ends of its queries, and then those of its links.
std::vector<Place*> ends_in(MeshScenario& scenario) {
  std::vector<Place*> ends;
  for (Query& query : scenario.queries) ends.insert(ends.end(), {&query.start, &query.goal});
  for (Link& link : scenario.mesh.links) ends.insert(ends.end(), {&link.from, &link.to});
  return ends;
}

/// Whether the last query has a path, and whether it goes anywhere. Other faults show where either changes.
std::pair<bool, bool> nature_of(const Scenario& scenario) {
  const Query& query = scenario.queries.back();
  return {scenario.map->make_oracle(PathStyle::cells, false)->ask(query.start, query.goal, false).cost.has_value(),
          query.start == query.goal};
}

/// Moves one vertex onto another. A triangle that had both goes.
void collapse_edge(Mesh& mesh, Index from, Index onto) {
  for (Polygon& polygon : mesh.polygons) {
    if (std::ranges::count(polygon, onto) > 0) std::erase(polygon, from);
    std::ranges::replace(polygon, from, onto);
  }
  keep_polygons(mesh, [&](Index polygon) { return mesh.polygons[polygon].size() > 2; });
}

/// Points in plan that may be easier to read, the boldest first.
std::vector<Place> plainer_than(Place point, double step) {
  const auto [x, y, z] = point;
  const auto halved = [](double number) { return std::trunc(number / 2) + 0.0; };
  std::vector<Place> points{{halved(x), y, z}, {x, y, halved(z)}};
  for (const double along_x : {-step, 0.0, step}) {
    for (const double along_z : {-step, 0.0, step})
      points.push_back({rounded_to(step, x + along_x), y, rounded_to(step, z + along_z)});
  }
  return points;
}

/// The steps, on one of the meshes of a shrinker's best scenario.
class MeshShrinker {
 public:
  MeshShrinker(Shrinker& shrinker, const CaseOptions& options, std::size_t which)
      : shrinker_(shrinker), options_(options), which_(which) {}

  void drop_links_and_heights() {
    shrinker_.by_halves(
        [&] { return mesh().links.size(); },
        [&](int first, int count) { return attempt([&](MeshScenario& s) { erase_run(s.mesh.links, first, count); }); });
    attempt_to_move([](Place point) { return Place{point.x, 0, point.z}; });
  }

  /// An end whose polygon goes moves to the nearest that is left, so this also pulls the ends together.
  void drop_polygons() {
    shrinker_.by_halves([&] { return mesh().polygons.size(); },
                        [&](int first, int count) {
                          return attempt([&](MeshScenario& s) { erase_run(s.mesh.polygons, first, count); });
                        });
  }

  void merge_polygons() {
    for_each_side([&](Side side) {
      const Side twin = Neighbours(mesh()).across(side.polygon, side.number);
      return twin.exists() && twin.polygon > side.polygon && attempt([&](MeshScenario& s) {
               s.mesh.polygons[side.polygon] = union_of(s.mesh, side, twin);
               erase_run(s.mesh.polygons, static_cast<int>(twin.polygon), 1);
             });
    });
  }

  void collapse_edges() {
    for_each_side([&](Side side) {
      const Index start = start_of(mesh(), side);
      const Index end = end_of(mesh(), side);
      return attempt([&](MeshScenario& s) { collapse_edge(s.mesh, start, end); }) ||
             attempt([&](MeshScenario& s) { collapse_edge(s.mesh, end, start); });
    });
  }

  void move_whole_mesh() {
    const Flat low = box_of(mesh()).low;
    const double floor = std::ranges::min(mesh().vertices, {}, &Place::y).y;
    attempt_to_move([&](Place at) { return Place{at.x - low.x, at.y - floor, at.z - low.z}; });
    for (const Flat scale : {Flat{0.5, 0.5}, Flat{0.5, 1}, Flat{1, 0.5}}) {
      attempt([&](MeshScenario& s) {
        move_points(s, [&](Place at) { return Place{at.x * scale.x, at.y, at.z * scale.z}; });
        for (Place& at : s.mesh.vertices) at = {rounded_to(1, at.x), at.y, rounded_to(1, at.z)};
      });
    }
  }

  void move_single_points() {
    if (mesh().polygons.size() > kMostPolygonsToPolish) return;
    for (std::size_t vertex = 0; vertex < mesh().vertices.size(); ++vertex) {
      for (const Place to : plainer_than(mesh().vertices[vertex], 1)) {
        if (attempt([&](MeshScenario& s) { s.mesh.vertices[vertex] = to; })) break;
      }
    }
    MeshScenario before = from_model(scenario());
    const std::vector<Place*> ends = ends_in(before);
    for (std::size_t end = 0; end < ends.size(); ++end) {
      for (const double step : {1.0, 0.5}) {
        for (const Place to : plainer_than(*ends[end], step)) attempt([&](MeshScenario& s) { *ends_in(s)[end] = to; });
      }
    }
  }

 private:
  const Scenario& scenario() const { return *maps_of(shrinker_.best())[which_]; }
  const Mesh& mesh() const { return as_mesh(*scenario().map); }

  /// `change` returns whether it changed the mesh.
  template <class Change>
  void for_each_side(Change change) {
    if (mesh().polygons.size() > kMostPolygonsToPolish) return;
    for (Side side{0}; side.polygon < mesh().polygons.size() && shrinker_.is_open();) {
      if (side.number >= mesh().polygons[side.polygon].size()) {
        side = {side.polygon + 1};
      } else if (!change(side)) {
        ++side.number;
      }
    }
  }

  /// Puts each end that a change has left at a worse kind of spot back inside a polygon. False if one has no room.
  bool settle_ends(MeshScenario& changed, std::vector<Link> links) const {
    const Spots spots_before(mesh());
    const Spots spots(changed.mesh);
    const auto settle = [&](Place& end, Spot needed) {
      if (spots.kind_of(end) >= needed) return true;
      const std::optional<Place> inside = spots.inside(end);
      end = inside.value_or(end);
      return inside.has_value();
    };
    for (std::size_t i = 0; i < changed.queries.size(); ++i) {
      const Query& before = scenario().queries[i];
      if (!settle(changed.queries[i].start, spots_before.kind_of(before.start)) ||
          !settle(changed.queries[i].goal, spots_before.kind_of(before.goal)))
        return false;
    }
    changed.mesh.links = std::move(links);
    return std::ranges::all_of(changed.mesh.links, [&](Link& link) {
      return settle(link.from, Spot::inside) && settle(link.to, Spot::inside);
    });
  }

  template <class Change>
  bool attempt(Change change) {
    if (!shrinker_.is_open()) return false;
    MeshScenario changed{mesh(), scenario().queries};
    change(changed);
    remove_unused_vertices(changed.mesh);
    // The polygons must be sound before anything can be placed on them.
    std::vector<Link> links = std::exchange(changed.mesh.links, {});
    if (!keeps_promises(changed.mesh, options_) || !settle_ends(changed, std::move(links))) return false;
    Scenario candidate = shrinker_.best();
    Scenario& own = *maps_of(candidate)[which_];
    own.map = make_map(std::move(changed.mesh));
    own.queries = std::move(changed.queries);
    return nature_of(own) == nature_of(scenario()) && shrinker_.offer(candidate);
  }

  void attempt_to_move(const std::function<Place(Place)>& moved) {
    attempt([&](MeshScenario& s) { move_points(s, moved); });
  }

  Shrinker& shrinker_;
  const CaseOptions& options_;
  std::size_t which_;
};

}  // namespace

std::vector<GateSpace::ShrinkingStep> mesh_shrinking_steps(const CaseOptions& options) {
  std::vector<GateSpace::ShrinkingStep> steps;
  for (const auto step :
       {&MeshShrinker::drop_links_and_heights, &MeshShrinker::drop_polygons, &MeshShrinker::merge_polygons,
        &MeshShrinker::collapse_edges, &MeshShrinker::move_whole_mesh, &MeshShrinker::move_single_points}) {
    steps.emplace_back([options, step](Shrinker& shrinker) {
      for (std::size_t which = 0; which <= shrinker.best().before.size(); ++which)
        (MeshShrinker(shrinker, options, which).*step)();
    });
  }
  return steps;
}

}  // namespace pathproof::mesh
