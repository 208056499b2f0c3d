#include "spaces/mesh/solvers/mesh_search.h"

#include "spaces/mesh/exact.h"

namespace pathproof::mesh {

namespace {

/// At the axis of a spiral, a path may also come back along the same line, a storey higher.
bool runs_straight(Flat before, Flat point, Flat after) {
  return side_of(before, point, after) == 0 && dot(point - before, after - point) >= 0;
}

}  // namespace

Answer MeshSearch::solve(Place start, Place goal, Budget& budget, std::vector<Index>* entered) {
  ends_ = {start, goal, triangles_.anchors_of(start), triangles_.anchors_of(goal)};
  entered_ = entered;
  Answer answer{ends_.starts.empty()  ? Status::start_outside
                : ends_.goals.empty() ? Status::goal_outside
                                      : Status::no_path};
  if (triangles_.may_be_joined(ends_.starts, ends_.goals)) answer.status = search(budget);
  if (answer.status == Status::found) answer = answer_from(legs());
  answer.expanded = budget.spent();
  return answer;
}

Answer MeshSearch::answer_from(const std::vector<Leg>& route) const {
  Path path{ends_.start};
  double cost = 0;
  for (const Leg& leg : route) {
    const Link* const link = leg.link == kNone ? nullptr : &triangles_.mesh().links[leg.link];
    const Place end = link == nullptr ? ends_.goal : link->from;
    for (std::size_t i = 0; i < leg.bends.size(); ++i) {
      const Place after = i + 1 < leg.bends.size() ? leg.bends[i + 1] : end;
      if (runs_straight(in_plan(path.back()), in_plan(leg.bends[i]), in_plan(after))) continue;
      cost += distance_in_plan(path.back(), leg.bends[i]);
      path.push_back(leg.bends[i]);
    }
    cost += distance_in_plan(path.back(), end);
    if (path.back() != end) path.push_back(end);
    if (link == nullptr) continue;
    cost += link->cost;
    path.push_back(link->to);
  }
  return {Status::found, std::move(path), cost};
}

}  // namespace pathproof::mesh
