#pragma once

#include <array>
#include <optional>
#include <string>

#include "model/answer.h"
#include "results/findings.h"

// What `field --verify` finds, in any space.

namespace pathproof::inline results {

enum class FieldFault { illegal, loop, false_route, missed_path, suboptimal, wrong_cost, too_far, goal_arrow };
inline constexpr std::array<FindingKind, 8> kFieldFaults{{{"illegal", 'X'},
                                                          {"loop", 'O'},
                                                          {"false_route", 'F'},
                                                          {"missed_path", 'M'},
                                                          {"suboptimal", 'D'},
                                                          {"wrong_cost", 'W'},
                                                          {"too_far", 'R'},
                                                          {"goal_arrow", 'A', Severity::warning}}};

/// As for the cost that a port claims.
inline constexpr double kDistanceTolerance = 1e-4;
/// A place that is at the range but for the rounding of single precision may go either way.
inline constexpr double kRangeRounding = 1e-6;
inline constexpr double kSumRounding = 1e-11;
struct FieldVerdict {
  /// One for each kind of fault, the most severe first.
  std::vector<Finding> findings;
  /// The places, other than goals, whose arrows lead to a goal.
  std::size_t routes = 0;
  /// Some route is over its bound by more than rounding, and passes by the tolerance.
  bool needed_tolerance = false;
  /// Of a route's cost to the optimum.
  double worst_ratio = 1;
  /// Under a turn cost, the optimum holds only for first moves.
  bool judged_first_moves = false;
  /// There, if the field has arrows: the most that an agent pays by only following them, over the optimum.
  std::optional<double> worst_followed_ratio;
};

/// The verdict on a planner's field, by its first finding. `place` is the name of that finding's place.
Judgement judgement_of(const Finding& finding, const std::string& place);

/// Gathers the faults of a field into one finding for each kind.
class FieldFaults {
 public:
  /// The place nearest to a goal stands for the others, since faults spread outwards. Only its `describe` is called.
  template <class Describe>
  void add(FieldFault fault, Place place, double distance, Describe describe) {
    auto& [finding, nearest] = groups_.at(static_cast<std::size_t>(fault));
    finding.places.push_back(place);
    if (finding.places.size() > 1 && distance >= nearest) return;
    std::swap(finding.places.front(), finding.places.back());
    nearest = distance;
    finding.kind = kFieldFaults.at(static_cast<std::size_t>(fault));
    finding.message = describe();
  }

  /// Call it once. `places_noun` is as in Space.
  std::vector<Finding> take(std::string_view places_noun) {
    std::vector<Finding> findings;
    for (auto& [finding, nearest] : groups_) {
      const std::size_t count = finding.places.size();
      if (count > 1) finding.message += " (one of " + std::to_string(count) + " such " + std::string(places_noun) + ")";
      if (count > 0) findings.push_back(std::move(finding));
    }
    return findings;
  }

 private:
  std::array<std::pair<Finding, double>, kFieldFaults.size()> groups_;
};

/// For a field with no finding.
Judgement judgement_of_a_pass(const FieldVerdict& verdict);

}  // namespace pathproof::results
