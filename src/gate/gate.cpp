#include "gate/gate.h"

#include <algorithm>

#include "base/stopwatch.h"
#include "gate/explain.h"
#include "gate/first_pass.h"
#include "gate/notes/growth.h"
#include "gate/notes/repeats.h"

namespace pathproof::inline gate {

GateResult run_gate(Port& port, const GateOptions& options, const std::function<void(double)>& on_progress) {
  const Stopwatch watch;
  GateResult result{.space = &options.space->space(),
                    .cases = options.space->facts(),
                    .task = options.task,
                    .style = options.standard.style,
                    .bound = options.standard.bound,
                    .shortest_bound = options.standard.shortest_bound};
  if (options.standard.straight_lines) result.straight_line_tests = 0;
  FirstPass first_pass = run_first_pass(port, options, result, on_progress);
  std::size_t cases = 0;
  for (const Coverage& group : result.coverage) cases += group.maps;
  std::ranges::copy(options.space->missing_from(cases), std::back_inserter(result.cases.untried));
  result.quality.is_any_angle = is_any_angle(result.style);
  if (first_pass.kinds.empty() && port.is_live()) {
    std::optional<Observation> failure = look_for_growth(port, options, result);
    if (!failure) failure = ask_again(port, options, first_pass.observations, result);
    if (failure) first_pass.add_late_failure(*std::move(failure), port);
  }
  result.failures = explain(port, options, first_pass);
  first_pass.work.report(result);
  port.finish();
  result.micros = watch.micros();
  return result;
}

}  // namespace pathproof::gate
