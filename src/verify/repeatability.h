#pragma once

#include <optional>
#include <string>

#include "model/planner.h"

namespace pathproof::inline verify {

/// How often to ask a query again.
struct Repeats {
  int in_this_process = 0;
  int fresh_processes = 0;
};

/// A port that picks one of two paths at random in each process is missed once in 256 times.
inline constexpr Repeats kThoroughRepeats{12, 8};

/// Another answer to the same query.
struct Change {
  Answer other;
  bool is_from_a_fresh_process = false;

  std::string reason() const;
};

/// Asks a live port again, on the map as it was for the query, until the answer is not `first`, as the port gave it.
std::optional<Change> find_change(Port& port, const SharedMap& map, const Query& query, const Answer& first,
                                  Repeats repeats);

}  // namespace pathproof::verify
