#pragma once

#include <ostream>

#include "results/results.h"

namespace pathproof {

/// Writes the JSON report a map at a time, so the totals come last.
class JsonReport {
 public:
  /// Without `all_paths`, only failures show their paths.
  JsonReport(std::ostream& out, bool all_paths);

  void add(const MapResult& map);
  void finish(bool passed);

 private:
  void write_query(const MapResult& map, const QueryResult& query);
  void write_result(const SolverRun& solver, const SolverResult& result);

  std::ostream& out_;
  bool all_paths_;
  std::size_t maps_ = 0;
  std::size_t passed_ = 0;
  std::size_t failed_ = 0;
  std::size_t errors_ = 0;
  std::size_t certified_ = 0;
};

}  // namespace pathproof
