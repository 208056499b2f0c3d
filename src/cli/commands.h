#pragma once

#include "command/front_end.h"

namespace pathproof::inline cli {

using CommandFactory = std::unique_ptr<Command>();
CommandFactory make_check_command, make_run_command, make_verify_command, make_serve_command, make_adapter_command,
    make_completion_command, make_man_command;

/// A command that each space has its own of, or lacks. The map that it is given, or else `--space`, picks the one to
/// run.
std::unique_ptr<Command> make_command_by_space(std::string_view name);
/// These two are the same in every space, but for the maps that they make.
std::unique_ptr<Command> make_gate_command(const FrontEnd& front);
std::unique_ptr<Command> make_generate_command(const FrontEnd& front);
/// Throws InputError for a task that those two cannot make queries for in this space.
void require_task_of(const Space& space, Task task);

struct CommandInfo {
  std::string_view name;
  std::string_view summary;
  /// Null for one that each space has its own of.
  CommandFactory* factory = nullptr;

  std::unique_ptr<Command> make() const { return factory != nullptr ? factory() : make_command_by_space(name); }
};

/// The first is the default.
const std::vector<CommandInfo>& all_commands();

/// Its own, and those that every command has.
Flags all_flags(Command& command);
/// The same, for reading only: the command that they would set is gone.
std::vector<Flag> flags_to_describe(const CommandInfo& info);

/// Parses the arguments after the program's name, and runs the command. Throws InputError.
Exit run_command_line(std::vector<std::string> arguments);

}  // namespace pathproof::cli
