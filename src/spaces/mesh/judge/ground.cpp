#include "spaces/mesh/judge/ground.h"

#include <functional>
#include <numeric>
#include <queue>
#include <unordered_set>

namespace pathproof::mesh {
namespace {

/// Shares of a line. It is empty if `first` is above `last`.
struct Stretch {
  double first = Box::kFar;
  double last = -Box::kFar;

  bool is_empty() const { return !(first <= last); }
  Stretch within(Stretch other) const { return {std::max(first, other.first), std::min(last, other.last)}; }
  void widen_to(Stretch other) {
    if (!other.is_empty()) *this = {std::min(first, other.first), std::max(last, other.last)};
  }
};

/// Where `value + share * change` is from `low` to `high`.
Stretch stretch_between(double value, double change, double low, double high) {
  if (change == 0) return value >= low && value <= high ? Stretch{0, 1} : Stretch{};
  const double at_low = (low - value) / change;
  const double at_high = (high - value) / change;
  return {std::min(at_low, at_high), std::max(at_low, at_high)};
}

/// Where a line is within `tolerance` of an edge. The points that near are a disc at each end and a band between. That
/// shape is convex, so the line is inside it for one stretch.
Stretch stretch_near(Flat start, Flat end, Flat a, Flat b, double tolerance) {
  const Flat line = end - start;
  const double line_length = length(line);
  if (line_length == 0) return distance_to_segment(start, a, b) <= tolerance ? Stretch{0, 1} : Stretch{};
  const Flat along = (b - a) * (1 / length(b - a));
  Stretch stretch;
  stretch.widen_to(stretch_between(dot(along, start - a), dot(along, line), 0, length(b - a))
                       .within(stretch_between(cross(along, start - a), cross(along, line), -tolerance, tolerance)));
  for (const Flat centre : {a, b}) {
    const double aside = cross(line, centre - start) / line_length;
    if (std::abs(aside) > tolerance) continue;
    const double ahead = dot(line, centre - start) / line_length;
    const double half = std::sqrt(tolerance * tolerance - aside * aside);
    stretch.widen_to({(ahead - half) / line_length, (ahead + half) / line_length});
  }
  return stretch.within({0, 1});
}

std::vector<Box> boxes_of_link_ends(const Mesh& mesh) {
  std::vector<Box> boxes;
  for (const Link& link : mesh.links) {
    for (const Place end : {link.from, link.to}) boxes.push_back(Box::around(in_plan(end), 0));
  }
  return boxes;
}

}  // namespace

bool have_one_in_common(const PolygonSet& a, const PolygonSet& b) {
  return std::ranges::any_of(a, [&](Index polygon) { return std::ranges::binary_search(b, polygon); });
}

Ground::Ground(const Mesh& mesh, const Locator& locator)
    : mesh_(mesh),
      locator_(locator),
      is_flat_(mesh.is_flat()),
      first_polygon_(mesh.vertices.size() + 1),
      link_ends_(boxes_of_link_ends(mesh)) {
  for (const Polygon& polygon : mesh.polygons) {
    for (const Index vertex : polygon) ++first_polygon_[vertex];
  }
  std::partial_sum(first_polygon_.begin(), first_polygon_.end(), first_polygon_.begin());
  polygons_.resize(first_polygon_.back());
  for (auto polygon = static_cast<Index>(mesh.polygons.size()); polygon-- > 0;) {
    for (const Index vertex : mesh.polygons[polygon]) polygons_[--first_polygon_[vertex]] = polygon;
  }
}

std::pair<Index, Index> Ground::beside(Index polygon, Index vertex) const {
  const Polygon& ring = mesh_.polygons[polygon];
  const std::size_t place = std::ranges::find(ring, vertex) - ring.begin();
  return {ring[(place + ring.size() - 1) % ring.size()], ring[(place + 1) % ring.size()]};
}

Index Ground::polygon_with_side(Index from, Index to) const {
  // One of the two may be the hub of a great fan.
  const bool looks_at_from = polygons_with(from).size() <= polygons_with(to).size();
  for (const Index polygon : polygons_with(looks_at_from ? from : to)) {
    if (looks_at_from ? beside(polygon, from).second == to : beside(polygon, to).first == from) return polygon;
  }
  return kNone;
}

std::vector<Index> Ground::link_ends_at(Flat point) const {
  std::vector<Index> ends = link_ends_.meeting(Box::around(point, precision()));
  std::erase_if(ends, [&](Index end) {
    const Link& link = mesh_.links[end / 2];
    return length(in_plan(end % 2 == 0 ? link.from : link.to) - point) > precision();
  });
  return ends;
}

std::vector<Index> Ground::links_from(Flat point) const {
  std::vector<Index> links;
  for (const Index end : link_ends_at(point)) {
    if (end % 2 == 0) links.push_back(end / 2);
  }
  return links;
}

bool Ground::is_at_a_link(Flat point, const PolygonSet& polygons) const {
  return std::ranges::any_of(link_ends_at(point), [&](Index end) {
    const Link& link = mesh_.links[end / 2];
    return have_one_in_common(locator_.polygons_at(end % 2 == 0 ? link.from : link.to), polygons);
  });
}

bool Ground::is_near(Index polygon, Flat point, double tolerance) const {
  bool is_inside = false;
  Flat last = point_of(mesh_.polygons[polygon].back());
  for (const Index vertex : mesh_.polygons[polygon]) {
    const Flat next = point_of(vertex);
    if (distance_to_segment(point, last, next) <= tolerance) return true;
    // A ray from inside crosses the outline an odd number of times.
    if ((last.z > point.z) != (next.z > point.z) && (cross(next - last, point - last) > 0) == (next.z > last.z))
      is_inside = !is_inside;
    last = next;
  }
  return is_inside;
}

// A polygon is convex, so a line that is near it where it comes in, and near one of its edges later, is near it all the
// way between. So only the edges need be tested, and only the earliest entry to each polygon matters.
Ground::Sweep Ground::sweep(const PolygonSet& from, Flat start, Flat end, double tolerance) const {
  using Entry = std::pair<double, Index>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
  for (const Index polygon : from) waiting.emplace(0, polygon);
  std::unordered_set<Index> entered;
  Sweep result;
  while (!waiting.empty()) {
    const auto [share, polygon] = waiting.top();
    waiting.pop();
    if (!entered.insert(polygon).second) continue;
    result.crossings.push_back({polygon, share});
    if (is_near(polygon, end, tolerance)) result.arrival.push_back(polygon);
    Index last = mesh_.polygons[polygon].back();
    for (const Index vertex : mesh_.polygons[polygon]) {
      const Stretch stretch = stretch_near(start, end, point_of(last), point_of(vertex), tolerance).within({share, 1});
      if (!stretch.is_empty()) {
        result.farthest = std::max(result.farthest, stretch.last);
        if (const Index beyond = polygon_with_side(vertex, last); beyond != kNone)
          waiting.emplace(stretch.first, beyond);
      }
      last = vertex;
    }
  }
  std::ranges::sort(result.arrival);
  return result;
}

}  // namespace pathproof::mesh
