#pragma once

#include <optional>
#include <string>

#include "command/command.h"
#include "command/folder_config.h"
#include "input/other_formats.h"

namespace pathproof::inline command {

Flag map_argument(std::string& path);

/// The file that a command is given as its map. It is read once, so that standard input can be looked at before a space
/// takes it. Its functions throw InputError.
class MapInput {
 public:
  explicit MapInput(FolderConfigs& folders, std::string path = "") : folders_(folders), path_(std::move(path)) {}

  /// The positional argument that sets the path.
  Flag argument() { return map_argument(path_); }
  /// "-" is standard input.
  const std::string& path() const { return path_; }
  /// Safe to print.
  std::string name() const { return name_of(path_); }

  /// The first 64 KiB as text, which may end in the middle of anything. For a binary file it means nothing.
  std::string head();
  /// All of it, as it was saved.
  std::string& bytes();
  /// Call it once.
  std::string take_bytes() { return std::move(bytes()); }

  /// For its folder.
  const FolderConfig& config() const;
  FolderConfigs& folders() const { return folders_; }
  /// Says which pathproof.json files apply to it.
  void log_config() const;

  /// What the other spaces say, if the one that takes the file cannot read it.
  Adviser advice_on;

 private:
  FolderConfigs& folders_;
  std::string path_;
  std::optional<std::string> bytes_;
};

}  // namespace pathproof::command
