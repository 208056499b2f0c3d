#pragma once

#include <filesystem>
#include <fstream>
#include <optional>

#include "base/os/temporary_files.h"
#include "input/file_kind.h"

namespace pathproof::inline command {

/// A file that is opened at once, so that a bad path is known before the work, and replaced in one step by commit().
/// Without commit() the old file stays as it was. Throws InputError.
class OutputFile : NonCopyable {
 public:
  explicit OutputFile(std::filesystem::path path);
  ~OutputFile();

  std::ostream& stream() { return stream_; }
  void commit();

 private:
  std::filesystem::path path_;
  /// Empty for a device or a pipe, which is written directly.
  std::filesystem::path temporary_;
  std::optional<RemovedOnSignal> removal_;
  std::ofstream stream_;
};

/// False for a device or a pipe, which can be written to but not replaced.
bool is_replaceable(const std::filesystem::path& path);

/// What some space makes of a file by its name. The table of spaces sets this before any command runs.
inline FileKind (*kind_of_map_file)(const std::filesystem::path&) = nullptr;

/// Throws InputError for a file that is named like a map and does not begin as this kind of output does.
void refuse_to_replace_a_map(const std::filesystem::path& path, std::string_view opening);

/// Throws InputError if the two are one file.
void refuse_to_overwrite_input(const std::filesystem::path& output, const std::string& input);

/// Makes the folder and its parents, and checks that files can be written there. Throws InputError.
void prepare_folder(const std::filesystem::path& folder);

}  // namespace pathproof::command
