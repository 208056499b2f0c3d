#pragma once

#include <string>

#include "results/crowd_results.h"

namespace pathproof {

/// The JSON that replay.js plays, safe inside a script element.
std::string replay_data(const Replay& replay);

}  // namespace pathproof
