#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "model/place.h"
#include "model/status.h"

namespace pathproof::inline model {

/// What a planner says. Nothing in it is believed until the judge has checked it.
struct Answer {
  Status status = Status::no_path;
  Path path;
  std::optional<double> claimed_cost;
  std::optional<std::uint64_t> expanded;
  /// Set when a port gave no answer.
  std::optional<Breakdown> breakdown;

  bool ended_process() const { return breakdown && breakdown->ended_process; }
};

/// The reference's answer, after the judge has checked it.
struct ReferenceResult {
  Status status = Status::no_path;
  /// The judge's price of its path.
  std::optional<double> cost;
  std::uint64_t expanded = 0;
  double micros = 0;
  bool certified = false;
  /// Set when the judge found the reference itself at fault.
  std::string error;
  Path path;
  /// Of a query with several goals, the one that this is about.
  std::optional<Place> nearest_goal;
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

  bool fails_only_for_its_bends() const { return !shorter.empty(); }
};

}  // namespace pathproof::model
