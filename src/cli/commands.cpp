#include "cli/command.h"

namespace pathproof {

const std::vector<CommandInfo>& all_commands() {
  static const std::vector<CommandInfo> commands{
      {"check", "Check one map: the route, a row per solver, and a verdict (the default command)", make_check_command},
      {"gate", "Test your own pathfinder on trap maps and generated maps; shrink and explain what fails",
       make_gate_command},
      {"probe", "Find out which rules your pathfinder follows, and print the flags", make_probe_command},
      {"adapter", "Print a starter adapter for your pathfinder", make_adapter_command},
      {"verify", "Judge a recorded path", make_verify_command},
      {"serve", "Answer the port protocol with a built-in solver", make_serve_command},
      {"generate", "Write seeded maps with queries", make_generate_command},
  };
  return commands;
}

}  // namespace pathproof
