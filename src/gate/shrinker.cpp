#include "gate/shrinker.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <tuple>
#include <utility>

namespace pathproof::inline gate {
namespace {

std::tuple<std::size_t, std::size_t, std::size_t, double> complexity(const GateSpace& space, const Scenario& scenario) {
  std::size_t places = 0;
  std::size_t queries = 0;
  Intricacy total;
  for (const Scenario* one : maps_of(scenario)) {
    const Intricacy own = space.intricacy_of(*one->map);
    places += one->map->places();
    queries += one->queries.size();
    total = {total.features + own.features, total.costs + own.costs};
    // An edit weighs more than the feature that it makes, so moving it into the map is progress.
    for (const Query& query : one->queries) {
      total.features += 2 * query.edits.size() + query.all_goals().size();
      total.costs += query.budget.value_or(0) + space.intricacy_of_ends(query);
    }
  }
  return {places, queries, total.features, total.costs};
}

/// The edits of the queries that go stay in force. Those before the first query become part of the map.
void drop_queries(Scenario& scenario, int first, int count) {
  int index = -1;
  keep_queries(scenario.queries, [&](const Query&) {
    ++index;
    return index < first || index >= first + count;
  });
  scenario.map = with_edits(scenario.map, std::exchange(scenario.queries.front().edits, {}));
}

}  // namespace

Shrinker::Shrinker(ExperimentRunner& experiments, Observation failure, ExperimentRunner::Process process,
                   ObservationTest is_alike)
    : experiments_(experiments),
      space_(*experiments.options().space),
      best_(std::move(failure)),
      process_(process),
      is_alike_(std::move(is_alike)) {
  assert(!best_.passed());
}

Observation Shrinker::run() {
  const std::vector<GateSpace::ShrinkingStep> steps = space_.shrinking_steps();
  for (bool progress = true; progress && is_open();) {
    const Scenario before = best();
    drop_history();
    drop_edits();
    // Without states, a route holds only its bends, and an end at one of those is a hard case of its own.
    if (space_.space().has_states) pull_ends_in();
    drop_goals();
    lower_budget();
    for (const GateSpace::ShrinkingStep& step : steps) {
      step(*this);
      progress = is_simpler(space_, best(), before);
      if (progress) break;
    }
  }
  return best_;
}

bool Shrinker::adopt(const Scenario& candidate) {
  std::optional<Observation> seen = experiments_.run(candidate, process_);
  if (!seen || seen->kind() != best_.kind()) return false;
  // Libraries disagree about a blocked end, so a failure must not be shrunk into one.
  if ((seen->has_blocked_end() && !best_.has_blocked_end()) || (is_alike_ && !is_alike_(*seen))) return false;
  best_ = std::move(*seen);
  return true;
}

bool Shrinker::offer(const Scenario& candidate) {
  return is_open() && is_simpler(space_, candidate, best()) && adopt(candidate);
}

template <class Change>
bool Shrinker::attempt(Change change) {
  Scenario candidate = best();
  change(candidate);
  return offer(candidate);
}

void Shrinker::drop_history() {
  by_halves([&] { return best().before.size(); },
            [&](int first, int count) { return attempt([&](Scenario& s) { erase_run(s.before, first, count); }); });
  for (std::size_t map = 0; map <= best().before.size(); ++map) {
    // A map is sent with its first query, so an earlier one keeps a query too.
    const int kept = map == best().before.size() ? 1 : 0;
    by_halves([&] { return static_cast<int>(maps_of(best())[map]->queries.size()) - kept; },
              [&](int first, int count) {
                const bool empties = count == std::ssize(maps_of(best())[map]->queries);
                return !empties && attempt([&](Scenario& s) { drop_queries(*maps_of(s)[map], first, count); });
              });
  }
}

void Shrinker::drop_edits() {
  for (std::size_t i = 0; i < best().queries.size(); ++i) {
    by_halves([&] { return best().queries[i].edits.size(); },
              [&](int first, int count) {
                const std::span<const Edit> edits = std::span(best().queries[i].edits).subspan(first, count);
                const auto drop = [&](Scenario& s) { erase_run(s.queries[i].edits, first, count); };
                return attempt(drop) || attempt([&](Scenario& s) {
                         s.map = with_edits(s.map, edits);
                         drop(s);
                       });
              });
  }
}

/// A fault in the middle of a long route often shows on that stretch alone.
void Shrinker::pull_ends_in() {
  for (const bool goal : {true, false}) {
    for (std::size_t steps = best_.reference.path.size() / 2; steps > 0; steps /= 2) {
      const Path& route = best_.reference.path;
      if (steps + 1 >= route.size()) continue;
      Scenario candidate = best();
      Query& query = candidate.queries.back();
      Path goals(query.all_goals().begin(), query.all_goals().end());
      if (goal) std::ranges::replace(goals, route.back(), route[route.size() - 1 - steps]);
      if (!goal) query.start = route[steps];
      query.set_goals(goals);
      adopt(candidate);
    }
  }
}

void Shrinker::drop_goals() {
  by_halves([&] { return best().queries.back().goals.size(); },
            [&](int first, int count) {
              Path goals = best().queries.back().goals;
              erase_run(goals, first, count);
              return !goals.empty() && attempt([&](Scenario& s) { s.queries.back().set_goals(goals); });
            });
}

void Shrinker::lower_budget() {
  double cut = best().queries.back().budget.value_or(0);
  while (cut > 0) {
    const auto lower = [&](Scenario& s) {
      s.queries.back().budget = std::max(std::floor(s.queries.back().budget.value() - cut), 0.0);
    };
    while (attempt(lower)) continue;
    cut = std::floor(cut / 2);
  }
}

bool is_simpler(const GateSpace& space, const Scenario& a, const Scenario& b) {
  return complexity(space, a) < complexity(space, b);
}

std::optional<Observation> search_smaller(ExperimentRunner& experiments, const Observation& failure,
                                          const ObservationTest& is_alike) {
  constexpr std::size_t kMaps = 1500;
  const GateSpace& space = *experiments.options().space;
  Random random(space.facts().seed, failure.places());
  for (std::size_t index = 0; index < kMaps && experiments.is_open(); ++index) {
    std::optional<Scenario> paths = space.small_case(index, failure.places() - 1, random);
    if (!paths) continue;
    const Scenario small = with_task({"", *std::move(paths)}, experiments.options().task).scenario;
    if (small.queries.empty()) continue;
    for (const Query& asked : {small.queries.front(), small.queries.back()}) {
      Query query = asked.bare();
      query.wants_trace = failure.query.wants_trace;
      std::optional<Observation> seen = experiments.run({small.map, {query}});
      if (seen && seen->has_blocked_end() == failure.has_blocked_end() && is_alike(*seen)) return seen;
    }
  }
  return std::nullopt;
}

}  // namespace pathproof::gate
