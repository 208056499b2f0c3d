#include "command/output/output_file.h"

#include <fmt/format.h>

#include <cerrno>
#include <random>

#include "base/os/paths.h"
#include "base/text.h"
#include "command/command.h"
#include "input/files.h"

namespace pathproof::inline command {
namespace {

namespace fs = std::filesystem;

InputError unwritable(const fs::path& path, const std::string& why) {
  return file_error(printable(path.string()), "cannot write here: " + why,
                    "name a place that is writable and has room");
}

}  // namespace

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  if (!path_.has_filename() || fs::is_directory(path_, error)) throw unwritable(path_, "it is a folder");
  if (is_replaceable(path_)) {
    // Through a link, the file that it points at is replaced.
    if (fs::exists(path_, error)) path_ = real_path(path_);
    if (path_.has_parent_path()) fs::create_directories(path_.parent_path(), error);
    temporary_ = path_.parent_path() / fmt::format(".pathproof-{:08x}.tmp", std::random_device()());
    removal_.emplace(temporary_.string());
  }
  stream_.open(temporary_.empty() ? path_ : temporary_,
               temporary_.empty() ? std::ios::binary | std::ios::app : std::ios::binary);
  if (!stream_) throw unwritable(path_, std::generic_category().message(errno));
}

OutputFile::~OutputFile() {
  stream_.close();
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void OutputFile::commit() {
  stream_.close();
  if (!stream_) throw unwritable(path_, "the write failed, perhaps for a full disk");
  if (temporary_.empty()) return;
  if (const std::error_code error = replace_file(path_, temporary_)) throw unwritable(path_, error.message());
}

bool is_replaceable(const fs::path& path) {
  std::error_code ignored;
  return !is_device(path) && (!fs::exists(path, ignored) || fs::is_regular_file(path, ignored));
}

void refuse_to_replace_a_map(const fs::path& path, std::string_view opening) {
  std::error_code ignored;
  const FileKind kind = kind_of_map_file(path);
  if (kind == FileKind::other || !fs::is_regular_file(path, ignored) || fs::is_empty(path, ignored)) return;
  std::string head(opening.size(), ' ');
  std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
  // An editor's level is XML or JSON too, so it may begin just as a report does.
  if (kind == FileKind::level || head != opening)
    throw file_error(printable(path.string()), "this may be a map, so it is not overwritten", "name another file");
}

void refuse_to_overwrite_input(const std::filesystem::path& output, const std::string& input) {
  if (std::error_code ignored; equivalent(output, input, ignored))
    throw usage_error("that would overwrite " + in_quotes(input) + ", which is the input", "name another file with -o");
}

void prepare_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw unwritable(folder, error.message());
  const OutputFile trial(folder / "fixture.json");
}

}  // namespace pathproof::command
