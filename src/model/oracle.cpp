#include "model/oracle.h"

#include <algorithm>
#include <utility>

namespace pathproof::inline model {
namespace {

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

ReferenceResult Oracle::ask_query(const Query& query, bool certify) {
  if (!query.is_for_the_nearest()) return ask(query.start, query.goal, certify);
  std::optional<ReferenceResult> nearest;
  for (const Place goal : query.goals) keep_nearer(nearest, ask(query.start, goal, certify), goal);
  return std::move(nearest).value();
}

void Oracle::ask_all(const std::vector<Query>& queries, bool certify, std::size_t paths_wanted,
                     const Receiver& receive) {
  if (std::ranges::any_of(queries, &Query::is_for_the_nearest)) {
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
