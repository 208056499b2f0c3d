#include "search/jps/jump_memory.h"

namespace pathproof {
namespace {

/// These hold the memory to 32 MiB on maps where nearly every cell is a jump point.
constexpr std::size_t kMostPoints = 1 << 17;
constexpr std::size_t kMostLandings = 1'000'000;
/// A shorter jump is made sooner than it is fetched.
constexpr int kShortestWorthKeeping = 5;

}  // namespace

std::span<const Landing> JumpMemory::jump_afresh(Node from, Direction direction, Cell goal) {
  fresh_.clear();
  const Bounds passed = Jumper(table_, map_, goal, fresh_).jump(from, direction);
  if (passed.extent() < kShortestWorthKeeping || passed.contains(goal) || remembered_.size() >= kMostLandings) return fresh_;
  if (slot_of_[from] == 0) {
    if (jumps_.size() >= kMostPoints) return fresh_;
    slot_of_[from] = static_cast<std::uint32_t>(jumps_.size());
    jumps_.emplace_back();
  }
  jumps_[slot_of_[from]][direction] = {static_cast<std::uint32_t>(remembered_.size()),
                                       static_cast<std::uint32_t>(fresh_.size()), passed};
  remembered_.insert(remembered_.end(), fresh_.begin(), fresh_.end());
  return fresh_;
}

}  // namespace pathproof
