#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace pathproof {

/// Where several apply, the highest wins.
enum class Exit { passed = 0, failed = 1, bad_input = 2 };

/// A flag or, when its name has no dash, a positional argument.
struct Flag {
  /// Separated by commas, the long one last.
  std::string names;
  /// What to call its value in help. Empty for a switch.
  std::string value;
  std::string help;
  /// Called for each use, in order. May throw BadValue.
  std::function<void(const std::string&)> set;
  std::vector<std::string_view> choices;

  bool is_positional() const { return !names.starts_with('-'); }
  std::string long_name() const { return names.substr(names.rfind(',') + 1); }
};

struct FlagGroup {
  std::string title;
  std::vector<Flag> flags;
};

inline Flag switch_flag(std::string names, std::string help, bool& target) {
  return {std::move(names), "", std::move(help), [&target](const std::string&) { target = true; }};
}

class Command {
 public:
  Command() = default;
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  virtual ~Command() = default;

  /// They write into this object.
  virtual std::vector<FlagGroup> flags() = 0;
  /// May throw InputError.
  virtual Exit run() = 0;
};

using CommandFactory = std::unique_ptr<Command>();
CommandFactory make_check_command;

struct CommandInfo {
  std::string_view name;
  std::string_view summary;
  CommandFactory* make = nullptr;
};

/// The first is the default.
const std::vector<CommandInfo>& all_commands();

/// Parses the arguments after the program's name, and runs the command. Throws InputError.
Exit run_command_line(std::vector<std::string> arguments);

}  // namespace pathproof
