#include "model/built_in.h"

namespace pathproof::inline model {
namespace {

class AbsentSolver final : public BuiltInSolver {
 public:
  explicit AbsentSolver(std::string reason) : reason_(std::move(reason)) {}

  std::optional<std::string> why_skipped() const override { return reason_; }
  Answer solve(Place /*start*/, Place /*goal*/) override { throw std::logic_error(reason_); }

 private:
  std::string reason_;
};

}  // namespace

std::optional<std::string> BuiltInSolver::why_skipped_for(const Query& query) const {
  if (std::optional<std::string> reason = why_skipped(); reason || query.is_for_a_path() || floods()) return reason;
  return "it finds one path at a time; astar and flow answer a range or a field";
}

Answer BuiltInSolver::solve_query(const Query& query) {
  if (!query.is_for_a_path()) return flood(query);
  return query.is_for_the_nearest() ? solve_nearest(query.start, query.goals) : solve(query.start, query.goal);
}

Answer BuiltInSolver::solve_nearest(Place start, std::span<const Place> goals) {
  std::optional<Answer> nearest;
  std::uint64_t expanded = 0;
  flaw_among_goals_.reset();
  for (const Place goal : goals) {
    Answer answer = solve(start, goal);
    if (std::optional<Judgement> flaw = judge_field(goal)) flaw_among_goals_ = std::move(flaw);
    expanded += answer.expanded.value_or(0);
    const bool is_spent = answer.status == Status::budget_exhausted;
    if (!nearest || is_spent || is_nearer(answer.status, answer.claimed_cost, nearest->status, nearest->claimed_cost))
      nearest = std::move(answer);
    if (is_spent) break;
  }
  nearest.value().expanded = expanded;
  return *std::move(nearest);
}

SolverSpec absent_solver(const std::string& name, const Space& space) {
  const std::string reason = name + " does not run on a " + std::string(space.name);
  return {.name = name,
          .prepare = [reason](Oracle&, const SearchSettings&) { return std::make_unique<AbsentSolver>(reason); }};
}

}  // namespace pathproof::model
