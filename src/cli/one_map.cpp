#include "cli/one_map.h"

#include <fmt/core.h>

#include <iostream>

#include "cli/log.h"
#include "cli/progress.h"
#include "report/json.h"
#include "report/table.h"

namespace pathproof {
namespace {

void write_json(const MapResult& result, bool passed) {
  JsonReport report(std::cout, true);
  report.add(result);
  report.finish(passed);
}

MapResult check_with_progress(const Scenario& scenario, CheckOptions options) {
  Progress progress;
  const auto searches = static_cast<double>(searches_in(scenario, options));
  options.on_search = [&, done = 0.0]() mutable { progress.show(++done / searches); };
  return check_scenario(scenario, options);
}

}  // namespace

void load_or_report(const std::string& path, const OutputFlags& output, const std::function<void()>& load) {
  try {
    const Stopwatch watch;
    load();
    log_stage("read the input in " + format_time(watch.micros()));
  } catch (const InputError& error) {
    if (output.format == OutputFormat::json) write_json({path, error.what()}, false);
    throw;
  }
}

Exit check_and_report(const std::string& path, const Scenario& scenario, CheckOptions options,
                      const OutputFlags& output) {
  options.keep_paths = output.format == OutputFormat::json;
  options.keep_expanded_cells = output.show_expanded && !output.quiet;
  const Stopwatch watch;
  MapResult result = check_with_progress(scenario, options);
  if (options.port != nullptr) options.port->finish();
  for (const SolverRun& solver : result.solvers)
    log_stage(fmt::format("prepared {} in {}", solver.name, format_time(solver.prepare_micros)));
  log_stage("searched and judged in " + format_time(watch.micros()));

  result.file = path;
  const bool passed = result.failed_queries() == 0;
  if (output.format == OutputFormat::json) {
    write_json(result, passed);
  } else {
    write_text(std::cout, scenario, result, output.text_options());
  }
  return passed ? Exit::passed : Exit::failed;
}

}  // namespace pathproof
