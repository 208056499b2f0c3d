#pragma once

#include <functional>

#include "check/check.h"
#include "cli/output_flags.h"

// What `check` and `verify` share.

namespace pathproof {

/// Runs `load`. If that refuses its input and a JSON report is wanted, the report says so too.
void load_or_report(const std::string& path, const OutputFlags& output, const std::function<void()>& load);

/// Checks the scenario and writes the report.
Exit check_and_report(const std::string& path, const Scenario& scenario, CheckOptions options,
                      const OutputFlags& output);

}  // namespace pathproof
