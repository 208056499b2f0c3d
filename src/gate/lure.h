#pragma once

#include <array>
#include <span>

#include "model/place.h"

namespace pathproof::inline gate {

// A map that only an estimate which is too high gets wrong. It has two corridors from the start to the goal:
//
//   +--------------------+     The upper one is the best route, though it begins by leading away.
//   S------------------+ G     The lower one heads straight for the goal, and wastes four steps
//                      | |     only when it is almost there.
//                      +-+
//
// The ground is even, each place has one way in, and the queue holds two places. So wrong prices and most faults of a
// queue cannot show. The trip back is the control: there the waste comes first, and lures no heuristic.

/// An estimate that is 8% too high shows over this length.
inline constexpr double kLureLength = 60;
/// A path that costs this many times the optimum has taken the lower corridor, even where corners are cut.
inline constexpr double kLureExcess = 1.025;

/// The corners of each, from the start to the goal. No coordinate is negative.
inline constexpr std::array<Place, 4> kLureBestRoute{{{0, 4}, {0, 0}, {kLureLength, 0}, {kLureLength, 4}}};
inline constexpr std::array<Place, 5> kLureDetour{
    {{0, 4}, {kLureLength - 3, 4}, {kLureLength - 3, 10}, {kLureLength, 10}, {kLureLength, 4}}};

/// Every place of a corridor, a step apart.
Path steps_along(std::span<const Place> corners);

}  // namespace pathproof::gate
