#include "model/answer.h"

#include <set>

#include <fmt/format.h>

#include "base/hash.h"

namespace pathproof::inline model {

std::uint64_t Answer::fingerprint() const {
  std::uint64_t hash = kEmptyHash;
  // Adding 0 turns a negative zero into the usual one.
  const auto add = [&](Place place) {
    hash = hash_of(fmt::format("{},{};", place.x + 0.0, place.y + 0.0), hash);
    // Stored hashes of places that have no third number must stay the same.
    if (place.z != 0) hash = hash_of(fmt::format("z{};", place.z), hash);
  };
  for (const Place place : path) add(place);
  for (const Place place : std::set(range.begin(), range.end())) add(place);
  for (const double distance : field.distances) add({distance});
  for (const std::optional<Place> arrow : field.arrows) add(arrow.value_or(Place{kNoRoute}));
  return hash;
}

}  // namespace pathproof::model
