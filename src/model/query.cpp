#include "model/query.h"

#include <algorithm>
#include <cassert>

namespace pathproof::inline model {

Query Query::for_nearest(Place start, const Path& goals) {
  Query query{.start = start};
  query.set_goals(goals);
  return query;
}

Query Query::for_field(const Path& goals) {
  Query query{.is_for_a_field = true};
  query.set_goals(goals);
  return query;
}

Path Query::ends() const {
  Path places(all_goals().begin(), all_goals().end());
  if (has_start()) places.insert(places.begin(), start);
  return places;
}

void Query::move_ends(const std::function<Place(Place)>& moved) {
  if (has_start()) start = moved(start);
  Path places;
  for (const Place place : all_goals()) places.push_back(moved(place));
  set_goals(budget ? Path{start} : places);
}

Query Query::bare() const {
  return {.start = start,
          .goal = goal,
          .goals = goals,
          .budget = budget,
          .is_for_a_field = is_for_a_field,
          .wants_trace = wants_trace};
}

void Query::set_goals(const Path& places) {
  Path distinct;
  for (const Place place : places) {
    if (std::ranges::count(distinct, place) == 0) distinct.push_back(place);
  }
  goal = distinct.at(0);
  goals = distinct.size() > 1 ? std::move(distinct) : Path();
  if (is_for_a_field) start = goal;
}

std::vector<Edit> take_edits(const std::vector<Query>& queries, std::size_t& next, std::size_t last) {
  std::vector<Edit> edits;
  for (; next <= last; ++next) edits.insert(edits.end(), queries[next].edits.begin(), queries[next].edits.end());
  return edits;
}

std::vector<Query> chosen_queries(const std::vector<Query>& queries, const std::vector<std::size_t>& indices) {
  assert(std::is_sorted(indices.begin(), indices.end()) && (indices.empty() || indices.back() < queries.size()));
  std::vector<Query> chosen;
  chosen.reserve(indices.size());
  std::size_t next = 0;
  for (const std::size_t index : indices) chosen.emplace_back(queries[index]).edits = take_edits(queries, next, index);
  return chosen;
}

bool has_edits(const std::vector<Query>& queries) {
  return std::ranges::any_of(queries, [](const Query& query) { return !query.edits.empty(); });
}

std::vector<std::vector<std::size_t>> between_edits(const std::vector<Query>& queries) {
  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    if (i == 0 || !queries[i].edits.empty()) groups.emplace_back();
    groups.back().push_back(i);
  }
  return groups;
}

}  // namespace pathproof::model
