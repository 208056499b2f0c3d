#pragma once

#include <string>
#include <vector>

#include "results/tally.h"

namespace pathproof {

/// The totals of a run. Queries are counted, but for `fixtures`, `errors` and `passed_over`, which count files.
struct RunSummary {
  std::size_t fixtures = 0;
  std::size_t passed = 0;
  std::size_t failed = 0;
  /// Failures that are on the list of known ones.
  std::size_t known = 0;
  std::size_t errors = 0;
  std::size_t certified = 0;
  std::size_t passed_over = 0;
  /// Whether the first solver was ever dearer than the optimum, and whether all failures merely lack a path.
  bool weighted = false;
  bool only_lacks_paths = true;
  double micros = 0;
  Tally tally;
  std::vector<std::string> notes;
  /// Why the run as a whole cannot pass, if it cannot: it was interrupted, or judged nothing.
  std::string problem;

  bool is_pass() const { return failed == 0 && errors == 0 && problem.empty(); }

  void add(const MapResult& map) {
    ++fixtures;
    if (!map.error.empty()) ++errors;
    tally.add(map);
    for (const QueryResult& query : map.queries) {
      ++(query.passed() ? passed : query.known ? known : failed);
      if (query.reference.certified) ++certified;
      if (query.counts_as_failure() && !query.only_lacks_path()) only_lacks_paths = false;
      if (!query.results.empty() && query.results.front().verdict == Verdict::within_bound) weighted = true;
    }
  }
};

}  // namespace pathproof
