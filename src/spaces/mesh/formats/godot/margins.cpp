#include "spaces/mesh/formats/godot/margins.h"

#include "base/input_error.h"
#include "spaces/mesh/box_tree.h"
#include "spaces/mesh/disjoint_sets.h"
#include "spaces/mesh/exact.h"
#include "spaces/mesh/formats/seams.h"
#include "spaces/mesh/triangulate.h"
#include "spaces/mesh/weld.h"

namespace pathproof::mesh {
namespace {

/// Even without edge connections, Godot joins two sides whose ends round to the same cells. This is the finest cell
/// that any version has by default.
constexpr double kFinestCell = 0.01;

std::vector<Side> free_sides_of(const Mesh& mesh) {
  std::vector<Side> free;
  for_each_edge(mesh, [&](std::span<const Side> sides) {
    if (sides.size() == 1) free.push_back(sides.front());
  });
  return free;
}

/// Where two sides of anticlockwise polygons face each other for more than `least`, however far apart they are.
std::optional<Seam> facing_parts(const Mesh& mesh, Side one, Side other, double least) {
  constexpr double kCosineOfWidestAngle = 0.7;
  const auto end = [&](Side side, double share) { return in_plan(point_on(mesh, side, share)); };
  const Flat way = end(one, 1) - end(one, 0);
  const Flat back = end(other, 0) - end(other, 1);
  if (one.polygon == other.polygon || dot(way, back) <= kCosineOfWidestAngle * length(way) * length(back))
    return std::nullopt;
  const auto along = [&](double share) { return dot(end(other, share) - end(one, 0), way) / dot(way, way); };
  const double from = std::max(along(1), 0.0);
  const double to = std::min(along(0), 1.0);
  if ((to - from) * length(way) <= least) return std::nullopt;
  const auto share_of_other = [&](double share) { return (share - along(0)) / (along(1) - along(0)); };
  return Seam{{one, from, to}, {other, share_of_other(from), share_of_other(to)}};
}

std::vector<Seam> find_seams(double margin, double snap, const std::vector<Index>& regions, const Mesh& mesh) {
  const std::vector<Side> free = free_sides_of(mesh);
  std::vector<Box> boxes(free.size());
  std::ranges::transform(free, boxes.begin(), [&](Side side) {
    return box_of(mesh, {start_of(mesh, side), end_of(mesh, side)});
  });
  const BoxTree tree(boxes);
  std::vector<Seam> seams;
  std::size_t tests_left = (1U << 24) + 1024 * free.size();
  for (Index i = 0; i < free.size(); ++i) {
    const std::vector<Index> nearby = tree.meeting(boxes[i].grown(std::max(margin, kFinestCell)));
    if (nearby.size() > tests_left || seams.size() > kMaxPolygons)
      throw BadValue("too many sides lie within the edge connection margin of each other",
                     "choose fewer regions with --object");
    tests_left -= nearby.size();
    for (const Index k : nearby) {
      const std::optional<Seam> seam = k > i ? facing_parts(mesh, free[i], free[k], snap) : std::nullopt;
      if (!seam) continue;
      const auto [first, second] = std::minmax(regions[free[i].polygon], regions[free[k].polygon]);
      const Seam whole{{free[i], 0, 1}, {free[k], 1, 0}};
      if (width_of(mesh, whole) <= std::max(kFinestCell, snap)) {
        seams.push_back(whole);
      } else if (first != second && second != kNone && width_of(mesh, *seam) <= margin) {
        seams.push_back(*seam);
      }
    }
  }
  return seams;
}

/// A seam that is too short to sew matters if there is no other way between its polygons.
std::vector<Seam> left_apart(std::vector<Seam> seams, const Mesh& mesh) {
  DisjointSets islands(mesh.polygons.size());
  for_each_edge(mesh, [&](std::span<const Side> sides) { islands.join(sides.front().polygon, sides.back().polygon); });
  std::erase_if(seams, [&](const Seam& seam) {
    return islands.find(seam.one.side.polygon) == islands.find(seam.other.side.polygon);
  });
  return seams;
}

bool has_dent(const Mesh& mesh, const Polygon& polygon) {
  const auto point = [&](std::size_t i) { return in_plan(mesh.vertices[polygon[i % polygon.size()]]); };
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    if (side_of(point(i), point(i + 1), point(i + 2)) < 0) return true;
  }
  return false;
}

/// A polygon that the moves have dented becomes triangles.
void mend_dents(const Mesh& before, Mesh& mesh) {
  for (std::size_t i = 0; i < before.polygons.size(); ++i) {
    const Polygon polygon = mesh.polygons[i];
    const auto is_same = [&](Index one, Index other) { return mesh.vertices[one] == before.vertices[other]; };
    if (std::ranges::equal(polygon, before.polygons[i], is_same) || !has_dent(mesh, polygon)) continue;
    const std::vector<std::array<Index, 3>> triangles = triangulate(mesh, polygon);
    for (const auto& corners : triangles) {
      Polygon& place = &corners == triangles.data() ? mesh.polygons[i] : mesh.polygons.emplace_back();
      place = {polygon[corners[0]], polygon[corners[1]], polygon[corners[2]]};
    }
  }
}

}  // namespace

MarginJoins join_within_margin(double margin, const std::vector<Index>& regions, Mesh& mesh) {
  Mesh sewn = welded(mesh, std::nullopt);
  for (Polygon& polygon : sewn.polygons) {
    if (signed_area(sewn, polygon) < 0) std::ranges::reverse(polygon);
  }
  // Text keeps about six digits.
  const Box box = box_of(sewn);
  const double snap = std::min(kFinestCell, 2e-5 * std::max({-box.low.x, -box.low.z, box.high.x, box.high.z}));
  const std::vector<Seam> seams = find_seams(margin, snap, regions, sewn);
  if (seams.empty()) return {};
  MarginJoins joins{seams.size()};
  for (const auto& [one, other] : seams) {
    joins.widest_gap = std::max(
        {joins.widest_gap, distance_in_plan(point_on(sewn, one.side, one.from), point_on(sewn, other.side, other.from)),
         distance_in_plan(point_on(sewn, one.side, one.to), point_on(sewn, other.side, other.to))});
  }
  mesh = sewn;
  // Regions that are out of line across a border are as far out along it, and their corners must still meet.
  joins.contested = sew(seams, std::max(snap, 1.5 * joins.widest_gap), mesh);
  for (const Seam& seam : left_apart(seams, mesh))
    joins.contested.push_back(point_on(sewn, seam.one.side, seam.one.from));
  mend_dents(sewn, mesh);
  return joins;
}

}  // namespace pathproof::mesh
