#include "spaces/mesh/draw/storeys.h"

#include <cmath>
#include <set>
#include <unordered_map>

#include "spaces/mesh/disjoint_sets.h"
#include "spaces/mesh/draw/raster.h"
#include "spaces/mesh/edges.h"

namespace pathproof::mesh {
namespace {

/// Ground that does not lie over itself. It is known by its height in each cell where the mesh has several storeys.
using Sheet = std::unordered_map<Index, double>;

/// As fine as a picture, unless so many storeys lie over each other that it would take too long.
Raster raster_for_storeys(const Mesh& mesh, const Box& box) {
  constexpr double kMostSamples = 1e6;
  constexpr double kFinest = 300;
  const double side = std::max(box.high.x - box.low.x, box.high.z - box.low.z);
  double depth = 0;
  for (const Polygon& polygon : mesh.polygons)
    depth += std::min(1.0, std::abs(signed_area(mesh, polygon)) / side / side);
  return Raster::over(box, static_cast<int>(std::clamp(std::sqrt(kMostSamples / (depth + 1)), 4.0, kFinest)));
}

/// One for each polygon, or none at all if the mesh has one storey.
std::vector<Sheet> sheets_of_polygons(const Mesh& mesh, const Raster& raster, double headroom) {
  std::vector<std::optional<double>> first_heights(raster.cells());
  std::vector<bool> is_contested(raster.cells());
  for (const Polygon& polygon : mesh.polygons) {
    raster.scan(mesh, polygon, [&](Index cell, double height) {
      if (!first_heights[cell]) first_heights[cell] = height;
      if (std::abs(height - *first_heights[cell]) > headroom) is_contested[cell] = true;
    });
  }
  if (std::ranges::count(is_contested, true) == 0) return {};
  std::vector<Sheet> sheets(mesh.polygons.size());
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    raster.scan(mesh, mesh.polygons[i], [&](Index cell, double height) {
      if (is_contested[cell]) sheets[i].emplace(cell, height);
    });
  }
  return sheets;
}

/// Two neighbours. Level ones sort first, so that a floor is whole before a ramp can take a part of it.
struct Joint {
  bool is_sloped = false;
  double height = 0;
  Index first = 0;
  Index second = 0;

  friend auto operator<=>(const Joint&, const Joint&) = default;
};

std::vector<Joint> joints_of(const Mesh& mesh, const std::vector<Place>& centres, double headroom) {
  std::vector<Joint> joints;
  for_each_edge(mesh, [&](std::span<const Side> sides) {
    const Index first = sides.front().polygon;
    for (const Side side : sides.subspan(1)) {
      const auto [lower, upper] = std::minmax(centres[first].y, centres[side.polygon].y);
      joints.push_back({upper - lower > headroom, upper, first, side.polygon});
    }
  });
  std::ranges::sort(joints);
  return joints;
}

/// Kruskal's algorithm, but two sheets stay apart if one would hide the other. A set's sheet is at its lowest member.
DisjointSets join_sheets(std::vector<Sheet>& sheets, const std::vector<Joint>& joints, double headroom) {
  DisjointSets sets(sheets.size());
  std::set<std::pair<Index, Index>> kept_apart;
  for (const Joint& joint : joints) {
    const std::pair<Index, Index> pair = std::minmax(sets.find(joint.first), sets.find(joint.second));
    if (pair.first == pair.second || kept_apart.contains(pair)) continue;
    Sheet* larger = &sheets[pair.first];
    Sheet* smaller = &sheets[pair.second];
    if (larger->size() < smaller->size()) std::swap(larger, smaller);
    const auto hides = [&](const Sheet::value_type& sample) {
      const auto other = larger->find(sample.first);
      return other != larger->end() && std::abs(other->second - sample.second) > headroom;
    };
    if (std::ranges::any_of(*smaller, hides)) {
      kept_apart.insert(pair);
      continue;
    }
    larger->merge(*smaller);
    smaller->clear();
    if (larger != &sheets[pair.first]) larger->swap(*smaller);
    sets.join(pair.first, pair.second);
  }
  return sets;
}

}  // namespace

double least_headroom(const Scale& scale) {
  // Heights often do not grow with a level's width, so this stays below a kerb in any usual unit.
  constexpr double kMost = 0.05;
  return std::max(4 * scale.rounding, std::min(scale.typical_side / 100, kMost));
}

std::vector<Index> storeys_of(const Mesh& mesh, const Box& box, double headroom) {
  std::vector<Index> storeys(mesh.polygons.size());
  if (mesh.is_flat()) return storeys;
  const Raster raster = raster_for_storeys(mesh, box);
  std::vector<Sheet> sheets = sheets_of_polygons(mesh, raster, headroom);
  if (sheets.empty()) return storeys;
  std::vector<Place> centres;
  centres.reserve(sheets.size());
  for (const Polygon& polygon : mesh.polygons) centres.push_back(centre_of(mesh, polygon));
  DisjointSets sets = join_sheets(sheets, joints_of(mesh, centres, headroom), headroom);

  std::vector<std::pair<double, Index>> from_the_lowest;
  for (Index i = 0; i < sheets.size(); ++i) {
    double lowest = Box::kFar;
    for (const auto& [cell, height] : sheets[i]) lowest = std::min(lowest, height);
    if (!sheets[i].empty()) from_the_lowest.emplace_back(lowest, i);
  }
  std::ranges::sort(from_the_lowest);
  // Each sheet comes to rest on those under it.
  std::vector<Index> first_free(raster.cells());
  std::vector<double> bases;
  for (const auto& [lowest, i] : from_the_lowest) {
    for (const auto& [cell, height] : sheets[i]) storeys[i] = std::max(storeys[i], first_free[cell]);
    for (const auto& [cell, height] : sheets[i]) first_free[cell] = storeys[i] + 1;
    if (storeys[i] == bases.size()) bases.push_back(lowest);
  }
  for (Index i = 0; i < storeys.size(); ++i) {
    const Index first = sets.find(i);
    // A sheet with nothing over or under it goes by its height.
    if (first == i && sheets[i].empty())
      storeys[i] = static_cast<Index>(std::upper_bound(bases.begin() + 1, bases.end(), centres[i].y + headroom) -
                                      bases.begin() - 1);
    storeys[i] = storeys[first];
  }
  return storeys;
}

}  // namespace pathproof::mesh
