#include "cli/map_flags.h"
#include "cli/one_map.h"
#include "cli/port_flags.h"
#include "cli/solver_flags.h"

namespace pathproof {
namespace {

class CheckCommand final : public Command {
 public:
  std::vector<FlagGroup> flags() override {
    return {{"", {map_argument(path_)}},
            map_.rules.flags(),
            solvers_.search_flags(),
            solvers_.standard_flags(),
            map_.flags(),
            port_.flags(),
            output_.flags()};
  }

  Exit run() override {
    Scenario scenario;
    load_or_report(path_, output_, [&] { scenario = map_.load(path_); });
    const std::unique_ptr<Port> port = port_.open();
    CheckOptions options = solvers_.options(port != nullptr);
    options.port = port.get();
    options.path_style = port_.style;
    warn_about_heuristic(options, scenario.rules);
    return check_and_report(path_, scenario, options, output_);
  }

 private:
  std::string path_;
  MapFlags map_;
  SolverFlags solvers_;
  PortFlags port_;
  OutputFlags output_;
};

}  // namespace

std::unique_ptr<Command> make_check_command() {
  return std::make_unique<CheckCommand>();
}

}  // namespace pathproof
