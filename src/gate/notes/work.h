#pragma once

#include <memory>
#include <optional>

#include "gate/observation.h"
#include "gate/options.h"

namespace pathproof::inline gate {

/// Compares the expansions that a port reports with those of the built-in A* and of the reference.
class WorkMeter {
 public:
  /// The options must outlive it.
  explicit WorkMeter(const GateOptions& options) : options_(&options) {}

  /// Throws InputError if --max-work is given and the answer has no count.
  void add(const Observation& seen);
  /// Adds the note `blind`, or under --max-work the ratio and perhaps a failure.
  void report(GateResult& result) const;

 private:
  struct Sums {
    std::size_t queries = 0;
    std::uint64_t port = 0;
    std::uint64_t astar = 0;
    std::uint64_t reference = 0;
  };

  std::uint64_t expansions_of_astar(const Observation& seen);
  GateFailure failure(double ratio) const;

  const GateOptions* options_;
  SharedMap map_;
  std::unique_ptr<Oracle> oracle_;
  std::unique_ptr<BuiltInSolver> astar_;
  Sums all_;
  /// The queries on which a heuristic saves most of the work.
  Sums guided_;
  /// A query that is over the limit by itself, and small enough to look at; and what it was allowed.
  std::optional<Observation> example_;
  std::uint64_t allowed_for_example_ = 0;
};

}  // namespace pathproof::gate
