#include "cli/commands.h"
#include "command/output/log.h"

namespace pathproof::inline cli {

const std::vector<CommandInfo>& all_commands() {
  static const std::vector<CommandInfo> commands{
      {"check", "Check one map: the route, a row per solver, and a verdict (the default command)", make_check_command},
      {"run", "Check every fixture in these files and folders", make_run_command},
      {"gate", "Test your own pathfinder on trap maps and generated maps; shrink and explain what fails"},
      {"probe", "Find out which rules your pathfinder follows, and print the flags"},
      {"adapter", "Print a starter adapter for your pathfinder", make_adapter_command},
      {"verify", "Judge a recorded path", make_verify_command},
      {"serve", "Answer the port protocol with a built-in solver", make_serve_command},
      {"convert", "Write a map as JSON, ASCII, MovingAI or OBJ"},
      {"generate", "Write seeded maps with queries"},
      {"field", "Show, export or verify a distance and flow field"},
      {"lint", "Find where a level will trap its agents"},
      {"soak", "Run a crowd, and watch for stuck agents and slow frames"},
      {"audit", "Judge a movement log from a real game"},
      {"completion", "Print a completion script for a shell", make_completion_command},
      {"man", "Print the manual page", make_man_command},
  };
  return commands;
}

Flags all_flags(Command& command) {
  const Flag verbose{"-v,--verbose", "", "Log each stage to standard error", [](Text) { enable_verbose_log(); }};
  return {command.flags(), {"Options", {verbose}}};
}

std::vector<Flag> flags_to_describe(const CommandInfo& info) {
  return all_flags(*info.make()).list;
}

}  // namespace pathproof::cli
