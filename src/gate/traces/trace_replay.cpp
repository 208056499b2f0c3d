#include "gate/traces/trace_replay.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace pathproof::inline gate {
namespace {

/// The index of each expansion's place. None if the agent cannot stand on one.
std::optional<std::vector<std::size_t>> indices_of(const StateSpace& states, const Path& places) {
  std::vector<std::size_t> indices;
  for (const Place place : places) {
    const std::optional<std::size_t> index = states.standing_index(place);
    if (!index) return std::nullopt;
    indices.push_back(*index);
  }
  return indices;
}

/// Of two fronts, the one whose expansion this is. Null if it could be neither's.
FrontReplay* front_for(TraceReplay& replay, std::size_t index, double cost, const FrontReplay* last) {
  if (!replay.other_front) return &replay.front;
  const auto claim = [&](const FrontReplay* front) {
    return std::tuple(front->could_expand(index, cost), !front->has_expanded(index), front != last);
  };
  FrontReplay* const best = claim(&*replay.other_front) > claim(&replay.front) ? &*replay.other_front : &replay.front;
  return best->could_expand(index, cost) ? best : nullptr;
}

}  // namespace

std::optional<TraceReplay> replay_trace(const Observation& seen, double scale, double bound) {
  const Trace& trace = seen.answer.trace;
  if (trace.empty() || seen.query.has_goal(seen.start)) return std::nullopt;
  const std::unique_ptr<Oracle> oracle = seen.map->make_oracle(PathStyle::cells, false);
  const std::unique_ptr<StateSpace> states = oracle->states_for(seen.query);
  Path places;
  for (const Expansion& expansion : trace) places.push_back(expansion.place);
  const auto expanded = indices_of(*states, places);
  const auto ends = indices_of(*states, seen.query.ends());
  if (!expanded || !ends || std::ranges::count(*ends, expanded->front()) == 0) return std::nullopt;

  const double first_cost = trace.front().cost;
  const auto begins_at = [&](bool is_start) {
    return std::ranges::any_of(trace, [&](const Expansion& one) {
      return one.cost == first_cost && (is_start ? one.place == seen.start : seen.query.has_goal(one.place));
    });
  };
  const MoveGraph graph(*states);
  const std::vector<std::size_t> start{ends->front()};
  const std::vector<std::size_t> goals(ends->begin() + 1, ends->end());
  const auto front_from = [&](bool is_start) {
    return is_start ? FrontReplay(*seen.map, graph, start, goals, scale, bound)
                    : FrontReplay(*seen.map, graph.reversed(), goals, start, scale, bound);
  };
  const bool is_backward = trace.front().place != seen.start;
  // A goal that is reached over free steps has the first cost too, but ends the trace.
  const bool has_two_fronts =
      begins_at(is_backward) && (trace.back().cost != first_cost || trace.size() == 2) && seen.reference.cost != 0;
  if ((is_backward || has_two_fronts) && graph.headings() > 1) return std::nullopt;
  TraceReplay replay{.front = front_from(!is_backward),
                     .places = graph.places(),
                     .is_backward = is_backward,
                     .first_cost = first_cost};
  for (std::size_t index = 0; index < graph.places(); ++index)
    replay.has_walls = replay.has_walls || !states->can_stand(index);
  if (has_two_fronts) replay.other_front.emplace(front_from(is_backward));

  // A queue that takes the highest first is given negated priorities.
  const double sign = std::ranges::all_of(trace, [](const Expansion& one) { return one.priority <= 0; }) ? -1 : 1;
  const FrontReplay* last = nullptr;
  for (std::size_t step = 0; step < trace.size(); ++step) {
    const double cost = (trace[step].cost - first_cost) / scale;
    FrontReplay* const front = front_for(replay, (*expanded)[step], cost, last);
    if (front == nullptr) return std::nullopt;
    front->expand(step, (*expanded)[step], cost, (sign * trace[step].priority - first_cost) / scale);
    replay.costs_to_go.push_back(front->cost_to_go((*expanded)[step]) * scale);
    last = front;
  }
  replay.front.finish();
  if (replay.other_front) replay.other_front->finish();
  return replay;
}

double scale_of_traces(const std::vector<Observation>& traced) {
  std::map<double, std::size_t> votes;
  std::size_t voters = 0;
  for (const Observation& seen : traced) {
    const Trace& trace = seen.answer.trace;
    const auto next = std::ranges::find_if(trace, [&](const Expansion& one) { return one.cost != trace.front().cost; });
    if (next == trace.end()) continue;
    const std::unique_ptr<Oracle> oracle = seen.map->make_oracle(PathStyle::cells, false);
    if (!indices_of(*oracle->states_for(seen.query), {trace.front().place, next->place})) continue;
    const double step = oracle->ask(trace.front().place, next->place, false).cost.value_or(0);
    if (step == 0) continue;
    const double ratio = (next->cost - trace.front().cost) / step;
    ++voters;
    if (ratio >= 4 && std::abs(ratio - std::round(ratio)) < 1e-6 * ratio) ++votes[std::round(ratio)];
  }
  const auto commonest = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
  return commonest != votes.end() && 3 * commonest->second >= voters ? commonest->first : 1;
}

}  // namespace pathproof::gate
