#include "gate/task_cases.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace pathproof::inline gate {
namespace {

/// Above this, a range or a field is so long that a map gets only one or two.
constexpr std::size_t kMostPlacesOfASmallMap = 2500;
constexpr int kManyGoals = 30;

/// Makes one query from one trip. The same trip gives the same query, so that repeats still bring out stale state.
class QueryMaker {
 public:
  QueryMaker(const StateSpace& states, const Query& trip, std::uint64_t seed)
      : states_(states),
        trip_(trip),
        random_(seed,
                states.index_of(trip.start).value_or(0) * states.places() + states.index_of(trip.goal).value_or(0)) {}

  Query range() {
    const std::vector<ReachedPlace> reached = places_within(states_, trip_.start, kNoRoute);
    const auto goal = find_goal(reached);
    if (goal == reached.end())
      return Query::for_range(trip_.start, std::ceil(reached.empty() ? 0 : reached.back().cost) + 10);
    // Whole numbers where costs allow, since games count movement points.
    const double covers = goal->is_exact ? goal->cost : std::ceil(goal->cost);
    return Query::for_range(trip_.start, random_.percent(60) ? covers : std::max(std::ceil(goal->cost) - 1, 0.0));
  }

  Query nearest() {
    const std::vector<ReachedPlace> reached = places_within(states_, trip_.start, kNoRoute);
    const auto goal = find_goal(reached);
    Path goals{trip_.goal};
    if (goal != reached.end() && random_.percent(50)) add_close_rival(reached, goal - reached.begin(), goals);
    const bool has_many = states_.places() >= 100 && states_.places() <= kMostPlacesOfASmallMap && random_.percent(3);
    add_any_places(has_many ? kManyGoals : random_.between(goals.size() > 1 ? 0 : 1, states_.places() < 12 ? 1 : 3),
                   goals);
    std::swap(goals.front(), goals[random_.below(goals.size())]);
    return Query::for_nearest(trip_.start, goals);
  }

  Query field() {
    Path goals{trip_.goal};
    if (random_.percent(35)) add_any_places(random_.between(1, 3), goals);
    return Query::for_field(goals);
  }

 private:
  std::vector<ReachedPlace>::const_iterator find_goal(const std::vector<ReachedPlace>& reached) const {
    return std::ranges::find(reached, states_.index_of(trip_.goal).value_or(states_.places()), &ReachedPlace::index);
  }

  /// The first place that is clearly costlier than the goal.
  void add_close_rival(const std::vector<ReachedPlace>& reached, std::ptrdiff_t goal, Path& goals) const {
    const auto rival = std::find_if(reached.begin() + goal, reached.end(),
                                    [&](const ReachedPlace& place) { return place.cost > reached[goal].cost * 1.001; });
    if (rival != reached.end()) goals.push_back(states_.place_at(rival->index));
  }

  /// Whether or not they can be reached.
  void add_any_places(int count, Path& goals) {
    for (int tries = 8 * count; tries > 0 && count > 0; --tries) {
      const auto index = static_cast<std::size_t>(random_.below(states_.places()));
      if (!states_.can_stand(index) || std::ranges::count(goals, states_.place_at(index)) > 0) continue;
      goals.push_back(states_.place_at(index));
      --count;
    }
  }

  const StateSpace& states_;
  const Query& trip_;
  Random random_;
};

std::size_t most_queries(const Case& paths, Task task) {
  const std::size_t places = paths.scenario.map->places();
  if (task == Task::nearest) return paths.scenario.queries.size();
  if (places > kMostPlacesOfASmallMap) return task == Task::range ? 2 : 1;
  const bool takes_all = paths.group == kExhaustiveGroup || (paths.group == kTrapsGroup && places <= 100);
  return takes_all || has_edits(paths.scenario.queries) ? paths.scenario.queries.size() : task == Task::range ? 6 : 3;
}

}  // namespace

Case with_task(Case paths, Task task) {
  if (task == Task::path) return paths;
  std::vector<Query>& queries = paths.scenario.queries;
  const std::size_t most = most_queries(paths, task);
  const std::unique_ptr<Oracle> oracle = paths.scenario.map->make_oracle(PathStyle::cells, has_edits(queries));
  std::vector<std::size_t> kept;
  std::set<std::pair<Path, std::optional<double>>> asked;
  // Small maps have the same trips over and over, so each takes a seed of its own from how many it has.
  const std::uint64_t seed = queries.size();
  for (std::size_t i = 0; i < queries.size() && kept.size() < most; ++i) {
    oracle->edit(queries[i].edits);

    const std::unique_ptr<StateSpace> states = oracle->states_for(queries[i]);
    QueryMaker maker(*states, queries[i], seed);
    Query query = task == Task::range ? maker.range() : task == Task::field ? maker.field() : maker.nearest();
    const bool is_new = paths.group != kExhaustiveGroup || asked.emplace(query.ends(), query.budget).second;
    if (query.task() == task && is_new) kept.push_back(i);
    query.edits = std::move(queries[i].edits);
    queries[i] = std::move(query);
  }
  queries = chosen_queries(queries, kept);
  return paths;
}

}  // namespace pathproof::gate
