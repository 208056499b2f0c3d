#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gate/models/move_graph.h"
#include "model/answer.h"
#include "model/map.h"

namespace pathproof::inline gate {

/// A step of a trace that no correct search could take.
struct Violation {
  std::size_t step = 0;
  /// Completes "step N", with the numbers in the trace's units.
  std::string words;
  /// The move that the port must know of, if the proof rests on one that the trace does not show it taking.
  std::optional<std::pair<Place, Place>> assumed_move;
};

/// A way to a place that an earlier expansion opened.
struct Offer {
  double cost = kNoRoute;
  double step_cost = 0;
  /// The expansion that made it, and its place.
  std::size_t step = 0;
  std::size_t from = 0;
};

/// Replays the expansions of a search from one end against the true costs, and keeps the first violation of each
/// kind. It assumes nothing about ties, a closed set or expanding a place twice.
class FrontReplay {
 public:
  /// `scale` is what the port multiplies all costs by, and `bound` the weight that it may have. The map must outlive
  /// it.
  FrontReplay(const Map& map, MoveGraph graph, std::vector<std::size_t> sources, std::vector<std::size_t> targets,
              double scale, double bound);

  /// Whether an expansion of this place at this cost could be this front's.
  bool could_expand(std::size_t index, double cost) const { return !matching_states(index, cost).empty(); }
  bool has_expanded(std::size_t index) const { return first_expansion_[index].has_value(); }
  bool is_empty() const { return steps_.empty(); }
  /// Costs are in the map's units.
  void expand(std::size_t step, std::size_t index, double cost, double priority);
  /// Call it after the last expansion.
  void finish();

  /// Each step that first expands a place, with that place: of those that several expansions had reached, or just one.
  std::vector<std::pair<std::size_t, std::size_t>> first_expansions(bool of_places_reached_again) const;
  double cost_to_go(std::size_t index) const { return to_go_[index]; }
  Offer best_offer(std::size_t index) const;
  /// The cheapest offer to a target.
  std::pair<std::size_t, Offer> best_offer_to_target() const;
  /// The place that was never expanded, and whose priority must be lowest if its estimate is admissible.
  std::optional<std::size_t> best_waiting() const;
  double highest_priority(std::size_t index) const { return best_offer(index).cost + bound_ * to_go_[index]; }
  /// Whether nothing but a target was expanded after one was first offered.
  bool ends_on_sight() const;
  /// Whether the last expansion before that could have been a correct search's.
  bool was_in_order_until_sight() const;
  bool is_below(double one, double other) const;
  /// As the port would print it.
  std::string shown(double cost) const;
  std::string name(std::size_t index) const { return map_.name_of(graph_.place_at(index)); }
  std::pair<Place, Place> move_of(const Offer& offer, std::size_t to) const {
    return {graph_.place_at(offer.from), graph_.place_at(to)};
  }
  /// It has one state for each place, and one queue from beginning to end.
  bool is_plain() const { return graph_.headings() == 1 && !restarts_; }

  std::optional<Violation> wrong_cost;
  std::optional<Violation> overestimate;
  /// An estimate that is negative, or that falls by more than a step costs. With reopening, neither need do harm.
  std::optional<Violation> uneven_estimate;
  std::optional<Violation> cheaper_way;
  std::optional<Violation> passed_over;
  /// The same where nothing could have reached the waiting place in between, which holds whatever the port's costs.
  std::optional<Violation> surely_passed_over;
  /// The largest ratio of an estimate to the true cost, and of a step's error to its cost.
  double worst_estimate = 0;
  double worst_step_error = 0;
  /// Some expansion is no move from an earlier one, as in a jump point search.
  bool jumps = false;

 private:
  struct Step {
    std::size_t number = 0;
    std::size_t index = 0;
    double cost = 0;
    double priority = 0;
    /// The first that gives its cost, if any does.
    std::optional<Offer> offer;
    /// Its priority may be from a costlier offer, which came before that one.
    bool may_be_stale = false;
  };

  std::vector<MoveGraph::State> matching_states(std::size_t index, double cost) const;
  std::vector<Offer> offers_to(std::size_t index) const;
  void check_cost(const Step& step);
  void check_estimate(const Step& step);
  void check_order();
  /// The first expansion after an offer that has a higher priority than the step at `later`.
  std::optional<Violation> find_passing(std::size_t later, const Offer& since) const;
  void check_estimates_along_moves();

  const Map& map_;
  MoveGraph graph_;
  std::vector<std::size_t> sources_;
  std::vector<std::size_t> targets_;
  double scale_;
  double bound_;
  std::vector<double> to_go_;
  /// By state.
  std::vector<std::vector<Offer>> offers_;
  std::vector<Step> steps_;
  /// By place, into `steps_`.
  std::vector<std::optional<std::size_t>> first_expansion_;
  bool restarts_ = false;
};

}  // namespace pathproof::gate
