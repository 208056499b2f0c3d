#include "verify/areas.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "judge/costs.h"
#include "judge/range.h"
#include "results/field_findings.h"

namespace pathproof::inline verify {
namespace {

Path places_with_routes(const StateSpace& states, const FieldAnswer& field) {
  Path places;
  for (std::size_t i = 0; i < states.places(); ++i) {
    const bool has_distance = i < field.distances.size() && field.distances[i] != kNoRoute;
    const bool has_arrow = i < field.arrows.size() && field.arrows[i] && !states.is_no_arrow(i, *field.arrows[i]);
    if (states.can_stand(i) && (has_distance || has_arrow)) places.push_back(states.place_at(i));
  }
  return places;
}

Judgement judge_whole_field(Oracle& oracle, const Query& query, const FieldAnswer& field, bool has_goal,
                            const Standard& standard) {
  const std::unique_ptr<StateSpace> states = oracle.states_for(query);
  for (const std::size_t items : {field.distances.size(), field.arrows.size()}) {
    if (items == states->places() || (items == 0 && (!field.distances.empty() || !field.arrows.empty()))) continue;
    return {.verdict = Verdict::protocol,
            .reason = fmt::format("a list of the field has {} items, but must have one for each of the {} places",
                                  items, states->places())};
  }
  if (has_goal) return oracle.judge_field(query, field, standard);
  const Path routed = places_with_routes(*states, field);
  if (routed.empty()) return {Verdict::optimal};
  return {.verdict = Verdict::illegal,
          .reason =
              fmt::format("at {}, it has a route, but the agent can stand at no goal", states->name_of(routed.front())),
          .mark = routed.front(),
          .fault = "false_route"};
}

/// The start of a range and the goals of a field belong to it, whether or not the answer says so.
Path area_of(const StateSpace& states, const Query& query, const Answer& answer) {
  const Path given = query.budget ? answer.range : places_with_routes(states, answer.field);
  std::set<Place> area(given.begin(), given.end());
  for (const Place end : query.ends()) {
    if (states.standing_index(end)) area.insert(end);
  }
  return {area.begin(), area.end()};
}

Path right_area_of(Oracle& oracle, const Query& query) {
  const FieldAnswer field{query.budget ? std::vector<double>() : oracle.distances_to_goals(query)};
  const std::unique_ptr<StateSpace> states = oracle.states_for(query);
  if (!query.budget) return places_with_routes(*states, field);
  Path places;
  for (const ReachedPlace& place : places_within(*states, query.start, *query.budget * (1 + kBudgetRounding)))
    places.push_back(states->place_at(place.index));
  return places;
}

}  // namespace

Judgement judge_area(Oracle& oracle, const Query& query, const Answer& answer, const ReferenceResult& reference,
                     const Standard& standard) {
  Judgement judgement = query.budget
                            ? judge_range(*oracle.states_for(query), query, answer.range, standard)
                            : judge_whole_field(oracle, query, answer.field, reference.cost.has_value(), standard);
  if (!passes(judgement.verdict)) return judgement;
  if (!reference.cost) return {Verdict::no_path};
  const bool is_optimal = judgement.worst_ratio <= with_tolerance(1 + kSumRounding, standard);
  return {.verdict = is_optimal ? Verdict::optimal : Verdict::within_bound,
          .cost = *reference.cost * (is_optimal ? 1 : judgement.worst_ratio),
          .caveats = judgement.caveats};
}

void add_areas(Oracle& oracle, const Query& query, const Answer& answer, SolverResult& result) {
  if (answer.breakdown) return;
  result.area = area_of(*oracle.states_for(query), query, answer);
  result.places = result.area.size();
  if (result.passed()) return;
  result.right_area = right_area_of(oracle, query);
  if (!result.mark || query.budget) return;
  const ReferenceResult best = oracle.ask_query(Query::for_nearest(*result.mark, query.ends()), false);
  result.witness = best.path;
}

}  // namespace pathproof::verify
