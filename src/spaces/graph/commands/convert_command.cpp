#include <iostream>

#include "base/text.h"
#include "command/flags/unit_test_flags.h"
#include "command/output/output_file.h"
#include "input/values.h"
#include "spaces/graph/commands/parts.h"
#include "spaces/graph/commands/read_flags.h"
#include "spaces/graph/model/graph_map.h"

namespace pathproof::graph {
namespace {

class ConvertGraphCommand final : public Command {
 public:
  explicit ConvertGraphCommand(MapInput& input) : input_(input) { queries_.needs_query = false; }

  Flags flags() override {
    const auto require_json = [](Text format) {
      if (format != "json") throw BadValue("a graph cannot be written as " + in_quotes(format), "pass --to json");
    };
    return {{"", {input_.argument()}},
            {"Output", test_.with_frameworks({"--to", "FORMAT", "The format (default json)", require_json, {"json"}})},
            {"Output", {path_flag("-o,--output", "FILE", "Write there, instead of to standard output", output_)}},
            queries_.flags(),
            read_.flags()};
  }

  void check_flags() override { test_.check(); }

  Exit run() override {
    std::optional<OutputFile> file;
    if (!output_.empty() && output_ != "-") {
      refuse_bad_output();
      file.emplace(output_);
    }
    input_.log_config();
    GraphScenario read = read_.read(input_).scenario;
    choose_queries(read, queries_, input_.name());
    Scenario scenario = to_model(std::move(read));
    if (queries_.random_count) fill_in_expectations(*scenario.map, scenario.queries);
    std::ostream& out = file ? file->stream() : std::cout;
    if (test_.framework) {
      out << test_.test_of(scenario, input_.name());
    } else {
      write_json_object(out, [&](JsonWriter& json) { write_fixture(json, scenario); });
    }
    if (file) file->commit();
    return Exit::passed;
  }

 private:
  void refuse_bad_output() const {
    refuse_to_overwrite_input(output_, input_.path());
    // Under another format's extension the copy could not be read back, and might replace a map or the input's
    // coordinates.
    const std::string extension = lower_case(std::filesystem::path(output_).extension().string());
    const auto kind_of = kind_of_map_file != nullptr ? kind_of_map_file : kind_of_file;
    if (extension != ".json" && (extension == ".co" || kind_of(output_) != FileKind::other))
      throw usage_error("cannot write a graph as a " + printable(extension) + " file", "name a .json file");
  }

  MapInput& input_;
  std::string output_;
  UnitTestFlags test_;
  QueryFlags queries_;
  ReadFlags read_;
};

}  // namespace

std::unique_ptr<Command> make_convert_command(MapInput& input) {
  return std::make_unique<ConvertGraphCommand>(input);
}

}  // namespace pathproof::graph
