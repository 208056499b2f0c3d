#pragma once

#include <string>

#include "model/scenario.h"
#include "unit_tests/frameworks.h"

namespace pathproof::inline unit_tests {

/// The source of a test that asks a scenario's queries in order, those of its earlier maps first, through one marked
/// function for each task. A path may cost `bound` times the optimum. Throws BadValue for a scenario that has no query,
/// or is too large for a test that anyone would read.
std::string unit_test_of(const Scenario& scenario, TestFramework framework, double bound);

}  // namespace pathproof::unit_tests
