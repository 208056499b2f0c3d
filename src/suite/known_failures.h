#pragma once

#include <map>
#include <ostream>

#include "formats/source.h"
#include "results/results.h"
#include "suite/relative_names.h"

namespace pathproof {

/// Failures that a team has accepted for now. A line is a fixture, which query=, solver= and verdict= may narrow.
class KnownFailures {
 public:
  /// Throws InputError, also for a missing file unless `may_be_new`.
  KnownFailures(const std::string& path, bool may_be_new);

  /// Marks the listed failures as known. With `learn`, any other failure is added first. `whole` says that all the
  /// fixture's queries were run. A fault in the reference, or a query that was not asked, is never known.
  void apply(MapResult& map, bool whole, bool learn);

  /// A line for each entry that was run and passed, or whose fixture is gone.
  std::vector<std::string> stale() const;
  /// Without the stale entries, but for those that name no solver: the run may have left out the one that fails.
  void write(std::ostream& out) const;

 private:
  struct Entry {
    std::optional<std::size_t> query;
    std::string solver;
    std::string verdict;
    bool ran = false;
    bool failed = false;
    /// The comment lines above it, and the comment after it.
    std::string above;
    std::string after;

    std::string conditions() const;
  };

  /// One fixture's entries, against its results.
  struct Matcher {
    std::vector<Entry>& entries;
    bool whole = true;
    bool learn = false;

    /// True for a pass too.
    bool excuses(std::size_t query, const std::string& solver, bool passed, std::string_view verdict);
    void mark(QueryResult& query, const std::vector<SolverRun>& solvers);
  };

  static Entry take_conditions(const Source& source, std::string_view& line);
  bool is_stale(const std::string& file, const Entry& entry) const;

  RelativeNames names_;
  std::string last_comments_;
  std::map<std::string, std::vector<Entry>> files_;
};

}  // namespace pathproof
