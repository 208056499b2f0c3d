#include "spaces/grid/solvers/flood/flood.h"

#include <algorithm>
#include <cmath>

#include "spaces/grid/solvers/moves/steps.h"

namespace pathproof::grid {
namespace {

constexpr int kLookAhead = 8;

}  // namespace

void Flood::start(const MoveTable& table, Node source) {
  do {
    for (const Node node : batch_) tree_.forget(node);
  } while (uses_heap_ ? heap_.next_batch(batch_) : ring_.next_batch(batch_));
  expander_.abandon();
  tree_.plant(table.node_count(), source);
  uses_heap_ = queue_ == Queue::heap || !BucketRing::suits(table);
  if (!uses_heap_) ring_.fit(table);
  batch_.push_back(source);
  level_ = 0;
  done_in_batch_ = 0;
}

/// Returns no_path when the batch is used up.
template <class Frontier, class Steps>
Status Flood::expand_batch(Frontier& frontier, const Steps& steps, Node target, Budget& budget) {
  SearchTree::Cursor tree = tree_.cursor();
  Budget left = budget;
  Status status = Status::no_path;
  const Node* waiting = batch_.data() + done_in_batch_;
  for (const Node* const end = batch_.data() + batch_.size(); waiting != end; ++waiting) {
    const Node node = *waiting;
    // The edge of a flood is too long for the nearest cache.
    if (end - waiting > kLookAhead) steps.prefetch(tree, waiting[kLookAhead]);
    if (!tree.is_waiting(node)) continue;
    if (!left.spend()) {
      status = Status::budget_exhausted;
      break;
    }
    tree.settle(node);
    steps.expand(tree, node, [&](Node next, Direction direction, double cost) {
      tree.reach(next, cost, opposite(direction));
      frontier.push(next, cost);
    });
    steps.table().for_each_link(node, [&](const NodeLink& link) {
      const double cost = tree.distance(node) + link.cost;
      if (cost >= tree.distance(link.to)) return;
      tree.reach(link.to, cost, kByLink);
      tree_.note_link(link);
      frontier.push(link.to, cost);
    });
    if (node == target) {
      status = Status::found;
      break;
    }
  }
  done_in_batch_ = waiting - batch_.data();
  tree_.keep(tree);
  budget = left;
  return status;
}

/// The same by canonical moves. Only near the target or the end of the budget does it go a node at a time.
Status Flood::expand_batch(BucketRing& ring, const MoveTable& table, Node target, Budget& budget) {
  while (done_in_batch_ < batch_.size()) {
    const std::span<const Node> rest = std::span(batch_).subspan(done_in_batch_);
    const bool may_stop = tree_.distance(target) != kUnreached || budget.left() < rest.size();
    if (budget.left() == 0 && !tree_.is_settled(rest.front())) return Status::budget_exhausted;
    const std::span<const Node> part = may_stop ? rest.first(1) : rest;
    const std::size_t settled_before = tree_.settled().size();
    expander_.settle(table, part, tree_);
    budget.spend(tree_.settled().size() - settled_before);
    done_in_batch_ += part.size();
    if (may_stop && tree_.is_settled(target)) return Status::found;
  }
  expander_.advance(table, tree_, ring);
  return Status::no_path;
}

/// Returns no_path when it runs out of nodes or comes to a batch beyond `limit`.
template <class Frontier, class Steps>
Status Flood::expand_up_to(double limit, Frontier& frontier, const Steps& steps, Node target, Budget& budget) {
  while (!batch_.empty() && level_ <= limit) {
    if (const Status status = expand_batch(frontier, steps, target, budget); status != Status::no_path) return status;
    level_ = tree_.distance(tree_.settled().back());
    frontier.next_batch(batch_);
    done_in_batch_ = 0;
  }
  return Status::no_path;
}

Status Flood::spread_to(const MoveTable& table, Node target, Budget& budget) {
  if (tree_.is_settled(target)) return Status::found;
  const auto try_every_move = [&](auto& queue) {
    return with_all_steps(table,
                          [&](const auto& steps) { return expand_up_to(kUnreached, queue, steps, target, budget); });
  };
  if (uses_heap_) return try_every_move(heap_);
  if (CanonicalMoves::suffice_on(table)) {
    // Once sums round, a pruned move could be the cheaper by a hair, and the certificate would rightly object.
    const double limit = table.exact_up_to() - 8 * table.cheapest_cost();
    const Status status = expand_up_to(limit, ring_, table, target, budget);
    if (status != Status::no_path) return status;
  }
  return try_every_move(ring_);
}

std::size_t Flood::rank_of(const MoveTable& table, Node settled) const {
  const std::span<const Node> order = tree_.settled();
  const auto bucket = [&](Node node) { return std::floor(tree_.distance(node) * BucketRing::buckets_per_cost(table)); };
  const auto first_in_bucket =
      std::partition_point(order.begin(), order.end(), [&](Node node) { return bucket(node) < bucket(settled); });
  return std::find(first_in_bucket, order.end(), settled) - order.begin() + 1;
}

}  // namespace pathproof::grid
