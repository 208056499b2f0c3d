#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "model/map.h"

namespace pathproof::inline model {

/// Anything that answers queries: a built-in solver, or someone's own pathfinder.
class Planner : public Interface {
 public:
  virtual Answer solve(Place start, Place goal) = 0;
  /// For any task. The query's edits must have been made.
  virtual Answer solve_query(const Query& query) = 0;
  /// Its map has had these changes, of which there is at least one.
  virtual void edit(std::span<const Edit> /*edits*/) {}
};

/// The port could not be started, or never said hello. The message is complete, and safe to print.
class PortError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Someone's own pathfinder, which lives on from one map to the next. Its paths come as it gave them, and may lack the
/// start.
class Port : public Planner {
 public:
  /// For the queries that follow. Throws InputError if the port does not know the map's space.
  virtual void load(SharedMap map) = 0;
  Answer solve(Place start, Place goal) final { return solve_query({start, goal}); }

  /// Makes the query's edits first.
  Answer ask(const Query& query) {
    if (!query.edits.empty()) edit(query.edits);
    return solve_query(query);
  }

  /// False for recorded answers: only the recorded queries can be asked, in their order.
  virtual bool is_live() const { return false; }
  /// Whether it gives its expansions when a query wants them.
  virtual bool gives_traces() const { return false; }
  /// The next query goes to a new process.
  virtual void restart() {}
  /// Shortens the time-outs on queries to this many seconds, or restores them.
  virtual void hurry(std::optional<double> /*seconds*/) {}
  /// The last lines that it logged, safe to print.
  virtual std::vector<std::string> log_tail() { return {}; }
  /// Call it after the last query. Throws if the answers as a whole cannot be trusted.
  virtual void finish() {}
};

/// A port that gives the same answer to any query.
class RecordedAnswer final : public Port {
 public:
  explicit RecordedAnswer(Answer answer) : answer_(std::move(answer)) {}

  void load(SharedMap /*map*/) override {}
  Answer solve_query(const Query& /*query*/) override { return answer_; }

 private:
  Answer answer_;
};

}  // namespace pathproof::model
