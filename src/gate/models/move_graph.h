#pragma once

#include <span>
#include <vector>

#include "model/state_space.h"

namespace pathproof::inline gate {

/// A small map's states and moves in arrays, for searching it thousands of times.
class MoveGraph {
 public:
  using State = StateSpace::State;
  struct Move {
    State to = 0;
    double cost = 0;
    /// The same for a move and its reverse, from 0.
    std::uint32_t number = 0;
  };

  explicit MoveGraph(const StateSpace& space);
  MoveGraph reversed() const;

  std::size_t headings() const { return headings_; }
  std::size_t places() const { return places_.size(); }
  std::size_t states() const { return moves_.size(); }
  std::size_t move_count() const { return move_count_; }
  std::span<const Move> from(State state) const { return moves_[state]; }
  std::size_t index_of(State state) const { return state / headings_; }
  State first_state(std::size_t index) const { return static_cast<State>(index * headings_); }
  Place place_at(std::size_t index) const { return places_[index]; }

  /// For each state, the true cost from the nearest of these.
  std::vector<double> costs_from(std::span<const State> sources) const;
  /// For each state, the true cost to the nearest of these places.
  std::vector<double> state_costs_to(std::span<const std::size_t> goals) const;
  /// For each place, the true cost to the nearest of these places. Where that depends on the heading, the highest.
  std::vector<double> costs_to(std::span<const std::size_t> goals) const;
  /// The true cost of a walk through these places, which must follow moves.
  double cost_of(std::span<const std::size_t> walk) const;

 private:
  std::size_t headings_;
  Path places_;
  std::vector<std::vector<Move>> moves_;
  std::uint32_t move_count_ = 0;
};

}  // namespace pathproof::gate
