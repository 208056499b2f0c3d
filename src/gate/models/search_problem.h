#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "gate/models/known_mistakes.h"
#include "gate/models/move_graph.h"
#include "gate/observation.h"

namespace pathproof::inline gate {

/// One query, prepared for the searches of many models. The mistakes must outlive it.
class SearchProblem {
 public:
  /// What an estimate is measured to.
  enum class Aim { nearest_goal, first_goal, last_goal, start };

  /// None if the agent cannot stand at one of the ends, or for a field under a turn cost.
  static std::optional<SearchProblem> of(const SharedMap& map, const Query& query, const KnownMistakes& mistakes);

  const SharedMap& map() const { return map_; }
  const Query& query() const { return query_; }
  const MoveGraph& graph() const { return graph_; }
  const MoveGraph& reversed() const { return reversed_ ? *reversed_ : reversed_.emplace(graph_.reversed()); }
  /// Indices of places.
  std::size_t start() const { return start_; }
  const std::vector<std::size_t>& goals() const { return goals_; }

  /// One for each place, and one for each move by its number. Each table is made when it is first needed.
  const std::vector<double>& estimates(std::size_t which, Aim aim) const;
  const std::vector<StepPrice>& prices(std::size_t which) const;

  // An outcome is one number that tells answers apart: the true cost of a path, or a weighted sum over a range's
  // places or a field's distances.

  /// None for an answer that no model gives.
  std::optional<double> outcome_of(const Observation& seen) const;
  /// `costs` has one for each place, and is infinite for those that the answer leaves out.
  double outcome_of_area(std::span<const double> costs) const;
  bool is_same(double outcome, double other) const;

 private:
  SearchProblem(SharedMap map, Query query, const KnownMistakes& mistakes, const StateSpace& states)
      : map_(std::move(map)), query_(std::move(query)), mistakes_(&mistakes), graph_(states) {}

  SharedMap map_;
  Query query_;
  const KnownMistakes* mistakes_;
  MoveGraph graph_;
  std::size_t start_ = 0;
  std::vector<std::size_t> goals_;
  std::vector<bool> can_stand_;
  mutable std::optional<MoveGraph> reversed_;
  mutable std::map<std::pair<std::size_t, Aim>, std::vector<double>> estimates_;
  mutable std::map<std::size_t, std::vector<StepPrice>> prices_;
};

}  // namespace pathproof::gate
