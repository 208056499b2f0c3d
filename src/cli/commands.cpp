#include "cli/command.h"

namespace pathproof {

const std::vector<CommandInfo>& all_commands() {
  static const std::vector<CommandInfo> commands{
      {"check", "Check one map: the route, a row per solver, and a verdict (the default command)", make_check_command},
  };
  return commands;
}

}  // namespace pathproof
