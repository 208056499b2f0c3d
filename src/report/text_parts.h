#pragma once

#include <ostream>

#include "report/text.h"
#include "results/tally.h"

// The pieces that text reports share.

namespace pathproof {

std::string describe(const Rules& rules);
/// "(0,0) to (3,2)", after the query's name if it has one.
std::string describe(const Query& query);

void write_log(std::ostream& out, const std::vector<std::string>& log, const Screen& screen);

/// The reason, and the path drawn beside the optimal one.
void write_failure(std::ostream& out, const Scenario& scenario, const Query& query, std::string_view solver,
                   const SolverResult& result, const TextOptions& options);

void write_tally(std::ostream& out, const Tally& tally, const Screen& screen);

/// Starts with "OK: optimal", "OK (weighted)", "FAIL" or "NO PATH": scripts look for these.
std::string closing_line(const MapResult& map, const Screen& screen);

}  // namespace pathproof
