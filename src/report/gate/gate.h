#pragma once

#include <ostream>

#include "report/test_cases.h"
#include "report/text/text.h"
#include "results/gate_results.h"

namespace pathproof::inline report {

std::string describe(const GateResult& result);
std::string describe(const GateNote& note);
/// As in "likeliest cause: queue". Empty where there is no hint.
std::string headline_cause(const GateFailure& failure);
std::string closing_line(const GateResult& result);
void write_gate_failure(std::ostream& out, const GateFailure& failure, const TextOptions& options);
void write_coverage(std::ostream& out, const GateResult& result, const Screen& screen);

void write_gate_text(std::ostream& out, const GateResult& result, const TextOptions& options);
void write_gate_json(std::ostream& out, const GateResult& result);
/// The closing line, over a picture of each failure.
void write_gate_svg(std::ostream& out, const GateResult& result);

/// One per group of maps, so that their names are the same in every run.
std::vector<TestCase> test_cases_by_group(const GateResult& result);
/// One per kind of failure.
std::vector<TestCase> test_cases_by_failure(const GateResult& result);

}  // namespace pathproof::report
