#include "spaces/mesh/conform.h"

#include <fmt/format.h>

#include <numeric>

#include "base/text.h"
#include "spaces/mesh/edges.h"
#include "spaces/mesh/exact.h"
#include "spaces/mesh/locator.h"
#include "spaces/mesh/scale.h"
#include "spaces/mesh/slivers.h"
#include "spaces/mesh/triangulate.h"
#include "spaces/mesh/weld.h"

namespace pathproof::mesh {
namespace {

/// Which ways a polygon's outline turns.
struct Turns {
  bool left = false;
  bool right = false;
};

Turns turns_of(const Mesh& mesh, const Polygon& polygon) {
  const auto point = [&](std::size_t i) { return in_plan(mesh.vertices[polygon[i % polygon.size()]]); };
  Turns turns;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const int side = side_of(point(i), point(i + 1), point(i + 2));
    turns = {turns.left || side > 0, turns.right || side < 0};
  }
  return turns;
}

/// Keeps the first vertex first.
void turn_anticlockwise(const Mesh& mesh, Polygon& polygon) {
  const Turns turns = turns_of(mesh, polygon);
  if (turns.right && (!turns.left || signed_area(mesh, polygon) < 0)) std::reverse(polygon.begin() + 1, polygon.end());
}

/// A vertex that is more than `depth` from its place on the convex hull, or at which the outline goes round again.
std::optional<Index> find_dent(const Mesh& mesh, Polygon polygon, double depth) {
  if (polygon.size() == 3) return std::nullopt;
  const auto is_lower = [&](Index a, Index b) {
    return std::tie(mesh.vertices[a].x, mesh.vertices[a].z) < std::tie(mesh.vertices[b].x, mesh.vertices[b].z);
  };
  std::ranges::rotate(polygon, std::ranges::min_element(polygon, is_lower));
  polygon.push_back(polygon.front());
  const auto point = [&](std::size_t i) { return in_plan(mesh.vertices[polygon[i]]); };
  std::vector<std::size_t> hull;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    while (hull.size() > 1 && side_of(point(hull[hull.size() - 2]), point(hull.back()), point(i)) <= 0) hull.pop_back();
    hull.push_back(i);
  }
  bool is_going_back = false;
  for (std::size_t side = 1; side < hull.size(); ++side) {
    for (std::size_t i = hull[side - 1] + 1; i < hull[side]; ++i) {
      if (distance_to_segment(point(i), point(hull[side - 1]), point(hull[side])) > depth) return polygon[i];
    }
    const bool goes_back = is_lower(polygon[hull[side]], polygon[hull[side - 1]]);
    if (is_going_back && !goes_back) return polygon[hull[side - 1]];
    is_going_back = goes_back;
  }
  return std::nullopt;
}

bool are_on_opposite_sides(const Mesh& mesh, std::span<const Side> sides) {
  return sides.size() == 1 || (sides.size() == 2 && start_of(mesh, sides[0]) != start_of(mesh, sides[1]));
}

class Conformer {
 public:
  explicit Conformer(Mesh mesh) : scale_(scale_of(mesh)), result_{std::move(mesh)}, mesh_(result_.mesh) {
    result_.origins.resize(mesh_.polygons.size());
    std::iota(result_.origins.begin(), result_.origins.end(), Index{0});
  }

  Conformed run() && {
    close_upright_sides(mesh_);
    for (Polygon& polygon : mesh_.polygons) turn_anticlockwise(mesh_, polygon);
    const std::vector<bool> is_empty = find_empty_polygons();
    join_across(is_empty, mesh_);
    remove(is_empty, result_.without_area);
    remove(find_repeats(), result_.repeated);
    find_concave_polygons();
    find_bad_edges();
    remove_unused_vertices(mesh_);
    drop_dead_links();
    return std::move(result_);
  }

 private:
  /// A sliver that has some area stays, unless it is only rounding that says which way it runs.
  std::vector<bool> find_empty_polygons() const {
    std::vector<bool> is_empty(mesh_.polygons.size());
    std::vector<bool> is_thin(mesh_.polygons.size());
    for (std::size_t i = 0; i < mesh_.polygons.size(); ++i) {
      const Turns turns = turns_of(mesh_, mesh_.polygons[i]);
      is_thin[i] = is_sliver(mesh_, mesh_.polygons[i], scale_.rounding);
      is_empty[i] = (!turns.left && !turns.right) || (is_thin[i] && turns.right);
    }
    if (is_thin == is_empty) return is_empty;
    for_each_edge(mesh_, [&](std::span<const Side> sides) {
      if (are_on_opposite_sides(mesh_, sides)) return;
      for (const Side side : sides) is_empty[side.polygon] = is_empty[side.polygon] || is_thin[side.polygon];
    });
    return is_empty;
  }

  /// A mesh with two-sided faces has each polygon twice.
  std::vector<bool> find_repeats() const {
    std::vector<std::pair<Polygon, std::size_t>> sorted;
    sorted.reserve(mesh_.polygons.size());
    for (const Polygon& polygon : mesh_.polygons) {
      Polygon& key = sorted.emplace_back(polygon, sorted.size()).first;
      std::ranges::rotate(key, std::ranges::min_element(key));
    }
    std::ranges::sort(sorted);
    std::vector<bool> is_repeat(sorted.size());
    for (std::size_t i = 1; i < sorted.size(); ++i)
      is_repeat[sorted[i].second] = sorted[i].first == sorted[i - 1].first;
    return is_repeat;
  }

  void remove(const std::vector<bool>& is_marked, std::vector<Index>& removed) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < is_marked.size(); ++i) {
      if (is_marked[i]) {
        removed.push_back(result_.origins[i]);
        continue;
      }
      mesh_.polygons[kept].swap(mesh_.polygons[i]);
      result_.origins[kept++] = result_.origins[i];
    }
    mesh_.polygons.resize(kept);
    result_.origins.resize(kept);
  }

  void find_concave_polygons() {
    const double depth = std::max(scale_.misalignment, 2 * scale_.rounding);
    for (std::size_t i = 0; i < mesh_.polygons.size(); ++i) {
      const Polygon& polygon = mesh_.polygons[i];
      std::optional<Index> dent = find_dent(mesh_, polygon, depth);
      if (!dent && polygon.size() > 3 && triangulate(mesh_, polygon).empty()) dent = polygon.front();
      if (dent) result_.flaws.push_back({Flaw::Kind::concave, {result_.origins[i]}, mesh_.vertices[*dent]});
    }
  }

  void find_bad_edges() {
    for_each_edge(mesh_, [&](std::span<const Side> sides) {
      if (are_on_opposite_sides(mesh_, sides)) return;
      Flaw flaw{.kind = sides.size() == 2 ? Flaw::Kind::flipped : Flaw::Kind::crowded_edge,
                .at = between(mesh_.vertices[start_of(mesh_, sides[0])], mesh_.vertices[end_of(mesh_, sides[0])], 0.5)};
      for (const Side side : sides) flaw.polygons.push_back(result_.origins[side.polygon]);
      result_.flaws.push_back(std::move(flaw));
    });
  }

  void drop_dead_links() {
    if (mesh_.links.empty()) return;
    const Locator locator(mesh_);
    std::vector<Link> alive;
    for (Index i = 0; i < mesh_.links.size(); ++i) {
      const Link& link = mesh_.links[i];
      if (locator.polygons_at(link.from).empty() || locator.polygons_at(link.to).empty()) {
        result_.dead_links.push_back(i);
      } else {
        alive.push_back(link);
      }
    }
    mesh_.links = std::move(alive);
  }

  Scale scale_;
  Conformed result_;
  Mesh& mesh_;
};

}  // namespace

void remove_unused_vertices(Mesh& mesh) {
  std::vector<Index> new_numbers(mesh.vertices.size(), kNone);
  for (const Polygon& polygon : mesh.polygons) {
    for (const Index vertex : polygon) new_numbers[vertex] = 0;
  }
  Index kept = 0;
  for (std::size_t vertex = 0; vertex < new_numbers.size(); ++vertex) {
    if (new_numbers[vertex] == kNone) continue;
    mesh.vertices[kept] = mesh.vertices[vertex];
    new_numbers[vertex] = kept++;
  }
  mesh.vertices.resize(kept);
  for (Polygon& polygon : mesh.polygons) {
    for (Index& vertex : polygon) vertex = new_numbers[vertex];
  }
}

Conformed conform(Mesh mesh, std::optional<double> weld_distance) {
  return Conformer(welded(std::move(mesh), weld_distance)).run();
}

std::string describe(const Flaw& flaw, const Mesh& as_read) {
  constexpr std::size_t kMostNamed = 4;
  std::vector<std::string> numbers;
  for (const Index polygon : std::span(flaw.polygons).first(std::min(flaw.polygons.size(), kMostNamed)))
    numbers.push_back(std::to_string(polygon));
  if (flaw.polygons.size() > kMostNamed) numbers.emplace_back("more");
  const std::string named = listed({numbers.begin(), numbers.end()});
  const std::string at = name_of_point(flaw.at, as_read.is_flat(), as_read.up);
  if (flaw.kind == Flaw::Kind::concave) return fmt::format("polygon {} is concave at {}", named, at);
  if (flaw.kind == Flaw::Kind::flipped)
    return fmt::format("polygons {} lie on the same side of their edge at {}, so one is flipped", named, at);
  return fmt::format("polygons {} all share the edge at {}", named, at);
}

}  // namespace pathproof::mesh
