#pragma once

#include "gate/gate_space.h"
#include "spaces/grid/cases/cases.h"
#include "spaces/grid/space.h"

namespace pathproof::grid {

/// The grid's part in the gate.
class GridGate final : public GateSpaceWithStates {
 public:
  GridGate(const CaseOptions& options, PathStyle style) : options_(options), style_(style) {}

  const CaseOptions& options() const { return options_; }

  const Space& space() const override { return kSpace; }
  CaseFacts facts() const override;
  std::vector<std::string_view> missing_from(std::size_t cases) const override;

  std::size_t fixed_cases() const override { return fixed_.size(); }
  Case case_at(std::size_t index) const override;
  std::optional<Scenario> small_case(std::size_t index, std::size_t most_places, Random& random) const override;
  bool allows(const Map& map) const override;

  std::size_t small_enough() const override { return 12; }
  Intricacy intricacy_of(const Map& map) const override;
  std::vector<ShrinkingStep> shrinking_steps() const override;

  /// The same answers judged under other rules, costs or conventions.
  void reread_answers(Evidence& evidence) const override;
  void find_hints(Evidence& evidence) const override;
  KnownMistakes known_mistakes() const override;
  std::optional<Scenario> without_heuristic(const Scenario& one_query, bool is_silenced) const override;
  SharedMap only_routes(const Map& map, std::span<const Path> routes) const override;
  Scenario hard_to_misread(const Scenario& one_query) const override;
  std::vector<Scenario> lures(bool with_diagonals) const override;

  SolverSpec astar() const override;
  std::optional<GrowthCases> growth_cases() const override;
  Standard standard_for_replay(const Scenario& failure, const Standard& standard) const override;

 private:
  CaseOptions options_;
  PathStyle style_;
  std::vector<GridCase> fixed_ = traps_and_exhaustive_cases(options_);
};

}  // namespace pathproof::grid
