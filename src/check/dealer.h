#pragma once

#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "grid/scenario.h"
#include "search/solvers.h"

namespace pathproof {

/// Shares out the searches of a check among threads. A thread stays with one solver while that has queries left, so a
/// solver is prepared a second time only by a thread that would otherwise be idle.
class Dealer {
 public:
  Dealer(const std::vector<Query>& queries, const std::vector<const SolverInfo*>& solvers);

  /// The place in the list of the solver that most needs a thread, or nothing when all work is dealt.
  std::optional<std::size_t> join_solver();

  /// The places of its next queries, or none. They never go back to before an edit. For a flow field they are all
  /// that share its goal.
  std::span<const std::size_t> next_queries(std::size_t solver);

 private:
  struct Pile {
    std::span<const std::size_t> left;
    bool by_goal = false;
    std::size_t threads = 0;
  };

  const std::vector<Query>& queries_;
  std::vector<std::size_t> in_turn_;
  std::vector<std::size_t> by_goal_;
  std::mutex mutex_;
  std::vector<Pile> piles_;
};

}  // namespace pathproof
