#pragma once

#include <vector>

#include "spaces/grid/level/lint.h"
#include "spaces/grid/solvers/moves/move_table.h"

// Each finder looks at the level in one way, and adds what it finds.

namespace pathproof::grid {

inline constexpr FindingKind kCutOffQuery{"cut_off_query", 'Q', Severity::error};
inline constexpr FindingKind kTrap{"trap", 'T', Severity::error};
inline constexpr FindingKind kDeadLink{"dead_link", 'L', Severity::error};
inline constexpr FindingKind kBodySize{"body_size", 'B', Severity::error};
inline constexpr FindingKind kBodyStep{"body_step", 'H', Severity::error};
inline constexpr FindingKind kIsland{"island", 'I', Severity::warning};
inline constexpr FindingKind kOneWay{"one_way", 'W', Severity::warning};
inline constexpr FindingKind kDiagonalGap{"diagonal_gap", 'D', Severity::warning};
inline constexpr FindingKind kChokepoint{"chokepoint", 'C', Severity::note};

/// In cells. At the usual 5 cm, it is half a metre square.
inline constexpr std::size_t kLargestSpeck = 100;

struct LintContext {
  explicit LintContext(const GridScenario& level) : scenario(level), table(level.grid, level.rules) {}

  void add(const FindingKind& kind, const std::vector<Cell>& cells, std::string message) {
    findings.push_back({kind, centres_of(cells), std::move(message)});
  }
  /// For a finding that concerns only so many cells of the level, and may be a speck.
  void add_about(std::size_t size, const FindingKind& kind, const std::vector<Cell>& cells, std::string message) {
    (sums_up_specks && size <= kLargestSpeck ? specks : findings)
        .push_back({kind, centres_of(cells), std::move(message)});
  }

  const GridScenario& scenario;
  MoveTable table;
  MoveTable reversed = table.reversed();
  std::vector<Finding> findings;
  bool sums_up_specks = false;
  std::vector<Finding> specks;
};

/// The nodes one move on.
template <class Visit>
void for_each_successor(const MoveTable& table, Node node, Visit visit) {
  for (Moves moves = table.moves(node); moves != 0;) visit(table.neighbour(node, take_direction(moves)));
  table.for_each_link(node, [&](const NodeLink& link) { visit(link.to); });
}

/// Splits the marked nodes into groups that touch, corners included. Each begins with its first cell, row by row.
std::vector<std::vector<Cell>> touching_groups(const MoveTable& table, std::vector<bool> marked);

inline bool wants_a_path(const Query& query) {
  // A waived expectation no longer says whether there should be a path, but the outcome under the file's own rules
  // does.
  if (query.as_written) return query.as_written->status == Status::found || !query.as_written->unmet.empty();
  return query.expect.kind != Expectation::Kind::unreachable && query.expect.status == Status::found;
}

std::string count_cells(std::size_t count);

/// Islands, traps, and places that can be left but not entered.
void find_cut_off_ground(LintContext& context);
void find_chokepoints(LintContext& context);
void compare_with_body(LintContext& context, const Body& body);

}  // namespace pathproof::grid
