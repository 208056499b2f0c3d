#include <fmt/format.h>

#include "base/text.h"
#include "command/output/level_output.h"
#include "command/output/log.h"
#include "input/files.h"
#include "spaces/grid/clearance.h"
#include "spaces/grid/commands/findings_output.h"
#include "spaces/grid/commands/map_flags.h"
#include "spaces/grid/commands/parts.h"
#include "spaces/grid/formats/settings.h"
#include "spaces/grid/level/lint.h"

namespace pathproof::grid {
namespace {

/// Finding where a body fits takes time in the square of its side.
constexpr int kLargestBody = 64;

class LintCommand final : public Command {
 public:
  explicit LintCommand(MapInput& input) : input_(input) {}

  Flags flags() override {
    const Flags body{
        "Body",
        {{"--body-size", "N", "The real body covers N x N cells", set_whole(body_.size, "the size", 1, kLargestBody)},
         {"--body-step", "H", "The largest rise that it can climb",
          [this](Text v) { body_.step = parse_height_limit(v, "the step"); }},
         {"--body-drop", "H", "The largest fall that it can take (default: as the planner)",
          [this](Text v) { body_.drop = parse_height_limit(v, "the drop"); }}}};
    return {{"", {input_.argument()}}, map_.rules.flags(), body, map_.reading_flags(), out_.lint_flags()};
  }

  Exit run() override {
    return out_.run({input_.path()}, [&] {
      MapFile file = map_.load_level(input_, MapFlags::Need::queries);
      GridScenario& level = file.scenario;
      if (body_.size > 1 && (level.rules.has_hexes() || level.grid.has_thin_walls()))
        throw file_error(input_.name(), "a body of several cells has no meaning on hexes or among thin walls",
                         "leave out --body-size");
      if ((body_.step || body_.drop) && level.grid.elevations().empty())
        log_warning("the map has no heights, so the body's step and drop are not put to any test");
      if (body_.size && *body_.size <= level.rules.agent_size)
        log_warning("the body is no larger than the planner's agent, so its size is not put to any test");
      out_.findings.list = lint(level, body_, file.is_scan ? Specks::summed_up : Specks::listed);
      out_.findings.checks = lint_checks(level, body_);
      const auto cells = static_cast<std::size_t>(with_clearance(level.grid, level.rules.agent_size).open_cells());
      if (cells == 0 && out_.findings.passed()) {
        throw file_error(input_.name(),
                         level.grid.open_cells() == 0 ? "nothing was judged: the map has no open cell"
                                                      : "nothing was judged: the agent fits nowhere on the map",
                         "check the rules, and which cells were read as walls: pathproof convert MAP --to ascii");
      }
      out_.findings.compared = fmt::format("looked at {} and {}", counted(cells, "open cell", "open cells"),
                                           counted(level.queries.size(), "query", "queries"));
      report_findings(out_, *make_map(std::move(level)), nullptr);
    });
  }

 private:
  MapInput& input_;
  MapFlags map_;
  Body body_;
  LevelOutput out_{"lint"};
};

}  // namespace

std::unique_ptr<Command> make_lint_command(MapInput& input) {
  return std::make_unique<LintCommand>(input);
}

}  // namespace pathproof::grid
