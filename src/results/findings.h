#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/names.h"
#include "model/query.h"

namespace pathproof::inline results {

enum class Severity { note, warning, error };
inline constexpr Names<Severity, 3> kSeverityNames{{"note", "warning", "error"}};

struct FindingKind {
  std::string_view name;
  /// Marks its places on the map.
  char letter = 'X';
  Severity severity = Severity::error;
};

/// Something wrong at one place of a level or a field.
struct Finding {
  FindingKind kind;
  /// The first is the one that the message is about.
  std::vector<Place> places;
  std::string message;
  /// On a mesh, where a place is a point: the numbers of the polygons, which a JSON report lists instead.
  std::optional<std::vector<std::uint32_t>> numbers;
};

/// A kind of finding that a command can make.
struct FindingCheck {
  FindingKind kind;
  /// Whether this run could have made one, and the reason to give if not.
  bool ran = true;
  std::string_view why_not;
};

/// Whether `lint` should complain if the query has no path.
inline bool expects_a_path(const Query& query) {
  return query.expect.kind != Expectation::Kind::unreachable && query.expect.status == Status::found;
}

struct Findings {
  std::string file;
  /// The most severe first.
  std::vector<Finding> list;
  std::vector<FindingCheck> checks;
  Severity fail_on = Severity::error;
  /// What has been shown to hold, when there is no finding.
  std::string all_clear;
  /// What was looked at, for the closing line of a pass.
  std::string compared;
  /// What would explain all the findings at once.
  std::string hint;

  std::size_t count(Severity severity) const {
    return std::ranges::count(list, severity, [](const Finding& finding) { return finding.kind.severity; });
  }
  bool passed() const { return list.empty() || list.front().kind.severity < fail_on; }
};

}  // namespace pathproof::results
