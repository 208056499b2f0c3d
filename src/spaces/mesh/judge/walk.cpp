#include "spaces/mesh/judge/walk.h"

#include <fmt/format.h>

#include "spaces/mesh/judge/faults.h"

namespace pathproof::mesh {
namespace {

Judgement illegal(std::string_view fault, std::optional<Place> mark, std::string reason) {
  return {Verdict::illegal, std::nullopt, std::move(reason), mark, fault};
}

/// One way to read a path as far as some point.
struct Reading {
  PolygonSet polygons;
  /// Of this reading, and then of the costlier ones that came to the same polygons.
  std::vector<double> costs{0};
  /// Its place among the readings at the point before, and the link that led from there, if one did.
  std::size_t before = 0;
  Index link = kNone;

  double cost() const { return costs.front(); }
};
using Readings = std::vector<Reading>;

std::vector<double> merged_costs(const std::vector<double>& some, const std::vector<double>& others) {
  // Each step that has two readings doubles their number.
  constexpr std::size_t kMostKept = 64;
  std::vector<double> costs;
  std::ranges::set_union(some, others, std::back_inserter(costs));
  costs.resize(std::min(costs.size(), kMostKept));
  return costs;
}

/// Readings on the same polygons have the same future, so only the cheapest is followed.
void add_reading(Readings& readings, Reading reading) {
  const auto same = std::ranges::find(readings, reading.polygons, &Reading::polygons);
  if (same == readings.end()) return readings.push_back(std::move(reading));
  std::vector<double> costs = merged_costs(same->costs, reading.costs);
  if (reading.cost() < same->cost()) *same = std::move(reading);
  same->costs = std::move(costs);
}

class Walker {
 public:
  Walker(const Ground& ground, Place start, std::optional<Place> goal, const Path& path)
      : ground_(ground), start_(start), goal_(goal), path_(path) {}

  Walk run() {
    if (std::optional<Judgement> failure = check_ends()) return {std::move(failure)};
    // The path's own first point may be a rounded copy of the start.
    readings_.push_back({{sweep(ground_.locator().polygons_at(start_), start_, path_.front()).arrival}});
    for (std::size_t step = 1; step < path_.size(); ++step) {
      Readings next = take_step(path_[step - 1], path_[step]);
      if (next.empty()) return {where_it_leaves(step)};
      readings_.push_back(std::move(next));
    }
    if (!goal_) return walk_of(readings_.back());
    if (distance_in_plan(path_.back(), *goal_) > ground_.precision()) return {wrong_end()};
    Readings arrived = readings_.back();
    const PolygonSet at_goal = ground_.locator().polygons_at(*goal_);
    std::erase_if(arrived, [&](const Reading& reading) {
      return !have_one_in_common(sweep(reading.polygons, path_.back(), *goal_).arrival, at_goal);
    });
    return arrived.empty() ? Walk{wrong_storey(at_goal)} : walk_of(arrived);
  }

 private:
  Ground::Sweep sweep(const PolygonSet& from, Place start, Place end) const {
    return ground_.sweep(from, in_plan(start), in_plan(end), ground_.precision());
  }

  std::optional<Judgement> check_ends() const {
    if (path_.empty()) return illegal(kWrongStart, std::nullopt, "the path is empty");
    for (const Place point : path_) {
      // This also keeps the arithmetic finite.
      if (!(std::abs(point.x) <= 2 * kMaxCoordinate && std::abs(point.z) <= 2 * kMaxCoordinate))
        return illegal(kLeavesMesh, point, fmt::format("the point {} is far off the mesh", ground_.name_of(point)));
    }
    if (distance_in_plan(path_.front(), start_) <= ground_.precision()) return std::nullopt;
    return illegal(kWrongStart, path_.front(),
                   fmt::format("the path begins at {}, but the start is {}", ground_.name_of(path_.front()),
                               ground_.name_of(start_)));
  }

  Readings take_step(Place from, Place to) const {
    const std::vector<Index> links = ground_.links_from(in_plan(from));
    Readings next;
    for (std::size_t i = 0; i < readings_.back().size(); ++i) {
      const Reading& last = readings_.back()[i];
      const auto add = [&](PolygonSet polygons, double cost, Index link) {
        if (polygons.empty()) return;
        Reading reading{std::move(polygons), last.costs, i, link};
        for (double& sum : reading.costs) sum += cost;
        add_reading(next, std::move(reading));
      };
      add(sweep(last.polygons, from, to).arrival, distance_in_plan(from, to), kNone);
      for (const Index number : links) {
        const Link& link = ground_.mesh().links[number];
        if (distance_in_plan(link.to, to) <= ground_.precision() &&
            have_one_in_common(sweep(last.polygons, from, link.from).arrival, ground_.locator().polygons_at(link.from)))
          add(sweep(ground_.locator().polygons_at(link.to), link.to, to).arrival,
              distance_in_plan(from, link.from) + link.cost + distance_in_plan(link.to, to), number);
      }
    }
    return next;
  }

  /// The vertex at which a line stopped, if other polygons touch there that it could not get to.
  std::optional<Place> pinch_at(const Ground::Sweep& swept, Place from, Place to) const {
    const auto was_crossed = [&](Index polygon) {
      return std::ranges::count(swept.crossings, polygon, &Ground::Crossing::polygon) > 0;
    };
    for (const Index vertex : ground_.mesh().polygons[swept.crossings.back().polygon]) {
      const Place point = ground_.mesh().vertices[vertex];
      if (distance_to_segment(in_plan(point), in_plan(from), in_plan(to)) <= ground_.precision() &&
          distance_in_plan(point, between(from, to, swept.farthest)) <= 8 * ground_.precision() &&
          !std::ranges::all_of(ground_.polygons_with(vertex), was_crossed))
        return point;
    }
    return std::nullopt;
  }

  Judgement where_it_leaves(std::size_t step) const {
    const Place from = path_[step - 1];
    const Place to = path_[step];
    const std::string line = fmt::format("the line from {} to {}", ground_.name_of(from), ground_.name_of(to));
    Ground::Sweep farthest;
    for (const Reading& reading : readings_.back()) {
      Ground::Sweep swept = sweep(reading.polygons, from, to);
      if (swept.farthest >= farthest.farthest) farthest = std::move(swept);
    }
    if (farthest.crossings.empty()) return illegal(kLeavesMesh, from, line + " begins off the mesh");
    if (const std::optional<Place> pinch = pinch_at(farthest, from, to)) {
      return illegal(
          kLeavesMesh, pinch,
          fmt::format("{} passes {}, where polygons share a vertex but no edge", line, ground_.name_of(*pinch)));
    }
    const Place mark = last_point_on_mesh(farthest, from, to);
    return illegal(
        kLeavesMesh, mark,
        fmt::format(
            "{} leaves the mesh at {}{}", line, ground_.name_of(mark),
            has_link(to, from) && !has_link(from, to) ? "; a link joins its ends, but only the other way" : ""));
  }

  bool has_link(Place start, Place end) const {
    return std::ranges::any_of(ground_.links_from(in_plan(start)), [&](Index link) {
      return distance_in_plan(ground_.mesh().links[link].to, end) <= ground_.precision();
    });
  }

  /// With the mesh's height there, and no more digits than the precision gives meaning to.
  Place last_point_on_mesh(const Ground::Sweep& swept, Place from, Place to) const {
    const Mesh& mesh = ground_.mesh();
    const Place point = nearest_in_plan(mesh, mesh.polygons[swept.crossings.back().polygon],
                                        in_plan(between(from, to, swept.farthest)));
    double scale = 1;
    while (scale * ground_.precision() < 0.01) scale *= 10;
    const auto rounded = [scale](double number) { return std::round(number * scale) / scale; };
    return {rounded(point.x), rounded(point.y), rounded(point.z)};
  }

  Judgement wrong_end() const {
    return illegal(kWrongEnd, path_.back(),
                   fmt::format("the path ends at {}, but the goal is {}", ground_.name_of(path_.back()),
                               ground_.name_of(goal_.value())));
  }

  Judgement wrong_storey(const PolygonSet& at_goal) const {
    const PolygonSet& reached = readings_.back().front().polygons;
    if (at_goal.empty() || reached.empty())
      return illegal(kLeavesMesh, path_.back(),
                     fmt::format("the path ends off the mesh, at {}", ground_.name_of(path_.back())));
    const Mesh& mesh = ground_.mesh();
    const Place end = nearest_in_plan(mesh, mesh.polygons[reached.front()], in_plan(path_.back()));
    const double goal_height = nearest_in_plan(mesh, mesh.polygons[at_goal.front()], in_plan(end)).y;
    return illegal(kWrongStorey, end,
                   fmt::format("the path comes to the goal's place on polygon {}, at height {:.6g}, but the goal is on "
                               "polygon {}, at height {:.6g}",
                               reached.front(), end.y + 0.0, at_goal.front(), goal_height + 0.0));
  }

  Walk walk_of(const Readings& last) const {
    const Reading* reading = &*std::ranges::min_element(last, {}, &Reading::cost);
    Walk walk{.cost = reading->cost()};
    for (const Reading& other : last) walk.possible_costs = merged_costs(walk.possible_costs, other.costs);
    const auto exactly_at = [&](Place end) { return PathPoint{end, ground_.locator().polygons_at(end)}; };
    walk.stages.push_back({goal_ ? exactly_at(*goal_) : PathPoint{path_.back(), reading->polygons}});
    for (std::size_t step = path_.size() - 1; step > 0; --step) {
      const Reading* const before = &readings_[step - 1][reading->before];
      walk.stages.back().push_back({path_[step], reading->polygons});
      if (reading->link != kNone) {
        const Link& link = ground_.mesh().links[reading->link];
        walk.stages.back().back().point = link.to;
        walk.stages.push_back({exactly_at(link.from)});
        walk.cost_of_links += link.cost;
      }
      reading = before;
    }
    walk.stages.back().push_back({start_, reading->polygons});
    for (Stage& stage : walk.stages) std::ranges::reverse(stage);
    std::ranges::reverse(walk.stages);
    return walk;
  }

  const Ground& ground_;
  Place start_;
  std::optional<Place> goal_;
  const Path& path_;
  /// For each point so far.
  std::vector<Readings> readings_;
};

}  // namespace

Walk walk_path(const Ground& ground, Place start, std::optional<Place> goal, const Path& path) {
  return Walker(ground, start, goal, path).run();
}

}  // namespace pathproof::mesh
