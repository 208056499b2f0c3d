#pragma once

#include <array>
#include <span>
#include <vector>

#include "search/jps/jumper.h"

namespace pathproof {

/// Remembers where jumps from jump points land, since later queries make the same ones. It changes no result.
class JumpMemory {
 public:
  explicit JumpMemory(const MoveTable& table) : table_(table), map_(table), slot_of_(table.node_count(), 0) {}

  /// Valid until the next call.
  std::span<const Landing> landings(Node from, Direction direction, Cell goal) {
    const Jump& jump = jumps_[slot_of_[from]][direction];
    if (jump.first == kUnknown || jump.passed.contains(goal)) return jump_afresh(from, direction, goal);
    return {remembered_.data() + jump.first, jump.count};
  }

 private:
  static constexpr std::uint32_t kUnknown = ~0U;

  struct Jump {
    std::uint32_t first = kUnknown;
    std::uint32_t count = 0;
    Bounds passed;
  };

  std::span<const Landing> jump_afresh(Node from, Direction direction, Cell goal);

  const MoveTable& table_;
  JumpMap map_;
  /// Slot 0 stays unknown.
  std::vector<std::uint32_t> slot_of_;
  std::vector<std::array<Jump, 8>> jumps_{1};
  std::vector<Landing> remembered_;
  std::vector<Landing> fresh_;
};

}  // namespace pathproof
