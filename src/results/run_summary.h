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
  /// No solver applies to them, as `skip_reason` says of the first.
  std::size_t skipped = 0;
  std::string skip_reason;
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

  /// Call it after the last map.
  void require_some_judged() {
    if (problem.empty() && skipped > 0 && passed + failed + known + errors == 0) problem = nothing_judged(skip_reason);
  }
  static std::string nothing_judged(const std::string& reason) {
    return "nothing was judged: every solver was skipped, because " + reason;
  }

  void add(const MapResult& map) {
    ++fixtures;
    if (!map.error.empty()) ++errors;
    tally.add(map);
    for (const QueryResult& query : map.queries) {
      if (query.skipped()) {
        if (skipped++ == 0) skip_reason = query.results.front().reason;
        continue;
      }
      ++(query.passed() ? passed : query.known ? known : failed);
      if (query.reference.certified) ++certified;
      if (query.counts_as_failure() && !query.only_lacks_path()) only_lacks_paths = false;
      if (const SolverResult* first = query.leading_result();
          first != nullptr && first->verdict == Verdict::within_bound)
        weighted = true;
    }
  }
};

}  // namespace pathproof
