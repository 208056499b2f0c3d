#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace pathproof {

struct Selection {
  std::vector<std::string> paths;
  /// Patterns for a file's name, a folder's name, or the end of a path.
  std::vector<std::string> excludes;
  /// Text or patterns, of which a path must hold one.
  std::vector<std::string> filters;
  /// This shard, from 1, of how many.
  std::size_t shard = 1;
  std::size_t shards = 1;
  /// Files that this run reads or writes for other ends.
  std::vector<std::filesystem::path> own_files;
  /// More patterns for what lies in a folder.
  std::function<std::vector<std::string>(const std::filesystem::path&)> excludes_in;
};

struct Discovery {
  std::vector<std::string> fixtures;
  /// Files that are no fixtures, or are excluded.
  std::size_t passed_over = 0;
  /// Fixtures that the filters or the shard leave out.
  std::size_t left_out = 0;
};

/// Searches folders recursively, in sorted order. A scenario stands for its map too. Throws InputError for a path that
/// does not exist or cannot be listed.
Discovery discover(const Selection& selection);

/// `*` is any text and `?` any one byte.
bool matches_pattern(std::string_view pattern, std::string_view text);

}  // namespace pathproof
