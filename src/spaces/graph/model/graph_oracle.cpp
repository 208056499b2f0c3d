#include "spaces/graph/model/graph_oracle.h"

#include "base/interrupt.h"
#include "base/stopwatch.h"
#include "judge/costs.h"
#include "spaces/graph/judge/judge.h"

namespace pathproof::graph {

ReferenceResult GraphOracle::ask(Place start, Place goal, bool certify) {
  throw_if_interrupted();
  Dijkstra& search = from_start_ ? *from_start_ : from_start_.emplace(forwards());
  const std::optional<Node> source = graph_.node_at(start);
  const std::optional<Node> target = graph_.node_at(goal);
  const Stopwatch watch;
  Answer answer{source ? Status::goal_outside : Status::start_outside};
  if (source && target) {
    search.run(*source, target);
    answer = search.has_reached(*target) ? Answer{Status::found, search.path_to(*target), search.distance(*target)}
                                         : Answer{Status::no_path};
    answer.expanded = search.settled().size();
  }
  const double micros = watch.micros();
  ReferenceResult result = audit_reference(edges(), start, goal, std::move(answer),
                                           certify ? std::optional(search.distances()) : std::nullopt);
  result.micros = micros;
  return result;
}

void GraphOracle::release_memory() {
  from_start_.reset();
  to_goal_.reset();
}

Answer GraphOracle::spelled_out(Answer answer, Place start, Place goal, PathStyle /*style*/) const {
  if (answer.status != Status::found) return answer;
  Path& path = answer.path;
  const std::optional<Node> source = graph_.node_at(start);
  if (path.empty() && (start != goal || !source)) return {.status = Status::no_path, .expanded = answer.expanded};
  if (!path.empty()) {
    // Left alone, a path that is backwards or begins far away is reported as what it is: a wrong start.
    const std::optional<Node> first = graph_.node_at(path.front());
    const bool is_backwards = path.back() == start && start != goal;
    const bool is_next_door = source && first && (edges().cost(*source, *first) || edges().cost(*first, *source));
    if (first == source || is_backwards || !is_next_door) return answer;
  }
  path.insert(path.begin(), start);
  return answer;
}

Judgement GraphOracle::judge(Place start, Place goal, const Answer& answer, std::optional<double> optimum,
                             const Standard& standard) {
  return judge_answer(edges(), start, goal, answer, optimum, standard);
}

std::optional<Place> GraphOracle::first_detour(Place /*start*/, Place goal, const Path& path, PathStyle /*style*/) {
  Dijkstra& to_go = to_goal_ ? *to_goal_ : to_goal_.emplace(reversed());
  to_go.run(graph_.node_at(goal).value());
  for (std::size_t step = 1; step < path.size(); ++step) {
    const Node from = graph_.node_at(path[step - 1]).value();
    const Node to = graph_.node_at(path[step]).value();
    if (from != to && edges().cost(from, to).value() + to_go.distance(to) > to_go.distance(from) * (1 + kRounding))
      return place_of(to);
  }
  return std::nullopt;
}

}  // namespace pathproof::graph
