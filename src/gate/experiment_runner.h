#pragma once

#include "gate/effort.h"
#include "gate/observation.h"
#include "gate/options.h"

namespace pathproof::inline gate {

/// Runs experiments on a live port, until its budget of calls is spent. In an experiment's scenario the last query is
/// the one that counts; the others, and the maps in `before`, lead up to it.
class ExperimentRunner {
 public:
  enum class Process { fresh, any };

  /// `patience` is how long a query may take before the experiment counts it as hung.
  ExperimentRunner(Port& port, const GateOptions& options, double patience)
      : port_(port), options_(options), patience_(patience) {}

  const GateOptions& options() const { return options_; }
  /// Sets the budget from now on.
  void allow(Calls calls) { limit_ = spent_ + calls; }
  Calls spent() const { return spent_; }
  Calls left() const { return limit_ - spent_; }
  bool is_open() const { return port_.is_live() && left() > 0; }

  bool is_live() const { return port_.is_live(); }
  bool gives_traces() const { return port_.gives_traces() && options_.has_states(); }
  /// From now on, whether a right answer is asked for again, and fails if it changes.
  void demand_repeats(bool demands) { demands_repeats_ = demands; }

  /// None when the budget is spent, the map is larger than allowed, a query is not for the gate's task, or the port
  /// died before the last query.
  std::optional<Observation> run(const Scenario& scenario, Process process = Process::any);
  /// In a fresh process with the full time-outs, whatever is left of the budget.
  std::optional<Observation> confirm(const Scenario& scenario);

 private:
  std::optional<Observation> play(const Scenario& scenario, bool keeps_to_budget);
  void restart();
  void repeat(Observation& seen, Process process);

  Port& port_;
  const GateOptions& options_;
  double patience_;
  Calls spent_ = 0;
  Calls limit_ = 0;
  bool demands_repeats_ = false;
};

}  // namespace pathproof::gate
