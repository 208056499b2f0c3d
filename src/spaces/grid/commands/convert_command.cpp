#include <fmt/format.h>

#include <iostream>
#include <list>

#include "base/os/paths.h"
#include "base/text.h"
#include "command/flags/unit_test_flags.h"
#include "command/output/log.h"
#include "command/output/output_file.h"
#include "input/files.h"
#include "spaces/grid/commands/map_flags.h"
#include "spaces/grid/commands/parts.h"
#include "spaces/grid/formats/writers.h"
#include "spaces/grid/model/grid_map.h"

namespace pathproof::grid {
namespace {

namespace fs = std::filesystem;

enum class Target { json, ascii, movingai };
constexpr Names<Target, 3> kTargetNames{{"json", "ascii", "movingai"}};
constexpr Names<Target, 3> kTargetExtensions{{".json", ".txt", ".map"}};

std::size_t fill_in(GridScenario& scenario) {
  return fill_in_expectations(GridMap({scenario.grid, scenario.rules}), scenario.queries);
}

class ConvertCommand final : public Command {
 public:
  explicit ConvertCommand(MapInput& input) : input_(input) {}

  Flags flags() override {
    return {{"", {input_.argument()}},
            {"Output",
             test_.with_frameworks(choice_flag(
                 "--to", "FORMAT",
                 "The format, or a framework to write a test for (default: by the output's extension, or else json)",
                 target_, "format", kTargetNames))},
            {"Output", {path_flag("-o,--output", "FILE", "Write there, instead of to standard output", output_)}},
            map_.rules.flags(),
            queries_.flags(),
            map_.flags()};
  }

  void check_flags() override { test_.check(); }

  Exit run() override {
    const Target target = chosen_target();
    input_.log_config();
    MapFile read = map_.load(input_, queries_);
    const bool has_marks = read.start || read.goal || read.expect != Expectation{};
    GridScenario scenario = map_.choose_queries(std::move(read), queries_, input_.name());
    if (scenario.queries.empty() && has_marks)
      log_warning(
          "the map lacks a start or a goal, so what it has of a query is dropped; --start or --goal completes it");
    for (const Query& query : scenario.queries) {
      if (query.as_written && !query.as_written->unmet.empty())
        log_warning(
            fmt::format("query {} fails, and the copy may hide that: {}", query.number, query.as_written->unmet));
    }
    if (queries_.random_count) fill_in(scenario);

    if (test_.framework) {
      write(output_, test_.test_of(to_model(scenario), input_.name()));
    } else if (target == Target::json) {
      const std::string comment =
          scenario.origin ? "Cell (0,0) is " + to_string(*scenario.origin) + " in the editor" : "";
      write(output_, fixture_text(to_model(scenario), comment));
    } else if (target == Target::ascii) {
      warn_of(fit_to_ascii(scenario), "ASCII");
      write(output_, ascii_map(scenario));
    } else {
      write_movingai(scenario);
    }
    for (OutputFile& file : files_) file.commit();
    if (!files_.empty() && !test_.framework) warn_if_defaults_change(scenario);
    return Exit::passed;
  }

 private:
  bool writes_file() const { return !output_.empty() && output_ != "-"; }

  Target chosen_target() const {
    const std::string extension = lower_case(fs::path(output_).extension().string());
    const std::optional<Target> named = kTargetExtensions.parse(extension);
    if (!named && kind_of_map_file(output_) != FileKind::other)
      throw usage_error("cannot write a " + extension + " file", "name a .json, .txt or .map file");
    return target_.value_or(named.value_or(Target::json));
  }

  static void warn_of(const Losses& losses, std::string_view format) {
    for (const std::string& loss : losses) log_warning(fmt::format("{} cannot hold {}", format, loss));
  }

  void write(const std::string& path, const std::string& text) {
    if (!writes_file()) {
      std::cout << text;
      return;
    }
    refuse_to_overwrite_input(path, input_.path());
    files_.emplace_back(path).stream() << text;
  }

  void write_movingai(GridScenario& scenario) {
    warn_of(fit_to_movingai(scenario), "MovingAI");
    write(output_, movingai_map(scenario.grid));
    const std::string beside = output_ + ".scen";
    std::error_code ignored;
    if (scenario.queries.empty()) {
      if (writes_file() && fs::exists(beside, ignored))
        log_warning(name_of(beside) + " is left as it was, and will be read with the new map");
    } else if (!writes_file() || is_device(output_)) {
      log_warning(fmt::format("a MovingAI map cannot hold its {}; with -o FILE, a .scen beside it does",
                              counted(scenario.queries.size(), "query", "queries")));
    } else {
      if (const std::size_t count = fill_in(scenario); count > 0)
        log_warning(counted(count, "query has", "queries have") + " no path, which the scenario now expects");
      write(beside, movingai_scenario(scenario, fs::path(output_).filename().string()));
      log_notice("wrote the queries to " + name_of(beside));
    }
  }

  void warn_if_defaults_change(const GridScenario& written) {
    std::error_code ignored;
    const FolderConfig& config = input_.folders().of(fs::path(output_).parent_path());
    if (config.files.empty() || !fs::is_regular_file(output_, ignored)) return;
    const GridScenario again = read_map(output_, {.wants_queries = false, .defaults = defaults_in(config)}).scenario;
    if (again.grid == written.grid && again.rules.in_force() == written.rules.in_force()) return;
    log_warning(
        fmt::format("the defaults in {} change how {} is read", config.files.back()->source.name(), name_of(output_)));
  }

  MapInput& input_;
  std::string output_;
  std::optional<Target> target_;
  UnitTestFlags test_;
  MapFlags map_;
  QueryFlags queries_{.needs_query = false};
  std::list<OutputFile> files_;
};

}  // namespace

std::unique_ptr<Command> make_convert_command(MapInput& input) {
  return std::make_unique<ConvertCommand>(input);
}

}  // namespace pathproof::grid
