#include "spaces/grid/commands/crowd_command.h"

#include <iostream>

#include "command/output/log.h"
#include "command/output/reports.h"
#include "input/files.h"
#include "spaces/grid/crowd/report/crowd.h"

namespace pathproof::grid {

namespace {

/// Agents are discs that move freely in the plane, among square cells.
void refuse_other_rules(const GridScenario& level, const std::string& name) {
  const Rules& rules = level.rules;
  const char* unknown = rules.has_hexes()                           ? "hexes (hex)"
                        : level.grid.has_thin_walls()               ? "thin walls (thin_walls)"
                        : rules.charges_turns()                     ? "turn costs (turn_cost)"
                        : rules.cost_model == CostModel::add        ? "added costs (cost_model)"
                        : rules.allow_blocked != AllowBlocked::none ? "blocked ends (allow_blocked)"
                                                                    : nullptr;
  if (unknown != nullptr)
    throw file_error(name, fmt::format("soak and audit do not know {}", unknown), "use a map and rules without them");
}

}  // namespace

Flags CrowdCommand::limit_flags(double least_distance) {
  return {"Limits",
          {{"--radius", "R", "Of an agent's round collider, in cells (default 0.3)",
            set_limit(limits_.radius, least_distance, 16)},
           {"--arrive", "D", "An agent this near to its goal has arrived (default 1)",
            set_limit(limits_.arrive, least_distance, kMaxSide)},
           {"--stuck-seconds", "S", "The longest time without progress (default 2)",
            set_limit(limits_.stuck_seconds, 0.01, 1e6)},
           {"--max-speed", "V", "In cells a second", set_limit(limits_.max_speed, 0, 1e6)},
           {"--budget-ms", "MS", "The longest that a frame may take", set_limit(limits_.budget_ms, 0, 1e6)}}};
}

Flags CrowdCommand::level_and_report_flags() {
  return {map_.rules.flags(), map_.reading_flags(), output_.failure_flags(),
          report_files_.flags("Draw the findings and the jams on the map")};
}

Exit CrowdCommand::run() {
  Reports reports(report_files_, output_, {input_.path(), trace_});
  const bool is_json = output_.format == OutputFormat::json;
  return reports.guard([&] {
    GridScenario level;
    CrowdResult result;
    try {
      if (map_.in_metres) throw usage_error("soak and audit take places in cells", "leave out --metres");
      level = map_.load_level(input_, MapFlags::Need::ground).scenario;
      refuse_other_rules(level, input_.name());
      result = judge(level);
    } catch (const std::runtime_error& error) {
      if (is_json) write_json_failure(std::cout, error.what());
      throw;
    }
    result.map_file = input_.path();
    for (const std::string& warning : result.warnings) log_warning(warning);
    const GridMap shown(std::move(level));
    reports.report_digest(digest_of(shown, result));
    if (is_json) {
      write_crowd_json(std::cout, shown, result);
    } else {
      write_crowd_text(std::cout, shown, result, output_.text_options());
    }
    return result.passed() ? Exit::passed : Exit::failed;
  });
}

}  // namespace pathproof::grid
