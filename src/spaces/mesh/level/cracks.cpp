// Walls that run along each other, where the polygons were surely meant to be joined.
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <set>

#include "spaces/mesh/draw/storeys.h"
#include "spaces/mesh/level/checks.h"
#include "spaces/mesh/weld.h"

namespace pathproof::mesh {
namespace {

/// A gap is taken to be meant if it is wider than these shares of a typical side, or of its own length.
constexpr double kWidestOfASide = 0.02;
constexpr double kWidestOfItsLength = 0.1;
/// Walls that coincide in plan may be this far apart in height: what a walker steps over, in metres.
constexpr double kTallestTear = 0.5;

/// The stretch along which two walls face each other.
struct Crack {
  Place middle;
  double length = 0;
  /// The most at either end, in plan and in height.
  double width = 0;
  double step = 0;
};

std::optional<Crack> crack_between(const Wall& wall, const Wall& other) {
  if (dot(wall.way(), other.way()) >= 0) return std::nullopt;
  const std::array ends{wall.nearest_to(other.to), wall.nearest_to(other.from)};
  Crack crack{between(ends[0], ends[1], 0.5), distance_in_plan(ends[0], ends[1])};
  for (const Place end : ends) {
    const Place opposite = other.nearest_to(end);
    crack.width = std::max(crack.width, distance_in_plan(end, opposite));
    crack.step = std::max(crack.step, std::abs(end.y - opposite.y));
  }
  return crack;
}

/// Whether the walls are the two sides of a thin strip of ground. If they overlap instead, each polygon reaches past
/// the other's wall.
bool has_ground_between(const Mesh& mesh, const Wall& wall, const Wall& other, Place middle, double precision) {
  const Flat inwards = Flat{-wall.way().z, wall.way().x} * (1 / length(wall.way()));
  const double width = dot(inwards, in_plan(other.nearest_to(middle)) - in_plan(middle));
  const Flat beyond = in_plan(middle) + inwards * (2 * width + precision);
  return width > precision &&
         length(in_plan(nearest_in_plan(mesh, mesh.polygons[wall.side.polygon], beyond)) - beyond) > precision;
}

struct OpenSeam {
  Place middle;
  std::vector<Index> numbers;
  double width = 0;
  /// How far apart its pairs of vertices are, if they pair up.
  std::optional<double> spread;
  std::optional<double> closing_weld;
};

/// The first of 1, 2, 5, 10, 20 and so on, at any scale, that is above a positive distance.
double round_distance_above(double distance) {
  const double decade = std::pow(10.0, std::floor(std::log10(distance)));
  for (const double multiple : {1, 2, 5, 10}) {
    if (decade * multiple > distance * (1 + 1e-9)) return decade * multiple;
  }
  return decade * 20;
}

bool share_two_vertices(const Polygon& polygon, const Polygon& other) {
  const auto is_in_other = [&](Index vertex) { return std::ranges::count(other, vertex) > 0; };
  return std::ranges::count_if(std::set(polygon.begin(), polygon.end()), is_in_other) >= 2;
}

/// Tries each weld, since a vertex may go to a nearer one than its partner. Returns one that closes all, if any does.
std::optional<double> find_closing_welds(const Mesh& as_read, std::vector<OpenSeam>& seams) {
  double least = Box::kFar;
  double most = 0;
  for (const OpenSeam& seam : seams) {
    least = std::min(least, seam.spread.value_or(least));
    most = std::max(most, seam.spread.value_or(most));
  }
  if (most == 0) return std::nullopt;
  double weld = round_distance_above(std::max(least, most / 1e4));
  while (weld <= 6 * most) {
    const Mesh mesh = welded(as_read, weld);
    std::size_t closed = 0;
    for (OpenSeam& seam : seams) {
      if (!share_two_vertices(mesh.polygons[seam.numbers[0]], mesh.polygons[seam.numbers[1]])) continue;
      ++closed;
      if (!seam.closing_weld) seam.closing_weld = weld;
    }
    if (closed == seams.size()) return weld;
    weld = round_distance_above(weld);
  }
  return std::nullopt;
}

class CrackFinder {
 public:
  CrackFinder(const Level& level, std::vector<Finding>& findings)
      : level_(level),
        findings_(findings),
        widest_(std::max(kWidestOfASide * level.scale.typical_side, level.scale.precision)) {}

  std::string run() {
    for (const Wall& wall : level_.walls) {
      for (const Index other : level_.wall_tree.meeting(wall.box().grown(widest_))) {
        if (wall.side.polygon < level_.walls[other].side.polygon) compare(wall, level_.walls[other]);
      }
    }
    const std::optional<double> weld = find_closing_welds(level_.as_read, seams_);
    for (const OpenSeam& seam : seams_) {
      const std::string advice = seam.closing_weld ? fmt::format("--weld {:g} closes it", *seam.closing_weld)
                                                   : "--weld cannot close it unless their vertices pair up";
      findings_.push_back(
          level_.finding(kSeam, seam.middle, seam.numbers,
                         fmt::format("{} nearly meet, but a gap of up to {:.3g} is a wall between them; {}",
                                     name_polygons(seam.numbers), seam.width, advice)));
    }
    return weld && seams_.size() > 1 ? fmt::format("--weld {:g} closes all {} seams", *weld, seams_.size()) : "";
  }

 private:
  void compare(const Wall& wall, const Wall& other) {
    const std::vector numbers{level_.number_of(wall.side.polygon), level_.number_of(other.side.polygon)};
    const std::optional<Crack> crack = crack_between(wall, other);
    const double precision = level_.scale.precision;
    if (!crack || crack->length <= 2 * precision || level_.is_flawed[numbers[0]] || level_.is_flawed[numbers[1]])
      return;
    const double widest = std::min(widest_, kWidestOfItsLength * crack->length);
    const bool coincide = crack->width <= level_.scale.misalignment;
    const double tallest =
        coincide ? std::min(std::max(widest_, kTallestTear), kWidestOfItsLength * crack->length) : widest;
    if (crack->width > widest || crack->step > tallest) return;
    if (has_ground_between(level_.mesh, wall, other, crack->middle, precision)) return;
    const double spread = std::max(distance_in_space(wall.from, other.to), distance_in_space(wall.to, other.from));
    const bool pairs_up = spread <= 2 * tallest && spread < crack->length / 2;
    if (!pairs_up && coincide && crack->step <= least_headroom(level_.scale)) {
      add_t_junctions(wall, other);
      add_t_junctions(other, wall);
    } else {
      seams_.push_back({crack->middle, numbers, hypotenuse(crack->width, crack->step),
                        pairs_up ? std::optional(spread) : std::nullopt});
    }
  }

  /// For the ends of `other` that lie part of the way along `wall`.
  void add_t_junctions(const Wall& wall, const Wall& other) {
    for (const Place end : {other.from, other.to}) {
      const Place foot = wall.nearest_to(end);
      if (std::min(distance_in_plan(foot, wall.from), distance_in_plan(foot, wall.to)) <= level_.scale.precision)
        continue;
      if (!junctions_.emplace(wall.side.polygon, end).second) continue;
      const std::vector numbers{level_.number_of(wall.side.polygon), level_.number_of(other.side.polygon)};
      findings_.push_back(level_.finding(kTJunction, end, numbers,
                                         fmt::format("a vertex of polygon {1} lies on a side of polygon {0}, so they "
                                                     "touch but are not joined; give polygon {0} that vertex too",
                                                     numbers[0], numbers[1])));
    }
  }

  const Level& level_;
  std::vector<Finding>& findings_;
  double widest_;
  std::vector<OpenSeam> seams_;
  std::set<std::pair<Index, Place>> junctions_;
};

}  // namespace

std::string find_cracks(const Level& level, std::vector<Finding>& findings) {
  return CrackFinder(level, findings).run();
}

}  // namespace pathproof::mesh
