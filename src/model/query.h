#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/expectation.h"
#include "model/place.h"

namespace pathproof::inline model {

/// A new cost for one place. A cost of 0 makes it a wall.
struct Edit {
  Place place;
  double cost = 0;

  friend bool operator==(const Edit&, const Edit&) = default;
};

/// Each goal of a query costs a search.
inline constexpr std::size_t kMaxGoals = 1000;

/// The task that a planner is set: to find a path.
struct Query {
  Place start;
  Place goal;
  Expectation expect;
  std::string name;
  /// Its place in the file, from 1, which sampling keeps.
  std::size_t number = 1;
  /// Made before it is asked, and in force from then on.
  std::vector<Edit> edits;
  /// How many of the file's queries, up to this one, have edits. With its ends, this tells it from the others.
  std::size_t map_version = 0;
  /// Where it asked to start or end, if that was blocked and the end was moved.
  std::optional<Place> blocked_start;
  std::optional<Place> blocked_goal;
  /// Flags have changed the rules of its file.
  bool is_under_other_rules = false;
  std::optional<OutcomeAsWritten> as_written;
  /// Only where the nearest of several will do: all of them, of which `goal` is the first.
  Path goals;

  bool is_for_the_nearest() const { return !goals.empty(); }
  std::span<const Place> all_goals() const { return goals.empty() ? std::span(&goal, 1) : goals; }
  bool has_goal(Place place) const { return std::ranges::count(all_goals(), place) > 0; }
  /// Needs at least one. A repeat is dropped, and a lone goal makes a plain query.
  void set_goals(const Path& places);
};

/// The edits of the queries from `next` up to and including `last`, if there are any. Moves `next` past them.
std::vector<Edit> take_edits(const std::vector<Query>& queries, std::size_t& next, std::size_t last);

/// The queries at these rising indices. Each takes over the edits of those left out before it.
std::vector<Query> chosen_queries(const std::vector<Query>& queries, const std::vector<std::size_t>& indices);

/// Keeps the queries that pass the test, and the edits that they are asked under.
template <class Test>
void keep_queries(std::vector<Query>& queries, Test test) {
  std::vector<std::size_t> indices;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    if (test(queries[i])) indices.push_back(i);
  }
  queries = chosen_queries(queries, indices);
}

bool has_edits(const std::vector<Query>& queries);

/// The indices of the queries, in groups that are asked on the same map: only the first of each may have edits.
std::vector<std::vector<std::size_t>> between_edits(const std::vector<Query>& queries);

}  // namespace pathproof::model
