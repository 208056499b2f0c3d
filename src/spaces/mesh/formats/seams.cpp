#include "spaces/mesh/formats/seams.h"

#include <map>

#include "base/input_error.h"
#include "spaces/mesh/disjoint_sets.h"
#include "spaces/mesh/plan.h"

namespace pathproof::mesh {
namespace {

/// From its lower end to its higher.
using Interval = std::pair<double, double>;

double share_at(const Stretch& stretch, double along) {
  return stretch.from + (stretch.to - stretch.from) * along;
}

class Sewing {
 public:
  Sewing(double snap, Mesh& mesh) : snap_(snap), mesh_(mesh), old_vertices_(mesh.vertices.size()) {}

  /// Returns whether all of it was free.
  bool add(const Seam& seam) {
    const double least = snap_ / (length_of(seam.one.side) * std::abs(seam.one.to - seam.one.from));
    std::vector<Interval> taken{{1, 1}};
    add_taken_parts(seam.one, taken);
    add_taken_parts(seam.other, taken);
    std::ranges::sort(taken);
    bool is_whole = true;
    double free_from = 0;
    for (const auto& [from, to] : taken) {
      if (from - free_from > least) join(seam, {free_from, from});
      free_from = std::max(free_from, to);
      is_whole = is_whole && to - from <= least;
    }
    return is_whole;
  }

  void finish() {
    DisjointSets same(mesh_.vertices.size());
    for (const auto& [one, other] : pairs_) same.join(one, other);
    move_to_the_middle(same);
    for (Index number = 0; number < mesh_.polygons.size(); ++number) {
      Polygon sewn;
      for (Side side{number}; side.number < mesh_.polygons[number].size(); ++side.number) {
        sewn.push_back(same.find(start_of(mesh_, side)));
        const auto found = sides_.find({side.polygon, side.number});
        if (found == sides_.end()) continue;
        for (const auto& [share, vertex] : found->second.cuts) {
          if (share > 0 && share < 1) sewn.push_back(same.find(vertex));
        }
      }
      sewn.erase(std::unique(sewn.begin(), sewn.end()), sewn.end());
      if (sewn.size() > 1 && sewn.back() == sewn.front()) sewn.pop_back();
      // One that has shrunk to nothing is left for conform() to take out.
      sewn.resize(std::max<std::size_t>(sewn.size(), 3), sewn.front());
      mesh_.polygons[number] = std::move(sewn);
    }
  }

 private:
  struct CutSide {
    /// The vertex at each share, with the side's own two.
    std::map<double, Index> cuts;
    std::vector<Interval> taken;
  };

  double length_of(Side side) const { return distance_in_plan(point_on(mesh_, side, 0), point_on(mesh_, side, 1)); }

  CutSide& cut_side(Side side) {
    const auto [entry, is_new] = sides_.try_emplace({side.polygon, side.number});
    if (is_new) entry->second.cuts = {{0, start_of(mesh_, side)}, {1, end_of(mesh_, side)}};
    return entry->second;
  }

  /// What earlier seams have of the stretch, as shares of it.
  void add_taken_parts(const Stretch& stretch, std::vector<Interval>& parts) {
    const auto along = [&](double share) {
      return std::clamp((share - stretch.from) / (stretch.to - stretch.from), 0.0, 1.0);
    };
    for (const auto& [from, to] : cut_side(stretch.side).taken)
      parts.emplace_back(std::minmax({along(from), along(to)}));
  }

  void join(const Seam& seam, Interval part) {
    for (const double along : {part.first, part.second}) {
      const Index one = cut(seam.one.side, share_at(seam.one, along));
      pairs_.emplace_back(one, cut(seam.other.side, share_at(seam.other, along)));
    }
    for (const Stretch& stretch : {seam.one, seam.other}) {
      cut_side(stretch.side)
          .taken.emplace_back(std::minmax({share_at(stretch, part.first), share_at(stretch, part.second)}));
    }
  }

  Index cut(Side side, double share) {
    std::map<double, Index>& cuts = cut_side(side).cuts;
    const auto distance = [&](const auto& other) { return std::abs(other.first - share); };
    const auto nearest = std::ranges::min_element(cuts, {}, distance);
    if (distance(*nearest) * length_of(side) <= snap_) return nearest->second;
    if (cuts.size() > kMaxSides)
      throw BadValue("a side is joined to more polygons than a polygon may have sides", "split that polygon");
    mesh_.vertices.push_back(point_on(mesh_, side, share));
    return cuts[share] = static_cast<Index>(mesh_.vertices.size() - 1);
  }

  /// A vertex of the file counts for more than a cut, which only follows it.
  void move_to_the_middle(DisjointSets& same) {
    std::vector<double> members(mesh_.vertices.size(), 1);
    for (Index vertex = 0; vertex < mesh_.vertices.size(); ++vertex) {
      const Index first = same.find(vertex);
      if (first == vertex || (first < old_vertices_ && vertex >= old_vertices_)) continue;
      mesh_.vertices[first] = between(mesh_.vertices[first], mesh_.vertices[vertex], 1 / ++members[first]);
    }
    for (Index vertex = 0; vertex < mesh_.vertices.size(); ++vertex)
      mesh_.vertices[vertex] = mesh_.vertices[same.find(vertex)];
  }

  double snap_;
  Mesh& mesh_;
  std::size_t old_vertices_;
  /// By polygon, and the side's number in it.
  std::map<std::pair<Index, Index>, CutSide> sides_;
  /// Vertices that are to be one.
  std::vector<std::pair<Index, Index>> pairs_;
};

}  // namespace

Place point_on(const Mesh& mesh, Side side, double share) {
  return between(mesh.vertices[start_of(mesh, side)], mesh.vertices[end_of(mesh, side)], share);
}

double width_of(const Mesh& mesh, const Seam& seam) {
  const auto& [one, other] = seam;
  return std::max(distance_in_space(point_on(mesh, one.side, one.from), point_on(mesh, other.side, other.from)),
                  distance_in_space(point_on(mesh, one.side, one.to), point_on(mesh, other.side, other.to)));
}

std::vector<Place> sew(std::vector<Seam> seams, double snap, Mesh& mesh) {
  std::ranges::stable_sort(seams, {}, [&](const Seam& seam) { return width_of(mesh, seam); });
  Sewing sewing(snap, mesh);
  std::vector<Place> lost;
  for (const Seam& seam : seams) {
    if (!sewing.add(seam)) lost.push_back(point_on(mesh, seam.one.side, share_at(seam.one, 0.5)));
  }
  sewing.finish();
  return lost;
}

}  // namespace pathproof::mesh
