#pragma once

#include "check/stopwatch.h"
#include "gate/observation.h"
#include "gate/options.h"

namespace pathproof {

/// Runs experiments on a live port, until its time is up. In an experiment's scenario the last query is the one that
/// counts; the others, and the maps in `before`, lead up to it.
class Lab {
 public:
  enum class Process { fresh, any };

  /// `patience` is how long a query may take before the experiment counts it as hung.
  Lab(Port& port, const GateOptions& options, double patience) : port_(port), options_(options), patience_(patience) {}

  const GateOptions& options() const { return options_; }
  void allow_seconds(double seconds) { deadline_ = watch_.seconds() + seconds; }
  double seconds_left() const { return deadline_ - watch_.seconds(); }
  bool is_open() const { return port_.is_live() && seconds_left() > 0; }

  /// None when the time is up, the map is larger than allowed, or the port died before the last query.
  std::optional<Observation> run(const Scenario& scenario, Process process = Process::any);
  /// In a fresh process with the full time-outs, however late it is.
  std::optional<Observation> confirm(const Scenario& scenario);

 private:
  std::optional<Observation> play(const Scenario& scenario, bool timed);

  Port& port_;
  const GateOptions& options_;
  double patience_;
  Stopwatch watch_;
  double deadline_ = 0;
};

}  // namespace pathproof
