#include <fmt/format.h>

#include <iostream>
#include <mutex>
#include <sstream>

#include "cli/commands.h"
#include "cli/fixture_flags.h"
#include "command/output/log.h"
#include "command/output/progress.h"
#include "command/output/reports.h"
#include "input/files.h"
#include "report/text/table.h"
#include "verify/illustrate.h"

namespace pathproof::inline cli {
namespace {

enum class Show { path, expanded };
constexpr Names<Show, 2> kShowNames{{"path", "expanded"}};

/// The text report of one map, which needs no summary.
class OneMapText final : public Reporter {
 public:
  explicit OneMapText(const TextOptions& options) : options_(options) {}

  void add(const MapResult& map) override {
    if (map.map) write_text(text_, map, options_);
  }
  void finish(const RunSummary& /*summary*/) override { std::cout << text_.str(); }

 private:
  TextOptions options_;
  std::ostringstream text_;
};

MapResult check_with_progress(const Scenario& scenario, CheckOptions options, int jobs) {
  Progress progress;
  std::mutex mutex;
  const auto searches = static_cast<double>(searches_in(scenario, options));
  double done = 0;
  options.on_search = [&] {
    const std::lock_guard lock(mutex);
    progress.show(++done / searches);
  };
  return check_scenario(scenario, options, threads_for(scenario, options, jobs));
}

/// `verify` is a check whose port gives the answer that a file records.
class CheckCommand final : public Command {
 public:
  explicit CheckCommand(FixtureFlags::Job job) : verifies_(job == FixtureFlags::Job::verify), fixtures_(job) {}

  Flags flags() override {
    const Flags reports = report_files_.flags("Draw the first failing query, or else the longest");
    if (verifies_) {
      const Flag path = path_flag("PATHFILE", "PATHFILE", "A JSON list of places, or a line for each", path_file_);
      return {fixtures_.flags(), {"", {map_argument(map_), path}}, output_.failure_flags(), reports};
    }
    return {fixtures_.flags(),
            {"", {map_argument(map_)}},
            port_.process_flags(),
            output_.failure_flags(),
            {"Output", {choice_flag("--show", "WHAT", "Draw", show_, "view", kShowNames)}},
            reports,
            {"Options", {jobs_flag(jobs_)}}};
  }

  Exit run() override {
    Reports reports(report_files_, output_, {map_});
    TextOptions text = output_.text_options();
    text.show_expanded = show_ == Show::expanded;
    reports.set_main(output_.format == OutputFormat::json ? make_json_reporter(std::cout, true)
                                                          : std::make_unique<OneMapText>(text));
    return reports.guard([&] { return check(reports); });
  }

 private:
  Exit check(Reports& reports) {
    const Stopwatch watch;
    Fixture fixture;
    try {
      fixture = fixtures_.load(map_, verifies_ || !port_.command.empty(), path_file_);
    } catch (const InputError& error) {
      reports.add({map_, error.what()});
      throw;
    }
    log_stage("read the input in " + format_time(watch.micros()));
    CheckOptions& options = fixture.options;
    std::unique_ptr<Port> port = port_.open();
    if (verifies_) {
      port = std::make_unique<RecordedAnswer>(std::move(fixture.recorded));
      if (!std::ranges::all_of(fixture.scenario.queries, &Query::is_for_a_path))
        throw file_error(name_of(map_), "the query is for a range or a field, and verify judges a path",
                         "pass --start and --goal, or judge a field with 'pathproof field --verify'");
      options.port_name = "path";
      // The path answers this map's query alone.
      fixture.scenario.before.clear();
    }
    options.port = port.get();
    options.keep_paths = output_.format == OutputFormat::json;
    options.keep_port_paths = report_files_.wants_pictures();
    options.keep_expanded_places = show_ == Show::expanded && !output_.quiet;
    MapResult result = check_with_progress(fixture.scenario, options, jobs_);
    if (port) port->finish();
    result.file = map_;
    for (const SolverRun& solver : result.solvers)
      log_stage(fmt::format("prepared {} in {}", solver.name, format_time(solver.prepare_micros)));
    log_stage("searched and judged after " + format_time(watch.micros()));
    if (!verifies_) add_replays(result, fixtures_, port_);
    if (report_files_.wants_pictures()) illustrate(fixture.scenario, options, result);
    reports.add(result);
    reports.summary().micros = watch.micros();
    return reports.finish();
  }

  bool verifies_;
  FixtureFlags fixtures_;
  std::string map_;
  std::string path_file_;
  PortFlags port_;
  OutputFlags output_;
  Show show_ = Show::path;
  ReportFlags report_files_;
  int jobs_ = default_jobs();
};

}  // namespace

std::unique_ptr<Command> make_check_command() {
  return std::make_unique<CheckCommand>(FixtureFlags::Job::check);
}

std::unique_ptr<Command> make_verify_command() {
  return std::make_unique<CheckCommand>(FixtureFlags::Job::verify);
}

}  // namespace pathproof::cli
