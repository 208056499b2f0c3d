#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/names.h"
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

/// Costs are sums of rounded steps. This share of a budget keeps a place at exactly the budget from falling out.
inline constexpr double kBudgetRounding = 1e-9;

/// What a planner is asked for: a path to one goal, a path to the nearest of several, the places within a budget, or a
/// flow field.
enum class Task { path, nearest, range, field };
inline constexpr Names<Task, 4> kTaskNames{{"path", "nearest", "range", "field"}};

constexpr bool is_answered_by_a_path(Task task) {
  return task == Task::path || task == Task::nearest;
}

/// One question to a planner. A range has no goal and a field no start, so there the two are kept equal.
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
  /// Only where there are several: all of them, of which `goal` is the first.
  Path goals;
  /// Only for a range.
  std::optional<double> budget;
  bool is_for_a_field = false;
  /// A port that can is asked for its expansions too.
  bool wants_trace = false;

  static Query for_range(Place start, double budget) { return {.start = start, .goal = start, .budget = budget}; }
  static Query for_nearest(Place start, const Path& goals);
  static Query for_field(const Path& goals);

  Task task() const {
    return budget ? Task::range : is_for_a_field ? Task::field : goals.empty() ? Task::path : Task::nearest;
  }
  bool is_for_a_path() const { return is_answered_by_a_path(task()); }
  bool is_for_the_nearest() const { return task() == Task::nearest; }
  bool has_start() const { return !is_for_a_field; }
  /// None for a range.
  std::span<const Place> all_goals() const { return goals.empty() ? std::span(&goal, budget ? 0 : 1) : goals; }
  /// Its start, if it has one, and its goals.
  Path ends() const;
  bool has_goal(Place place) const { return std::ranges::count(all_goals(), place) > 0; }
  /// Needs at least one. A repeat is dropped, and the nearest of one goal is a plain query.
  void set_goals(const Path& places);
  /// Replaces each of its ends.
  void move_ends(const std::function<Place(Place)>& moved);
  /// The question alone, without its edits, name or expectation.
  Query bare() const;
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
