#include <iostream>

#include "command/flags/output_flags.h"
#include "command/flags/port_flags.h"
#include "command/output/progress.h"
#include "gate/options.h"
#include "spaces/grid/commands/parts.h"
#include "spaces/grid/gate/probe/probe.h"

namespace pathproof::grid {
namespace {

class ProbeCommand final : public Command {
 public:
  Flags flags() override {
    const Flag cases = cases_flag(
        fmt::format("Confirm the flags on the gate's fixed maps and N seeded ones (default {})", kDefaultCases),
        seeded_cases_);
    return {port_.process_flags(), {"Maps", {cases}}, output_.format_flags()};
  }

  Exit run() override {
    port_.validate(true);
    const std::unique_ptr<Port> port = port_.open();
    const ProbeResult result = [&] {
      Progress progress;
      return run_probe(*port, seeded_cases_.value_or(kDefaultCases), [&](double share) { progress.show(share); });
    }();
    port->finish();
    if (output_.format == OutputFormat::json) {
      write_probe_json(std::cout, result);
    } else {
      write_probe_text(std::cout, result, output_.text_options().screen);
    }
    return result.error.empty() ? Exit::passed : Exit::failed;
  }

 private:
  PortFlags port_;
  std::optional<std::size_t> seeded_cases_;
  OutputFlags output_;
};

}  // namespace

std::unique_ptr<Command> make_probe_command(MapInput& /*input*/) {
  return std::make_unique<ProbeCommand>();
}

}  // namespace pathproof::grid
