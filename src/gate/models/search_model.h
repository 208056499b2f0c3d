#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "gate/hints/evidence.h"
#include "gate/models/known_mistakes.h"

namespace pathproof::inline gate {

/// The mistakes in a best-first search that are the same in every space.
enum class Slip {
  ranks_by_estimate_alone,
  aims_at_first_goal,
  aims_at_last_goal,
  aims_at_start,
  estimates_from_parent,
  adds_estimate_to_cost,
  starts_with_a_heading,
  keeps_first_route,
  keeps_last_route,
  keeps_old_priority,
  keeps_old_parent,
  ignores_small_gains,
  whole_priorities,
  priorities_as_text,
  needs_lower_estimate_too,
  takes_oldest,
  takes_oldest_once,
  takes_newest,
  takes_worst,
  stops_on_sight,
  stops_on_contact,
  stops_before_settling,
  one_state_a_place,
  closes_whole_places,
};
inline constexpr std::size_t kSlips = static_cast<std::size_t>(Slip::closes_whole_places) + 1;

/// A best-first search with mistakes that people make, to compare a port with. It is never offered as a solver.
struct SearchModel {
  /// Into KnownMistakes, whose first estimate is zero.
  std::size_t estimate = 0;
  double weight = 1;
  /// At that weight, it is too high under the gate's rules.
  bool overestimates = false;
  /// It is too high without its weight, which is so small that it only stands in for the port's ties.
  bool weight_only_breaks_ties = false;
  std::optional<std::size_t> pricing;
  std::bitset<kSlips> slips;
  /// Which heading it starts with, or how two fronts take turns and meet.
  std::size_t manner = 0;
  /// It expands a place again when it finds a better way there.
  bool reopens = false;

  bool has(Slip slip) const { return slips[static_cast<std::size_t>(slip)]; }
  /// Sorted, without repeats.
  std::vector<Cause> causes() const;
  std::size_t mistakes() const { return slips.count() + (pricing ? 1 : 0) + (overestimates ? 1 : 0); }
  /// Its mistakes of one cause. It completes "a search that".
  std::string words(Cause cause, const KnownMistakes& known) const;
  /// With the mistakes of one cause put right. `sound` gives the estimate, should that be one of them.
  SearchModel without(Cause cause, const SearchModel& sound) const;
};

inline constexpr std::size_t kMannersOfContact = 9;

/// Adds the estimate of zero, and the wrong prices that need no knowledge of the space.
KnownMistakes with_common_mistakes(KnownMistakes known);

/// The model with each further slip that could show in this task, on maps with so many headings.
std::vector<SearchModel> with_each_slip(const SearchModel& model, Task task, std::size_t headings);

}  // namespace pathproof::gate
