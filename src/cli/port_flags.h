#pragma once

#include "cli/command.h"
#include "grid/path.h"
#include "port/piped_port.h"

namespace pathproof {

Flag path_style_flag(PathStyle& style);

/// How to reach a port, and how to read its paths.
struct PortFlags {
  /// What follows "--".
  std::vector<std::string> command;
  Timeouts timeouts;
  PathStyle style = PathStyle::cells;
  std::string requests_file;
  std::string answers_file;

  /// The command and its time-outs.
  FlagGroup process_flags();
  /// Those, and the path style.
  FlagGroup flags();
  /// Those, and the files that can stand in for a process.
  FlagGroup flags_with_files();

  /// Throws InputError unless at most one way to a port is given, or exactly one if `required`.
  void validate(bool required) const;
  /// Null when there is neither a command nor an answers file.
  std::unique_ptr<Port> open() const;
};

/// The words of a command that checks a fixture with this port, held to the same standard.
std::vector<std::string> replay_command(const std::string& file, const PortFlags& port,
                                        std::vector<std::string> more_flags);

}  // namespace pathproof
