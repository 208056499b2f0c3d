#include "spaces/mesh/cases/random_queries.h"

#include <map>

#include "base/interrupt.h"
#include "base/random.h"
#include "spaces/mesh/neighbours.h"

namespace pathproof::mesh {
namespace {

/// Draws polygons in proportion to their areas.
class PolygonLottery {
 public:
  void add(Index polygon, double area) {
    polygons_.push_back(polygon);
    areas_so_far_.push_back(area + (areas_so_far_.empty() ? 0 : areas_so_far_.back()));
  }

  Index draw(Random& random) const {
    constexpr std::size_t kSteps = 1U << 30;
    const double area = areas_so_far_.back() * random.below(kSteps) / kSteps;
    return polygons_[std::ranges::lower_bound(areas_so_far_, area) - areas_so_far_.begin()];
  }

 private:
  std::vector<Index> polygons_;
  std::vector<double> areas_so_far_;
};

class QueryDrawer {
 public:
  QueryDrawer(const Mesh& mesh, const Locator& locator, std::uint64_t seed)
      : mesh_(mesh), locator_(locator), random_(seed, 0), island_of_(Neighbours(mesh).islands()) {
    for (Index polygon = 0; polygon < mesh.polygons.size(); ++polygon) {
      const double area = std::abs(signed_area(mesh, mesh.polygons[polygon]));
      whole_.add(polygon, area);
      islands_[island_of_[polygon]].polygons.add(polygon, area);
    }
    const auto island_at = [&](Place point) { return island_of_[locator.polygons_at(point).front()]; };
    for (const Link& link : mesh.links) islands_[island_at(link.from)].linked.push_back(island_at(link.to));
  }

  Query draw() {
    const Index first = whole_.draw(random_);
    const Island* island = &islands_.at(island_of_[first]);
    while (!island->linked.empty() && random_.percent(60)) island = &islands_.at(random_.pick(island->linked));
    const Place start = point_in(first);
    return {start, point_in(island->polygons.draw(random_))};
  }

 private:
  struct Island {
    PolygonLottery polygons;
    /// Where its links lead.
    std::vector<Index> linked;
  };

  /// Between the centre and a side, with few digits, so that it can be typed.
  Place point_in(Index number) {
    const Polygon& polygon = mesh_.polygons[number];
    const std::size_t side = random_.below(polygon.size());
    const Place on_side = between(mesh_.vertices[polygon[side]], mesh_.vertices[polygon[(side + 1) % polygon.size()]],
                                  random_.below(1000) / 1000.0);
    const Place drawn = between(centre_of(mesh_, polygon), on_side, 0.9 * std::sqrt(random_.below(1000) / 1000.0));
    const Place point = nearest_in_plan(mesh_, polygon, in_plan(drawn));
    // Rounding must not bring it to the outline, where engines differ on whether it is on the mesh.
    const Box box = box_of(mesh_, polygon);
    const double width = std::abs(signed_area(mesh_, polygon)) / length(box.high - box.low);
    double scale = 1;
    while (scale * width < 100 && scale < 1e15) scale *= 10;
    const auto rounded = [scale](double coordinate) { return std::round(coordinate * scale) / scale; };
    const Place short_point{rounded(point.x), rounded(point.y), rounded(point.z)};
    return std::ranges::binary_search(locator_.polygons_at(short_point), number) ? short_point : point;
  }

  const Mesh& mesh_;
  const Locator& locator_;
  Random random_;
  std::vector<Index> island_of_;
  PolygonLottery whole_;
  std::map<Index, Island> islands_;
};

}  // namespace

std::vector<Query> random_queries(const Mesh& mesh, const Locator& locator, std::size_t count, std::uint64_t seed) {
  QueryDrawer drawer(mesh, locator, seed);
  std::vector<Query> queries(count);
  for (Query& query : queries) {
    throw_if_interrupted();
    query = drawer.draw();
  }
  std::ranges::stable_sort(queries, {}, [](const Query& query) { return distance_in_space(query.start, query.goal); });
  for (std::size_t i = 0; i < count; ++i) queries[i].number = i + 1;
  return queries;
}

}  // namespace pathproof::mesh
