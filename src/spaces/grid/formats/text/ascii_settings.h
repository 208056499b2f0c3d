#pragma once

#include <set>
#include <string_view>

#include "spaces/grid/formats/map_file.h"

namespace pathproof::grid {

/// Sets a file's rules and expectation from the `; key: value` comments of an ASCII map.
class AsciiSettings {
 public:
  AsciiSettings(const Source& source, MapFile& file) : source_(source), file_(file) {}

  /// `comment` is what follows the semicolon. Prose is passed over, with a warning if it seems meant to take effect. A
  /// mistyped setting is an error.
  void read(std::string_view comment);

  /// Whether `read` would take it as a setting, or as a try at one.
  static bool is_setting(std::string_view text);

 private:
  void set(std::string_view key, std::string_view value);

  const Source& source_;
  MapFile& file_;
  std::set<std::string_view> seen_;
};

/// For a line that is no `;` comment. Throws InputError if it holds a setting, behind any comment marker or none, since
/// skipping it as a title would weaken a check. Without `advice`, the error says how a map's settings are written.
void refuse_setting(const Source& source, std::string_view line, std::string_view advice = {});

/// Passes over a line above the map, with a warning. Throws InputError if it holds a setting.
void skip_title(const Source& source, std::string_view line, MapFile& file);

}  // namespace pathproof::grid
