#include "spaces/mesh/formats/walkable.h"

#include <fmt/format.h>

#include <cmath>

#include "input/files.h"
#include "spaces/mesh/disjoint_sets.h"
#include "spaces/mesh/edges.h"
#include "spaces/mesh/plan.h"
#include "spaces/mesh/weld.h"

namespace pathproof::mesh {
namespace {

/// The cosine of a slope of about 75 degrees, above which a face is a wall or a riser.
constexpr double kUprightCosine = 0.25;
/// Shares of the whole area. A flight of stairs, with nothing else, is two fifths risers.
constexpr double kMostUpright = 0.5;
constexpr double kNotablyUpright = 0.1;
constexpr double kMostFreeStanding = 0.005;
/// What a walker steps over, in metres.
constexpr double kTallestKerb = 0.5;
/// Of the area that is not upright.
constexpr double kManyOverhead = 0.25;
/// Ground that is no steeper than 45 degrees looks larger from above than from any side. This allows 63.
constexpr double kMostSideView = 2;

/// At right angles to the polygon, and twice as long as its area.
Place area_vector(const Mesh& mesh, const Polygon& polygon) {
  const Place origin = mesh.vertices[polygon.front()];
  Place sum;
  Place last;
  for (const Index vertex : polygon) {
    const Place at = mesh.vertices[vertex];
    const Place next{at.x - origin.x, at.y - origin.y, at.z - origin.z};
    sum = {sum.x + last.y * next.z - last.z * next.y, sum.y + last.z * next.x - last.x * next.z,
           sum.z + last.x * next.y - last.y * next.x};
    last = next;
  }
  return sum;
}

/// The areas of a mesh's faces, by the way that they face.
struct Facing {
  double upward = 0;
  double downward = 0;
  double upright = 0;
  double seen_from_above = 0;

  /// With Up::z it takes the mesh's z for the height.
  Facing(const Mesh& mesh, Up up) {
    for (const Polygon& polygon : mesh.polygons) {
      const Place normal = with_up(up, area_vector(mesh, polygon));
      const double area = distance_in_space({}, normal);
      seen_from_above += std::abs(normal.y);
      if (std::abs(normal.y) < kUprightCosine * area) {
        upright += area;
      } else {
        (normal.y > 0 ? upward : downward) += area;
      }
    }
  }

  double upright_share() const { return upright == 0 ? 0 : upright / (upward + downward + upright); }
  /// Either winding is allowed, even both in one mesh. So it takes walls too to show that some faces are ceilings.
  bool has_ceilings() const {
    return upright_share() > kNotablyUpright && std::min(upward, downward) > kManyOverhead * (upward + downward);
  }
  bool is_ground() const { return upright_share() <= kMostUpright && !has_ceilings(); }
};

/// A vertex of a part that has no open edge and holds a volume. A floor with a face on each side holds none. The mesh
/// must be welded.
std::optional<Place> corner_of_a_solid(const Mesh& mesh) {
  DisjointSets parts(mesh.polygons.size());
  std::vector<Index> at_open_edges;
  for_each_edge(mesh, [&](std::span<const Side> sides) {
    if (sides.size() == 1 && start_of(mesh, sides[0]) != end_of(mesh, sides[0]))
      at_open_edges.push_back(sides[0].polygon);
    for (const Side side : sides) parts.join(sides[0].polygon, side.polygon);
  });
  struct Part {
    double volume = 0;
    double area = 0;
    bool is_open = false;
  };
  std::vector<Part> sums(mesh.polygons.size());
  for (const Index polygon : at_open_edges) sums[parts.find(polygon)].is_open = true;
  for (Index polygon = 0; polygon < mesh.polygons.size(); ++polygon) {
    const Index part = parts.find(polygon);
    const Place apex = mesh.vertices[mesh.polygons[part].front()];
    const Place base = centre_of(mesh, mesh.polygons[polygon]);
    const Place normal = area_vector(mesh, mesh.polygons[polygon]);
    sums[part].volume += normal.x * (base.x - apex.x) + normal.y * (base.y - apex.y) + normal.z * (base.z - apex.z);
    sums[part].area += distance_in_space({}, normal);
  }
  constexpr double kThinnest = 1e-6;
  for (std::size_t part = 0; part < sums.size(); ++part) {
    const auto [volume, area, is_open] = sums[part];
    if (!is_open && area > 0 && std::abs(volume) > kThinnest * area * std::sqrt(area))
      return mesh.vertices[mesh.polygons[part].front()];
  }
  return std::nullopt;
}

/// The share of the whole area that is upright, taller than a kerb, and ends in the air above or below. A riser has
/// ground at both. The mesh must be welded.
double free_standing_share(const Mesh& mesh) {
  std::vector<bool> has_open_rim(mesh.polygons.size());
  for_each_edge(mesh, [&](std::span<const Side> sides) {
    const Place from = mesh.vertices[start_of(mesh, sides[0])];
    const Place to = mesh.vertices[end_of(mesh, sides[0])];
    if (sides.size() == 1 && distance_in_plan(from, to) > std::abs(to.y - from.y))
      has_open_rim[sides[0].polygon] = true;
  });
  double free_standing = 0;
  double whole = 0;
  for (std::size_t polygon = 0; polygon < mesh.polygons.size(); ++polygon) {
    const Place normal = area_vector(mesh, mesh.polygons[polygon]);
    const double area = distance_in_space({}, normal);
    whole += area;
    const auto height_of = [&](Index vertex) { return mesh.vertices[vertex].y; };
    const auto [lowest, highest] = std::ranges::minmax(mesh.polygons[polygon], {}, height_of);
    if (has_open_rim[polygon] && height_of(highest) - height_of(lowest) > kTallestKerb &&
        std::abs(normal.y) < kUprightCosine * area)
      free_standing += area;
  }
  return free_standing / whole;
}

std::string other_axis_advice(const Mesh& mesh) {
  return mesh.up == Up::y ? "pass --up z" : "pass --up y";
}

std::string seems_on_its_side(const Mesh& mesh) {
  return fmt::format("the mesh stands on its side, so {} seems to be up in this file", mesh.up == Up::y ? "z" : "y");
}

InputError level_geometry(const std::string& sign, const std::vector<MeshObject>& objects, const std::string& name) {
  std::string fix = "bake a navigation mesh from it, and export that alone";
  if (const std::string names = names_of(objects); objects.size() > 1 && !names.empty())
    fix += "; if it has one, choose that with --object, from " + names;
  return file_error(name, "this is level geometry, not a navigation mesh: " + sign, fix);
}

}  // namespace

void require_walkable(MeshFile& file, const std::vector<MeshObject>& objects, const std::string& file_name) {
  const Mesh& mesh = file.scenario.mesh;
  const Facing as_read(mesh, Up::y);
  const Facing turned(mesh, Up::z);
  // Most navigation meshes face one way, and are spared the search.
  const bool may_hold_a_solid = as_read.upright > 0 || (as_read.upward > 0 && as_read.downward > 0);
  const Mesh joined = may_hold_a_solid ? welded(mesh, std::nullopt) : Mesh();
  if (const auto corner = corner_of_a_solid(joined))
    throw level_geometry("it has a closed solid at " + name_of_point(*corner, false, mesh.up), objects, file_name);
  if (turned.seen_from_above > kMostSideView * as_read.seen_from_above && turned.is_ground()) {
    const bool is_flat = std::ranges::all_of(mesh.vertices, [&](Place at) { return at.z == mesh.vertices[0].z; });
    throw file_error(file_name,
                     is_flat && mesh.up == Up::y ? "the mesh is drawn flat in x and y, so it has no area with y up"
                                                 : seems_on_its_side(mesh),
                     other_axis_advice(mesh));
  }
  const std::string upright = fmt::format("{:.0f}% of its area is upright", 100 * as_read.upright_share());
  if (!as_read.is_ground()) {
    throw level_geometry(upright + (as_read.has_ceilings() ? ", and much of the rest faces down" : ""), objects,
                         file_name);
  }
  const double walls = as_read.upright > 0 ? free_standing_share(joined) : 0;
  if (walls > kMostFreeStanding) throw level_geometry("it has walls, which end in the air", objects, file_name);
  if (turned.seen_from_above > as_read.seen_from_above) {
    file.warnings.push_back(
        fmt::format("{}: the mesh is very steep; if it is on its side, {}", file_name, other_axis_advice(mesh)));
  } else if (as_read.upright_share() > kNotablyUpright || walls > 0) {
    file.warnings.push_back(fmt::format(
        "{}: {}, and such faces block no path; if they are walls, this is not a navigation mesh", file_name, upright));
  }
}

void warn_of_wrong_axis(MeshFile& file, const std::string& file_name) {
  const Mesh& mesh = file.scenario.mesh;
  const double from_above = Facing(mesh, Up::y).seen_from_above;
  // With no area at all it is refused later.
  if (from_above == 0 || Facing(mesh, Up::z).seen_from_above <= kMostSideView * from_above) return;
  file.warnings.push_back(
      fmt::format("{}: {}; if so, {}", file_name, seems_on_its_side(mesh), other_axis_advice(mesh)));
}

}  // namespace pathproof::mesh
