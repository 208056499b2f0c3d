#pragma once

#include <functional>
#include <ostream>
#include "base/screen.h"
#include "model/planner.h"

namespace pathproof::grid {

struct ProbeResult {
  struct Finding {
    std::string topic;
    std::string value;
    std::string evidence;
  };

  std::vector<Finding> findings;
  std::vector<std::string> flags;
  std::size_t queries = 0;
  /// Where no rules fit, the answers that are wrong under the closest.
  std::size_t unexplained = 0;
  /// Set when no rules fit. There are then no flags, and the findings are as far as it got.
  std::string error;
  std::vector<std::string> log;
};

/// Finds rules under which all the port's answers are right, and then holds it to the gate's maps under them, with
/// this many seeded ones.
ProbeResult run_probe(Port& port, std::size_t seeded_cases, const std::function<void(double)>& on_progress);

void write_probe_text(std::ostream& out, const ProbeResult& result, const Screen& screen);
void write_probe_json(std::ostream& out, const ProbeResult& result);

}  // namespace pathproof::grid
