#include "gate/models/search_model.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include <fmt/format.h>

#include "base/text.h"

namespace pathproof::inline gate {
namespace {

struct SlipFacts {
  Cause cause;
  std::string_view words;
  /// It makes sense in a flood too.
  bool needs_no_goal = false;
};

/// In the order of Slip.
constexpr std::array<SlipFacts, kSlips> kSlipFacts{{
    {kHeuristicCause, "goes by the estimate alone, and leaves out the cost so far"},
    {kHeuristicCause, "estimates the cost to the first goal only"},
    {kHeuristicCause, "estimates the cost to the last goal only"},
    {kHeuristicCause, "estimates the cost back to the start, and not on to the goal"},
    {kHeuristicCause, "gives each neighbour the estimate of the place that it is expanding"},
    {kCostCause, "adds the estimate into the cost so far"},
    {kCostCause, "charges a turn for its first step, as if the agent faced some way at the start", true},
    {kQueueCause, "ignores a better route to a place that is already in its queue", true},
    {kQueueCause, "takes each new route to a place in its queue, even a worse one", true},
    {kQueueCause, "does not move a place up its queue when it finds a better route there", true},
    {kQueueCause, "lowers a place's cost when it finds a better route, but keeps its old parent"},
    {kQueueCause, "ignores a route that is better by under 0.1", true},
    {kQueueCause, "rounds its priorities to whole numbers", true},
    {kQueueCause, "sorts its priorities as text", true},
    {kQueueCause, "prefers a place with a lower priority only if its estimate is lower too"},
    {kQueueCause, "takes places in the order that it found them", true},
    {kQueueCause, "takes places in the order that it found them, and keeps the first route to each", true},
    {kQueueCause, "takes the place that it found last", true},
    {kQueueCause, "takes the place with the highest priority", true},
    {kEarlyStopCause, "stops when it first sees the goal, not when it takes it from the queue"},
    {kEarlyStopCause, "runs from both ends, and stops where the two first meet"},
    {kEarlyStopCause,
     "corrects costs in the order that it found places, but stops at the goal before they have settled"},
    {kHeadingCause, "keeps one state for each cell, and not for each heading in it", true},
    {kHeadingCause, "closes a cell for all headings once it has expanded one", true},
}};

/// In how many ways a search can make this slip. 0 where it cannot.
std::size_t manners_of(Slip slip, Task task, std::size_t headings) {
  if (!is_answered_by_a_path(task) && !kSlipFacts[static_cast<std::size_t>(slip)].needs_no_goal) return 0;
  switch (slip) {
    case Slip::aims_at_first_goal:
    case Slip::aims_at_last_goal: return task == Task::nearest ? 1 : 0;
    case Slip::stops_on_contact: return task == Task::path && headings == 1 ? kMannersOfContact : 0;
    case Slip::starts_with_a_heading: return headings - 1;
    case Slip::one_state_a_place:
    case Slip::closes_whole_places: return headings > 1 ? 1 : 0;
    default: return 1;
  }
}

}  // namespace

std::vector<Cause> SearchModel::causes() const {
  std::vector<Cause> causes;
  if (overestimates) causes.push_back(kHeuristicCause);
  if (pricing) causes.push_back(kCostCause);
  for (std::size_t i = 0; i < kSlips; ++i) {
    if (slips[i]) causes.push_back(kSlipFacts[i].cause);
  }
  std::ranges::sort(causes);
  causes.erase(std::unique(causes.begin(), causes.end()), causes.end());
  return causes;
}

std::string SearchModel::words(Cause cause, const KnownMistakes& known) const {
  std::vector<std::string> parts;
  if (overestimates && cause == kHeuristicCause)
    parts.push_back(fmt::format("overestimates, with {}{}",
                                weight == 1 || weight_only_breaks_ties ? "" : fmt::format("about {} times ", weight),
                                known.estimates[estimate].words));
  if (pricing && cause == kCostCause) parts.push_back(known.pricings[*pricing].words);
  for (std::size_t i = 0; i < kSlips; ++i) {
    if (slips[i] && kSlipFacts[i].cause == cause) parts.emplace_back(kSlipFacts[i].words);
  }
  return listed({parts.begin(), parts.end()});
}

SearchModel SearchModel::without(Cause cause, const SearchModel& sound) const {
  SearchModel model = *this;
  if (overestimates && cause == kHeuristicCause)
    std::tie(model.estimate, model.weight, model.overestimates) = std::tuple(sound.estimate, sound.weight, false);
  if (cause == kCostCause) model.pricing.reset();
  for (std::size_t i = 0; i < kSlips; ++i) model.slips[i] = slips[i] && kSlipFacts[i].cause != cause;
  return model;
}

KnownMistakes with_common_mistakes(KnownMistakes known) {
  known.estimates.insert(known.estimates.begin(),
                         {"zero", [](const Map&) { return [](Place, Place) { return 0.0; }; }});
  const auto add = [&](const char* words, StepPrice (*price)(double cost)) {
    known.pricings.push_back({words, [price](const Map&, Place, Place, double cost) { return price(cost); }});
  };
  add("rounds each step's cost down", [](double cost) { return StepPrice{std::floor(cost)}; });
  add("rounds each step's cost", [](double cost) { return StepPrice{std::round(cost)}; });
  add("rounds each step's cost up", [](double cost) { return StepPrice{std::ceil(cost)}; });
  add("charges 1 for every step", [](double) { return StepPrice{1}; });
  add("charges 1 more for every step", [](double cost) { return StepPrice{cost + 1}; });
  add("charges the square of each step's cost", [](double cost) { return StepPrice{cost * cost}; });
  add("takes a step's cost for the whole cost so far", [](double cost) { return StepPrice{cost, 0}; });
  add("counts the cost so far twice at each step", [](double cost) { return StepPrice{cost, 2}; });
  return known;
}

std::vector<SearchModel> with_each_slip(const SearchModel& model, Task task, std::size_t headings) {
  std::vector<SearchModel> models;
  for (std::size_t i = 0; i < kSlips; ++i) {
    const std::size_t manners = model.slips[i] ? 0 : manners_of(static_cast<Slip>(i), task, headings);
    // With no estimate these are all ties, and would mimic other faults.
    const auto slip = static_cast<Slip>(i);
    if (model.estimate == 0 && (slip == Slip::ranks_by_estimate_alone || slip == Slip::needs_lower_estimate_too))
      continue;
    for (std::size_t manner = 0; manner < manners; ++manner) {
      models.push_back(model);
      models.back().slips.set(i);
      if (manners > 1) models.back().manner = manner;
    }
  }
  return models;
}

}  // namespace pathproof::gate
