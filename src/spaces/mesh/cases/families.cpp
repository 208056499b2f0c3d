#include "spaces/mesh/cases/families.h"

#include <numeric>
#include <set>

#include "spaces/mesh/cases/draft.h"
#include "spaces/mesh/cases/promises.h"
#include "spaces/mesh/cases/reshape.h"
#include "spaces/mesh/neighbours.h"

namespace pathproof::mesh {
namespace {

constexpr std::array kSlopes{0.0, 0.0, 0.25, -0.25, 0.5, -0.5};
constexpr std::array kPercentsOfHoles{0, 5, 10, 15, 25};

/// The corners of columns by rows of convex cells.
class CellCorners {
 public:
  /// At least so many cells, in a block that is between square and oblong.
  CellCorners(int cells, Random& random)
      : columns_(std::max(1, static_cast<int>(std::sqrt(cells * random.between(1, 3))))),
        rows_((cells + columns_ - 1) / columns_) {}

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  std::array<Place, 4> of(int column, int row) const {
    const auto at = [&](int x, int z) { return points_[z * (columns_ + 1) + x]; };
    return {at(column, row), at(column + 1, row), at(column + 1, row + 1), at(column, row + 1)};
  }

  /// Nearly even cells, which may be stretched, on one plane.
  void scatter(bool has_slope, Random& random) {
    const int jitter = random.between(0, 2);
    const double stretch = random.pick(std::array{1, 1, 1, 4});
    const Flat slope = has_slope ? Flat{random.pick(kSlopes), random.pick(kSlopes)} : Flat{};
    for (int z = 0; z <= rows_; ++z) {
      for (int x = 0; x <= columns_; ++x) {
        const Flat at{stretch * (10 * x + random.between(-jitter, jitter)), 10.0 * z + random.between(-jitter, jitter)};
        points_.push_back({at.x, dot(slope, at), at.z});
      }
    }
  }

  /// Columns and rows of very different widths. Either each has its own slope, or the rows may be sheared.
  void rule_unevenly(bool has_slope, Random& random) {
    const int shear = !has_slope && random.percent(40) ? 2 : 0;
    const std::vector<Line> across = lines(columns_, has_slope, random);
    double shift = 0;
    for (const Line row : lines(rows_, has_slope, random)) {
      shift += random.between(-shear, shear);
      for (const Line column : across) points_.push_back({column.at + shift, column.height + row.height, row.at});
    }
  }

 private:
  struct Line {
    double at = 0;
    double height = 0;
  };

  static std::vector<Line> lines(int gaps, bool has_slope, Random& random) {
    std::vector<Line> all(gaps + 1);
    for (int i = 1; i <= gaps; ++i) {
      const double width = random.pick(std::array{1, 2, 2, 4, 4, 4, 8, 24});
      all[i] = {all[i - 1].at + width, all[i - 1].height + (has_slope ? width * random.pick(kSlopes) : 0)};
    }
    return all;
  }

  int columns_;
  int rows_;
  Path points_;
};

void add_cell(Draft& draft, const std::array<Place, 4>& corners, bool is_halved, Random& random) {
  if (is_halved) {
    draft.add_halves(corners, random.percent(50));
  } else {
    draft.add({corners.begin(), corners.end()});
  }
}

Mesh with_holes(const CellCorners& cells, bool are_halved, Random& random) {
  Draft draft;
  for (int row = 0; row < cells.rows(); ++row) {
    for (int column = 0; column < cells.columns(); ++column) add_cell(draft, cells.of(column, row), are_halved, random);
  }
  Mesh mesh = draft.mesh();
  const int holes = random.pick(kPercentsOfHoles);
  keep_polygons(mesh, [&](Index polygon) { return polygon == 0 || !random.percent(holes); });
  return mesh;
}

/// Merges polygons in pairs, as a mesh builder does, where the result is plain and shares one edge at most with
/// another.
void merge_pairs(Mesh& mesh, const CaseOptions& options, Random& random) {
  const Neighbours neighbours(mesh);
  std::vector<bool> is_merged(mesh.polygons.size());
  std::vector<Index> part_of(mesh.polygons.size());
  std::iota(part_of.begin(), part_of.end(), Index{0});
  const auto has_a_neighbour_twice = [&](Index a, Index b) {
    std::set<Index> seen;
    for (const Index polygon : {a, b}) {
      for (std::size_t side = 0; side < mesh.polygons[polygon].size(); ++side) {
        const Side beyond = neighbours.across(polygon, side);
        if (beyond.exists() && !seen.insert(part_of[beyond.polygon]).second) return true;
      }
    }
    return false;
  };
  for (Index polygon = 0; polygon < mesh.polygons.size(); ++polygon) {
    if (is_merged[polygon]) continue;
    const Side side{polygon, static_cast<Index>(random.below(mesh.polygons[polygon].size()))};
    const Side twin = neighbours.across(polygon, side.number);
    if (!twin.exists() || is_merged[twin.polygon] || has_a_neighbour_twice(polygon, twin.polygon)) continue;
    Polygon both = union_of(mesh, side, twin);
    if (!is_plain_polygon(mesh, both, options)) continue;
    mesh.polygons[polygon] = std::move(both);
    is_merged[polygon] = is_merged[twin.polygon] = true;
    part_of[twin.polygon] = polygon;
  }
  keep_polygons(mesh, [&](Index polygon) { return part_of[polygon] == polygon; });
}

/// A maze by depth-first search, whose rooms are the cells with two even numbers.
Mesh winding_corridors(const CellCorners& cells, Random& random) {
  using Cell = std::pair<int, int>;
  const int percent_halved = random.pick(std::array{0, 50, 100});
  Draft draft;
  const auto dig = [&](int column, int row) {
    const bool is_halved = random.percent(percent_halved);
    add_cell(draft, cells.of(column, row), is_halved, random);
  };
  std::set<Cell> rooms{{0, 0}};
  dig(0, 0);
  for (std::vector<Cell> trail{{0, 0}}; !trail.empty();) {
    const auto [column, row] = trail.back();
    std::vector<Cell> ways{{column + 2, row}, {column - 2, row}, {column, row + 2}, {column, row - 2}};
    std::erase_if(ways, [&](const Cell& way) {
      return std::min(way.first, way.second) < 0 || way.first >= cells.columns() || way.second >= cells.rows() ||
             rooms.contains(way);
    });
    if (ways.empty()) {
      trail.pop_back();
      continue;
    }
    const Cell next = trail.emplace_back(random.pick(ways));
    rooms.insert(next);
    dig((column + next.first) / 2, (row + next.second) / 2);
    dig(next.first, next.second);
  }
  return draft.mesh();
}

Mesh bridge_over_a_floor(int squares, Random& random) {
  const int length = std::max(1, static_cast<int>(std::sqrt(squares)) - 1);
  Draft draft = bridge_without_floor(length);
  const int holes = random.pick(kPercentsOfHoles);
  for (int square = 0; square < length * (length + 3); ++square) {
    if (!random.percent(holes)) draft.add_square(square % length, square / length);
  }
  return draft.mesh();
}

Mesh shape_of(Family family, int polygons, bool has_slope, Random& random) {
  if (family == Family::bridges) return bridge_over_a_floor(polygons, random);
  if (family == Family::spirals) return square_spiral(polygons, random.between(1, 2));
  if (family == Family::triangulations || family == Family::polygons) {
    CellCorners cells(family == Family::polygons ? polygons : (polygons + 1) / 2, random);
    cells.scatter(has_slope, random);
    return with_holes(cells, true, random);
  }
  CellCorners cells(polygons + polygons / 2 + 1, random);
  cells.rule_unevenly(has_slope, random);
  return family == Family::tiles ? with_holes(cells, false, random) : winding_corridors(cells, random);
}

}  // namespace

Mesh mesh_of_family(Family family, int polygons, const CaseOptions& options, Random& random) {
  const Mesh unmerged = shape_of(family, polygons, options.heights && random.percent(60), random);
  Mesh mesh = unmerged;
  const int merges = family == Family::polygons ? 4 : family == Family::triangulations ? 0 : random.between(0, 2);
  for (int round = 0; round < merges; ++round) merge_pairs(mesh, options, random);
  if (!options.triangles && !(has_storeys(family) && random.percent(40))) return mesh;
  cut_into_triangles(mesh);
  // Merged polygons give long thin triangles, and at times a sliver that is thinner than promised.
  if (keeps_promises(mesh, {.heights = true})) return mesh;
  mesh = unmerged;
  cut_into_triangles(mesh);
  return mesh;
}

}  // namespace pathproof::mesh
