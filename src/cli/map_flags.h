#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/command.h"
#include "formats/map_file.h"

namespace pathproof {

/// The rules given as flags, which win over a file's.
class RuleFlags {
 public:
  FlagGroup flags();
  Rules applied_to(Rules rules) const;

 private:
  std::vector<std::pair<std::string, std::string>> settings_;
};

/// How to read a map, and which of its queries to ask.
struct MapFlags {
  RuleFlags rules;
  ReadOptions read;
  std::optional<Cell> start;
  std::optional<Cell> goal;
  std::optional<std::size_t> only_query;
  std::optional<std::size_t> sample;

  FlagGroup flags();
  /// Has at least one query. Logs warnings; throws InputError.
  Scenario load(const std::string& path) const;
};

}  // namespace pathproof
