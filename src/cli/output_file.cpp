#include "cli/output_file.h"

#include <fmt/core.h>

#include <cerrno>
#include <random>

#include "formats/map_file.h"
#include "grid/text.h"

namespace pathproof {
namespace {

namespace fs = std::filesystem;

InputError unwritable(const fs::path& path, const std::string& why) {
  return InputError(fmt::format("{}: error: cannot write here: {}\n  mend: name a place that is writable and has room",
                                printable(path.string()), why));
}

}  // namespace

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  if (!path_.has_filename() || fs::is_directory(path_, error)) throw unwritable(path_, "it is a folder");
  if (!fs::exists(path_, error) || (fs::is_regular_file(path_, error) && !path_.string().starts_with("/dev/"))) {
    // Through a link, the file that it points at is replaced.
    if (const fs::path target = fs::canonical(path_, error); !error) path_ = target;
    if (path_.has_parent_path()) fs::create_directories(path_.parent_path(), error);
    temporary_ = path_.parent_path() / fmt::format(".pathproof-{:08x}.tmp", std::random_device()());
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
  std::error_code error;
  if (!temporary_.empty()) fs::rename(temporary_, path_, error);
  if (error) throw unwritable(path_, error.message());
}

void refuse_to_replace_a_map(const fs::path& path, std::string_view opening) {
  std::error_code ignored;
  const FileKind kind = kind_of_file(path);
  if (kind == FileKind::other || kind == FileKind::maybe_map || !fs::is_regular_file(path, ignored) ||
      fs::is_empty(path, ignored))
    return;
  std::string head(opening.size(), ' ');
  std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
  if (head != opening)
    throw InputError(printable(path.string()) +
                     ": error: this may be a map, so it is not overwritten\n  mend: name another file");
}

void prepare_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw unwritable(folder, error.message());
  const OutputFile trial(folder / "fixture.json");
}

}  // namespace pathproof
