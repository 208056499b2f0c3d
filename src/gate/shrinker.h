#pragma once

#include "gate/lab.h"

namespace pathproof {

/// Fewer cells first, then fewer queries, then fewer cells that are not plain ground.
bool is_simpler(const Scenario& a, const Scenario& b);

/// The simplest scenario found, before the lab's time is up, whose last query fails in the same way.
Observation shrink(Lab& lab, Observation failure, Lab::Process process);

/// Tries seeded maps with fewer cells, since deleting from a failure can stick far above the smallest one.
std::optional<Observation> search_smaller(Lab& lab, const Observation& failure);

}  // namespace pathproof
