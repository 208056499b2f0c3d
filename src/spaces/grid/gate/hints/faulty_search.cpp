#include "spaces/grid/gate/hints/faulty_search.h"

#include <fmt/format.h>

#include <cmath>
#include <queue>
#include <tuple>
#include <utility>

#include "search/budget.h"
#include "spaces/grid/gate/hints/finders.h"
#include "spaces/grid/solvers/heuristic.h"
#include "spaces/grid/solvers/turns/heading_graph.h"

namespace pathproof::grid {
namespace {

using Shape = FaultySearch::Shape;
using Slip = FaultySearch::Slip;
using Pricing = FaultySearch::Pricing;

/// One front of a search. Its nodes are those of the table, or under a turn cost several states for each.
class Front {
 public:
  Front(const FaultySearch& fault, const MoveTable& table, Cell source, Cell target, int variant)
      : fault_(fault), table_(table), target_(target), variant_(variant), visits_(table.node_count() * states_) {
    const Node first = state_of(table.node(source), fault.first_heading);
    visits_[first] = {0, 0, fault.first_heading};
    push(first);
  }

  bool has_seen(Node node) const { return visits_[node].believed != kUnreached; }
  bool has_closed(Node node) const { return visits_[closed_with(node)].closed; }
  double true_cost(Node node) const { return visits_[node].actual; }
  Cell cell_of(Node node) const { return table_.cell(node / states_); }

  /// The next node to expand, or 0.
  Node take() {
    for (; !queue_.empty(); queue_.pop()) {
      const Node node = std::get<Node>(queue_.top());
      if (has_closed(node)) continue;
      visits_[closed_with(node)].closed = true;
      return node;
    }
    return 0;
  }

  /// Stops at the first neighbour for which `stop` holds, and returns it; else 0.
  template <class Stop>
  Node expand(Node node, Stop stop) {
    const Node here = node / states_;
    for (Moves moves = table_.moves(here); moves != 0;) {
      const Direction direction = take_direction(moves);
      const Node next = state_of(table_.neighbour(here, direction), direction);
      const double turn = turn_cost(node, direction);
      Visit& known = visits_[next];
      const double believed = visits_[node].believed + price(here, direction) + turn;
      const bool seen = has_seen(next);
      const bool reopens =
          variant_ == 3 && fault_.slip == Slip::none && fault_.factor <= 2 && fault_.shape != Shape::squared;
      if (believed >= known.believed - (fault_.slip == Slip::ignores_small_gains ? 0.1 : 1e-9) ||
          (has_closed(next) && !reopens) || (seen && fault_.slip == Slip::keeps_first_route))
        continue;
      const bool is_first_step = visits_[node].actual == 0;
      known = {believed, visits_[node].actual + table_.step_cost(here, direction) + (is_first_step ? 0 : turn),
               direction};
      if (!seen || fault_.slip != Slip::keeps_old_priority) push(next);
      if (stop(next)) return next;
    }
    return 0;
  }

 private:
  struct Visit {
    double believed = kUnreached;
    double actual = 0;
    Direction arrival = kNoHeading;
    bool closed = false;
  };

  Node state_of(Node node, Direction arrival) const { return node * states_ + (states_ == 1 ? 0 : arrival); }
  Node closed_with(Node node) const { return fault_.slip == Slip::closes_whole_cells ? node - node % states_ : node; }

  double turn_cost(Node node, Direction direction) const {
    const Direction arrival = visits_[node].arrival;
    if (!table_.rules().charges_turns() || arrival == kNoHeading) return 0;
    return cost_of_turn(table_.rules(), cell_of(node) - kCompass[arrival], cell_of(node),
                        cell_of(node) + kCompass[direction]);
  }

  double price(Node from, Direction direction) const {
    const Node to = table_.neighbour(from, direction);
    const double length = table_.length(direction);
    const double rate = table_.rate(from, to);
    switch (fault_.pricing) {
      case Pricing::right: break;
      case Pricing::terrain_added: return std::max(length + rate - 1, 0.01);
      case Pricing::costlier_of_both: return length * std::max(table_.cost(from), table_.cost(to));
      case Pricing::rounded_down: return std::max(std::floor(length * rate), 0.01);
      case Pricing::rounded: return std::max(std::round(length * rate), 0.01);
      case Pricing::compounded: return length * table_.cost(from) * table_.cost(to);
      case Pricing::diagonals_skip_terrain: return is_diagonal(direction) ? length : rate;
    }
    return table_.step_cost(from, direction);
  }

  double estimate(Cell cell) const {
    const double across = std::abs(cell.x - target_.x);
    const double down = std::abs(cell.y - target_.y);
    switch (fault_.shape) {
      case Shape::zero: return 0;
      case Shape::manhattan: return across + down;
      case Shape::euclid: return std::sqrt(across * across + down * down);
      case Shape::squared: return across * across + down * down;
      case Shape::right: break;
    }
    return Metric(table_, 1, Heuristic::automatic)(cell, target_) / table_.cheapest_cost();
  }

  void push(Node node) {
    const double cost = visits_[node].believed;
    double priority = cost + fault_.factor * (fault_.scaled ? table_.cheapest_cost() : 1) * estimate(cell_of(node));
    if (fault_.slip == Slip::whole_priorities) priority = std::floor(priority);
    if (fault_.slip == Slip::first_in_first_out) priority = 0;
    ++pushed_;
    const int variant = fault_.slip == Slip::first_in_first_out ? 0 : variant_;
    queue_.emplace(priority, std::array{pushed_, -pushed_, -cost, cost}[variant], node);
  }

  using Entry = std::tuple<double, double, Node>;

  const FaultySearch& fault_;
  const MoveTable& table_;
  Cell target_;
  int variant_;
  Node states_ = table_.rules().charges_turns() && fault_.slip != Slip::one_state_a_cell ? HeadingGraph::kArrivals : 1;
  std::vector<Visit> visits_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
  double pushed_ = 0;
};

double meet_on_contact(const FaultySearch& fault, const MoveTable& table, Cell start, Cell goal, int variant) {
  const MoveTable reversed = table.reversed();
  std::array fronts{Front(fault, table, start, goal, variant), Front(fault, reversed, goal, start, variant)};
  for (std::size_t side = 0;; side ^= 1) {
    Front& own = fronts[side];
    const Front& other = fronts[side ^ 1];
    const Node node = own.take();
    if (node == 0) return kUnreached;
    const Node met = (variant == 3 ? other.has_closed(node) : other.has_seen(node))
                         ? node
                         : own.expand(node, [&](Node next) { return variant % 2 == 0 && other.has_seen(next); });
    if (met != 0) return own.true_cost(met) + other.true_cost(met);
  }
}

}  // namespace

std::vector<FaultySearch> faulty_searches(const Rules& rules) {
  std::vector<FaultySearch> list;
  const auto heuristic = [&](std::string words, Shape shape, double factor, bool scaled) {
    list.push_back({kHeuristicCause, std::move(words), shape, factor, scaled});
  };
  for (const bool scaled : {true, false}) {
    heuristic(rules.has_hexes() ? "uses Manhattan distance, which overestimates on hexes"
                                : "uses Manhattan distance, which overestimates diagonal steps",
              Shape::manhattan, 1, scaled);
    heuristic("uses Euclidean distance where that overestimates", Shape::euclid, 1, scaled);
  }
  heuristic("does not scale its heuristic by the cheapest tile", Shape::right, 1, false);
  heuristic("uses the squared distance", Shape::squared, 1, false);
  for (const double factor : {1.01, 1.05, 1.1, 1.2, 1.5, 2.0, 3.0, 5.0, 10.0, 1000.0}) {
    heuristic(fmt::format("overestimates the distance left {} times", factor), Shape::right, factor, true);
  }
  for (const double factor : {1.5, 2.0}) {
    heuristic(fmt::format("uses {} times the Manhattan distance", factor), Shape::manhattan, factor, true);
    heuristic(fmt::format("uses {} times the Euclidean distance", factor), Shape::euclid, factor, true);
  }
  for (const Shape shape : {Shape::right, Shape::euclid, Shape::zero}) {
    const auto slip = [&](Cause cause, const char* words, Slip which) {
      list.push_back({.cause = cause, .words = words, .shape = shape, .slip = which});
    };
    slip(kEarlyStopCause, "stops when it first sees the goal, not when it takes it from the queue",
         Slip::stops_on_sight);
    if (rules.charges_turns()) {
      slip(kHeadingCause, "keeps one state for each cell, and not for each heading in it", Slip::one_state_a_cell);
      slip(kHeadingCause, "closes a cell for all headings once it has expanded one", Slip::closes_whole_cells);
    } else {
      slip(kEarlyStopCause, "searches from both ends and stops at their first contact", Slip::meets_on_contact);
    }
    slip(kQueueCause, "ignores a better route to a cell that is already open", Slip::keeps_first_route);
    slip(kQueueCause, "does not move a cell up the queue when its cost falls", Slip::keeps_old_priority);
    slip(kQueueCause, "ignores a route that is better by under 0.1", Slip::ignores_small_gains);
    slip(kQueueCause, "rounds its priorities to whole numbers", Slip::whole_priorities);
  }
  list.push_back(
      {.cause = kQueueCause, .words = "takes cells in the order that it found them", .slip = Slip::first_in_first_out});
  const auto pricing = [&](const char* words, Pricing which) {
    list.push_back({.cause = kCostCause, .words = words, .shape = Shape::zero, .pricing = which});
  };
  pricing("adds a tile's cost to a step's length, instead of multiplying", Pricing::terrain_added);
  pricing("charges the costlier of a step's two cells", Pricing::costlier_of_both);
  pricing("rounds each step's cost down", Pricing::rounded_down);
  pricing("rounds each step's cost", Pricing::rounded);
  pricing("multiplies the costs of a step's two cells", Pricing::compounded);
  pricing("ignores terrain on diagonal steps", Pricing::diagonals_skip_terrain);
  for (Direction heading = 0; heading < 4 && rules.charges_turns(); ++heading) {
    list.push_back({.cause = kCostCause,
                    .words = fmt::format("charges a turn for any first step but {}", to_string(kCompass[heading])),
                    .first_heading = heading});
  }
  return list;
}

double FaultySearch::cost(const MoveTable& table, Cell start, Cell goal, int variant) const {
  if (slip == Slip::meets_on_contact) return meet_on_contact(*this, table, start, goal, variant);
  Front front(*this, table, start, goal, variant);
  const auto stops_at = [&](Node next) { return slip == Slip::stops_on_sight && front.cell_of(next) == goal; };
  for (Node node = front.take(); node != 0; node = front.take()) {
    const Node end = front.cell_of(node) == goal ? node : front.expand(node, stops_at);
    if (end != 0) return front.true_cost(end);
  }
  return kUnreached;
}

}  // namespace pathproof::grid
