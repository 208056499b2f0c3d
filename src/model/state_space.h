#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/non_copyable.h"
#include "model/place.h"

namespace pathproof::inline model {

/// The judge's reading of a map as states and the moves between them, for work that is the same in every space. A state
/// is a place or, under a turn cost, a place with the heading in which it was entered.
class StateSpace : public Interface {
 public:
  /// A place's index times headings(), plus a heading. Heading 0 is none, as at the start.
  using State = std::uint32_t;
  struct Move {
    State to = 0;
    double cost = 0;
  };

  virtual std::size_t places() const = 0;
  virtual std::size_t headings() const { return 1; }
  /// None for what is no place of this map.
  virtual std::optional<std::size_t> index_of(Place place) const = 0;
  virtual Place place_at(std::size_t index) const = 0;
  virtual bool can_stand(std::size_t index) const = 0;
  /// Appends the legal moves from a state in which the agent can stand.
  virtual void list_moves(State from, std::vector<Move>& moves) const = 0;
  /// Of any numbers that a planner gives. Safe to print.
  virtual std::string name_of(Place place) const = 0;
  /// Whether an arrow of a field, in the space's notation, is one of the ways to say that there is none.
  virtual bool is_no_arrow(std::size_t index, Place arrow) const = 0;

  State first_state(std::size_t index) const { return static_cast<State>(index * headings()); }
  /// None unless the agent can stand there.
  std::optional<std::size_t> standing_index(Place place) const {
    const std::optional<std::size_t> index = index_of(place);
    return index && can_stand(*index) ? index : std::nullopt;
  }
};

struct ReachedPlace {
  std::size_t index = 0;
  double cost = 0;
  /// The cost is a sum that no arithmetic rounds, not even in single precision.
  bool is_exact = true;
};

/// The places that cost at most `limit`, cheapest first, by a plain Dijkstra that shares nothing with the solvers. None
/// if the agent cannot stand at the start.
std::vector<ReachedPlace> places_within(const StateSpace& space, Place start, double limit);

}  // namespace pathproof::model
