#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/place.h"
#include "model/status.h"

namespace pathproof::inline model {

inline constexpr double kNoRoute = std::numeric_limits<double>::infinity();

/// Games mark a place with no route by -1, or by the largest number they have.
constexpr double stated_distance(double number) {
  return number < 0 || number >= 1e30 ? kNoRoute : number;
}

/// A flow field, with an item for each place in the map's own order. Either list may be left out.
struct FieldAnswer {
  std::vector<double> distances;
  /// In the space's notation: the offset to the next cell, or the next node.
  std::vector<std::optional<Place>> arrows;
};

/// One step of a search, as a port reports it.
struct Expansion {
  Place place;
  double cost = 0;
  double priority = 0;
};
using Trace = std::vector<Expansion>;

/// What a planner says. Nothing in it is believed until the judge has checked it.
struct Answer {
  Status status = Status::no_path;
  Path path;
  std::optional<double> claimed_cost;
  std::optional<std::uint64_t> expanded;
  /// Set when a port gave no answer.
  std::optional<Breakdown> breakdown;
  /// In place of the path, for a range and for a field.
  Path range;
  FieldAnswer field;
  Trace trace;
  /// Why a trace that was given could not be read. That fails nothing.
  std::string trace_fault;

  bool ended_process() const { return breakdown && breakdown->ended_process; }
  /// The same for the same path, range or field on every machine. The order of a range does not count.
  std::uint64_t fingerprint() const;
};

/// The reference's answer, after the judge has checked it.
struct ReferenceResult {
  Status status = Status::no_path;
  /// The judge's price of its path. For a range or a field, that of the farthest place.
  std::optional<double> cost;
  std::uint64_t expanded = 0;
  double micros = 0;
  bool certified = false;
  /// Set when the judge found the reference itself at fault.
  std::string error;
  Path path;
  /// Of a query with several goals, the one that this is about.
  std::optional<Place> nearest_goal;
  /// Only for a range or a field: how many places it holds.
  std::optional<std::size_t> places;
};

/// Of two outcomes for different goals of one query, whether the first should stand for both: a cheaper path, or
/// failing any, a search that found none rather than an end that ruled a search out.
bool is_nearer(Status status, std::optional<double> cost, Status other_status, std::optional<double> other_cost);

/// The faults of a path that the gate's own hints know. A space adds words of its own.
inline constexpr std::string_view kWrongStart = "wrong_start";
inline constexpr std::string_view kWrongEnd = "wrong_end";
inline constexpr std::string_view kCutCorner = "cut_corner";

/// What the judge made of an answer.
struct Judgement {
  Verdict verdict = Verdict::illegal;
  /// The judge's price, for a legal path.
  std::optional<double> cost;
  /// These two explain a failure.
  std::string reason;
  std::optional<Place> mark;
  /// For an illegal path, the space's word for its first fault. The gate tells kinds of failure apart by it.
  std::string_view fault;
  std::optional<ShortestComparison> shortest;
  /// For a path that is within its bound and still fails: the straight line or the true shortest path.
  Path shorter;
  /// Straight lines were demanded, and the reference's path would have failed that here.
  bool tests_straight_line = false;
  /// For a path that passed: the cost of a straight line across open ground that it did not take.
  std::optional<double> missed_line;
  /// For a field that fails: where its arrows lead from the marked place.
  Path followed;
  /// For a field that passes: the largest ratio of a route to the optimum.
  double worst_ratio = 1;
  Caveats caveats;

  bool fails_only_for_its_bends() const { return !shorter.empty(); }
};

}  // namespace pathproof::model
