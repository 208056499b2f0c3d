#include <fmt/format.h>

#include <iostream>

#include "base/text.h"
#include "command/output/level_output.h"
#include "command/output/log.h"
#include "input/files.h"
#include "report/findings.h"
#include "report/text/text_parts.h"
#include "spaces/mesh/commands/parts.h"
#include "spaces/mesh/commands/read_flags.h"
#include "spaces/mesh/level/lint.h"
#include "spaces/mesh/model/mesh_map.h"
#include "spaces/mesh/weld.h"

namespace pathproof::mesh {
namespace {

class LintMeshCommand final : public Command {
 public:
  explicit LintMeshCommand(MapInput& input) : input_(input) {}

  Flags flags() override {
    const Flag radius{"--body-radius", "R", "Find the passages of a mesh that a round body of this radius cannot pass",
                      set_number(body_radius_, "the radius", 0, kMaxCoordinate)};
    Flags rules = rule_flags(read_.rules);
    rules.remove("--allow-slack");
    return {{"", {input_.argument()}}, {"Body", {radius}}, read_.flags(), rules, out_.lint_flags()};
  }

  Exit run() override {
    return out_.run({input_.path()}, [&] {
      input_.log_config();
      ReadFlags::Result file = read_.read_as_it_is(input_);
      Level level(std::move(file.scenario.mesh), file.weld);
      level.unattached_links = std::move(file.unattached_links);
      if (level.mesh.polygons.empty()) {
        throw file_error(input_.name(), "nothing was judged: no polygon has an area as seen from above",
                         advice_on_up(level.as_read.up));
      }
      if (body_radius_ && !level.conformed.flaws.empty())
        log_warning("the body is not put to any test until no polygon is concave or flipped, and no edge crowded");
      lint(level, file.scenario.queries, body_radius_, out_.findings);
      out_.findings.compared =
          fmt::format("looked at {}, {} and {}{}", kSpace.count_of(level.as_read.polygons.size()),
                      counted(level.as_read.links.size(), "link", "links"),
                      counted(file.scenario.queries.size(), "query", "queries"),
                      body_radius_ ? fmt::format(", with a body of radius {:g}", *body_radius_) : "");
      // Not the conformed mesh: the picture must show what that leaves out, and keep the file's numbers.
      report(*make_map(welded(level.as_read, level.weld)));
    });
  }

 private:
  void report(const Map& map) {
    const Findings& findings = out_.findings;
    out_.write_reports(map, [&](std::ostream& out) { write_findings_svg(out, map, findings, "lint"); });
    if (out_.output.format == OutputFormat::json) return write_findings_json(std::cout, map, findings);
    std::cout << "lint " << title_of(findings.file, map) << "\n\n";
    write_findings_text(std::cout, map, findings, out_.output.text_options().screen);
  }

  MapInput& input_;
  ReadFlags read_;
  std::optional<double> body_radius_;
  LevelOutput out_{"lint"};
};

}  // namespace

std::unique_ptr<Command> make_lint_command(MapInput& input) {
  return std::make_unique<LintMeshCommand>(input);
}

}  // namespace pathproof::mesh
