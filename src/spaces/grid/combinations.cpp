#include "spaces/grid/combinations.h"

#include <fmt/format.h>

namespace pathproof::grid {

std::optional<BadValue> conflict_in(const Rules& rules, bool has_thin_walls) {
  if (rules.has_hexes() && rules.diagonal)
    return BadValue("hexes have six neighbours, and no diagonal steps", "pass --no-diagonal, or --hex none");
  if (rules.agent_size == 1) return std::nullopt;
  const char* obstacle = rules.has_hexes()                           ? "on hexes"
                         : has_thin_walls                            ? "among thin walls"
                         : rules.allow_blocked != AllowBlocked::none ? "under allow_blocked"
                                                                     : nullptr;
  if (obstacle == nullptr) return std::nullopt;
  return BadValue(fmt::format("an agent of {0}x{0} cells has no meaning {1}", rules.agent_size, obstacle),
                  "pass --agent-size 1");
}

std::optional<BadValue> conflict_in(const Rules& rules, const Grid& grid) {
  if (std::optional<BadValue> conflict = conflict_in(rules, grid.has_thin_walls())) return conflict;
  if (rules.charges_turns() && std::ssize(grid.costs()) > kMaxCellsWithTurns) {
    return BadValue(fmt::format("with a turn cost, a map is limited to {} cells", kMaxCellsWithTurns),
                    "split it into smaller maps");
  }
  for (const ThinWall& wall : grid.thin_walls()) {
    if (share_a_side(rules.hex, wall.from, wall.to)) continue;
    return BadValue(
        fmt::format("there is a thin wall between {} and {}, which share no side {}", to_string(wall.from),
                    to_string(wall.to),
                    rules.has_hexes() ? fmt::format("under hex {}", kHexNames[rules.hex]) : "on a square grid"),
        "check the wall's cells, and the rule hex");
  }
  return std::nullopt;
}

std::optional<std::string> why_no_lines(const Rules& rules) {
  if (rules.has_hexes()) return "straight lines have no price on hexes";
  if (rules.charges_turns()) return "straight lines have no price under a turn cost";
  if (rules.cost_model == CostModel::add) return "straight lines have no price under added costs";
  return std::nullopt;
}

}  // namespace pathproof::grid
