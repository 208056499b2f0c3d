#include "check/dealer.h"

#include <algorithm>
#include <numeric>

namespace pathproof {
namespace {

std::vector<std::size_t> by_goal_between_edits(const std::vector<Query>& queries) {
  std::vector<std::size_t> order;
  for (std::vector<std::size_t>& group : between_edits(queries)) {
    std::sort(group.begin(), group.end(), [&](std::size_t a, std::size_t b) {
      return std::pair(queries[a].goal, a) < std::pair(queries[b].goal, b);
    });
    order.insert(order.end(), group.begin(), group.end());
  }
  return order;
}

}  // namespace

Dealer::Dealer(const std::vector<Query>& queries, const std::vector<const SolverInfo*>& solvers)
    : queries_(queries), in_turn_(queries.size()) {
  std::iota(in_turn_.begin(), in_turn_.end(), 0);
  for (const SolverInfo* info : solvers) {
    const bool by_goal = info->promise == Promise::whole_field;
    if (by_goal && by_goal_.empty()) by_goal_ = by_goal_between_edits(queries);
    piles_.push_back({by_goal ? by_goal_ : in_turn_, by_goal});
  }
}

std::optional<std::size_t> Dealer::join_solver() {
  const std::lock_guard lock(mutex_);
  const auto neediest = std::max_element(piles_.begin(), piles_.end(), [](const Pile& a, const Pile& b) {
    return a.left.size() * (b.threads + 1) < b.left.size() * (a.threads + 1);
  });
  if (neediest == piles_.end() || neediest->left.empty()) return std::nullopt;
  ++neediest->threads;
  return neediest - piles_.begin();
}

std::span<const std::size_t> Dealer::next_queries(std::size_t solver) {
  const std::lock_guard lock(mutex_);
  Pile& pile = piles_[solver];
  if (pile.left.empty()) return {};
  const auto shares_field = [&](std::size_t place) {
    return pile.by_goal && queries_[place].goal == queries_[pile.left.front()].goal && queries_[place].edits.empty();
  };
  const std::span<const std::size_t> dealt(pile.left.begin(),
                                           std::find_if_not(pile.left.begin() + 1, pile.left.end(), shares_field));
  pile.left = pile.left.subspan(dealt.size());
  return dealt;
}

}  // namespace pathproof
