#include "model/oracle.h"
#include "base/interrupt.h"
#include "base/stopwatch.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace pathproof::inline model {
namespace {

constexpr const char* kNoStates = "this space has no states";

/// Keeps the better answer. The whole is proved only if each part is, and a fault in any part is a fault in it.
void keep_nearer(std::optional<ReferenceResult>& nearest, ReferenceResult other, Place goal) {
  other.nearest_goal = goal;
  if (!nearest) {
    nearest = std::move(other);
    return;
  }
  if (is_nearer(other.status, other.cost, nearest->status, nearest->cost)) std::swap(*nearest, other);
  nearest->micros += other.micros;
  nearest->certified = nearest->certified && other.certified;
  if (nearest->error.empty()) nearest->error = std::move(other.error);
}

}  // namespace

bool is_nearer(Status status, std::optional<double> cost, Status other_status, std::optional<double> other_cost) {
  if (cost || other_cost) return cost && (!other_cost || *cost < *other_cost);
  const auto was_searched = [](Status one) { return one == Status::no_path || one == Status::blocked; };
  return was_searched(status) && !was_searched(other_status);
}

std::unique_ptr<StateSpace> Oracle::states_for(const Query& /*query*/) {
  throw std::logic_error(kNoStates);
}

std::vector<double> Oracle::distances_to_goals(const Query& /*query*/) {
  throw std::logic_error(kNoStates);
}

Judgement Oracle::judge_field(const Query& /*query*/, const FieldAnswer& /*field*/, const Standard& /*standard*/) {
  throw std::logic_error(kNoStates);
}

ReferenceResult Oracle::ask_for_places(const Query& query, bool certify) {
  throw_if_interrupted();
  const Stopwatch watch;
  const std::unique_ptr<StateSpace> states = states_for(query);
  const Path ends = query.ends();
  // Both rest on the judge's own reading of the rules, which is what a certificate adds for a path.
  ReferenceResult result{.status = Status::found, .certified = certify};
  if (std::ranges::none_of(ends, [&](Place end) { return states->standing_index(end).has_value(); })) {
    const bool is_on_the_map = states->index_of(query.start).has_value();
    result.status = query.budget ? (is_on_the_map ? Status::start_blocked : Status::start_outside)
                                 : (is_on_the_map ? Status::goal_blocked : Status::goal_outside);
    result.places = 0;
    return result;
  }
  std::vector<double> costs;
  if (query.budget) {
    for (const ReachedPlace& place : places_within(*states, query.start, *query.budget * (1 + kBudgetRounding)))
      costs.push_back(place.cost);
  } else {
    costs = distances_to_goals(query);
    std::erase(costs, kNoRoute);
  }
  result.cost = std::ranges::max(costs);
  result.places = result.expanded = costs.size();
  result.micros = watch.micros();
  return result;
}

ReferenceResult Oracle::ask_query(const Query& query, bool certify) {
  if (!query.is_for_a_path()) return ask_for_places(query, certify);
  if (!query.is_for_the_nearest()) return ask(query.start, query.goal, certify);
  std::optional<ReferenceResult> nearest;
  for (const Place goal : query.goals) keep_nearer(nearest, ask(query.start, goal, certify), goal);
  return std::move(nearest).value();
}

void Oracle::ask_all(const std::vector<Query>& queries, bool certify, std::size_t paths_wanted,
                     const Receiver& receive) {
  if (std::ranges::any_of(queries, [](const Query& query) { return query.task() != Task::path; })) {
    Oracle::ask_each(queries, certify, paths_wanted, receive);
  } else {
    ask_each(queries, certify, paths_wanted, receive);
  }
}

void Oracle::ask_each(const std::vector<Query>& queries, bool certify, std::size_t paths_wanted,
                      const Receiver& receive) {
  for (std::size_t i = 0; i < queries.size(); ++i) {
    edit(queries[i].edits);
    ReferenceResult result = ask_query(queries[i], certify);
    if (i >= paths_wanted) result.path = Path();
    receive(i, std::move(result));
  }
}

}  // namespace pathproof::model
