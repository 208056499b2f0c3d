#include <fmt/core.h>

#include <iostream>

#include "cli/log.h"
#include "cli/map_flags.h"
#include "cli/output_flags.h"
#include "cli/progress.h"
#include "cli/solver_flags.h"
#include "report/json.h"
#include "report/table.h"

namespace pathproof {
namespace {

class CheckCommand final : public Command {
 public:
  std::vector<FlagGroup> flags() override {
    const Flag map{"MAP", "MAP", "An ASCII, JSON or MovingAI file; - is standard input",
                   [this](const std::string& v) { path_ = v; }};
    return {{"", {map}}, map_.rules.flags(), solvers_.flags(), map_.flags(), output_.flags()};
  }

  Exit run() override {
    const Scenario scenario = load();
    MapResult result = check(scenario);
    result.file = path_;
    const bool passed = result.failed_queries() == 0;
    if (output_.format == OutputFormat::json) {
      write_json(result, passed);
    } else {
      write_text(std::cout, scenario, result, output_.text_options());
    }
    return passed ? Exit::passed : Exit::failed;
  }

 private:
  static void write_json(const MapResult& result, bool passed) {
    JsonReport report(std::cout, true);
    report.add(result);
    report.finish(passed);
  }

  Scenario load() const {
    try {
      const Stopwatch watch;
      Scenario scenario = map_.load(path_);
      log_stage(fmt::format("read a {}x{} map and {} in {}", scenario.grid.width(), scenario.grid.height(),
                            counted(scenario.queries.size(), "query", "queries"), format_time(watch.micros())));
      return scenario;
    } catch (const InputError& error) {
      if (output_.format == OutputFormat::json) write_json({path_, error.what()}, false);
      throw;
    }
  }

  MapResult check(const Scenario& scenario) const {
    CheckOptions options = solvers_.options();
    warn_about_heuristic(options, scenario.rules);
    options.keep_paths = output_.format == OutputFormat::json;
    options.keep_expanded_cells = output_.show_expanded && !output_.quiet;
    const Stopwatch watch;
    std::optional<Progress> progress(std::in_place, searches_in(scenario, options));
    options.on_search = [&] { progress->advance(); };
    MapResult result = check_scenario(scenario, options);
    progress.reset();
    for (const SolverRun& solver : result.solvers)
      log_stage(fmt::format("prepared {} in {}", solver.name, format_time(solver.prepare_micros)));
    log_stage("searched and judged in " + format_time(watch.micros()));
    return result;
  }

  std::string path_;
  MapFlags map_;
  SolverFlags solvers_;
  OutputFlags output_;
};

}  // namespace

std::unique_ptr<Command> make_check_command() {
  return std::make_unique<CheckCommand>();
}

}  // namespace pathproof
